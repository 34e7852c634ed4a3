// What the mouse, the fingers and the keys are connected to.

/** @typedef {import("../engine/app.js").InputKind} InputKind */

/**
 * @typedef {object} InputParts
 * @property {import("../ui/parts.js").Parts["board"]} board
 * @property {import("./sight.js").Sight} sight
 * @property {import("../ui/dialogs.js").Dialogs} dialogs
 * @property {(time: number, kind: InputKind, x: number, y: number) => void} sendInput `x` and `y` are in the engine's units
 */

export {};
