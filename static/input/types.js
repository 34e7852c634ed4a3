// What the mouse, the fingers and the keys are connected to.

/** @typedef {import("../engine/commands.js").Input[0]} InputKind */

/**
 * What takes the input on the board. `x` and `y` are in the engine's units.
 * @typedef {object} BoardInput
 * @property {(time: number, kind: InputKind, x: number, y: number) => void} [send]
 * @property {(time: number, x: number, y: number) => void} [trace] a move with no button down
 * @property {(at: [x: number, y: number] | null) => void} [hold] a resting finger will mark here
 * @property {(place: import("../engine/commands.js").Place) => boolean} [doesTapFlag] whether a tap there flags and a hold digs, and not the reverse
 */

/**
 * @typedef {object} InputParts
 * @property {import("../board/board.js").Board} board
 * @property {import("./sight.js").Sight} sight
 * @property {import("../ui/dialogs.js").Dialogs} dialogs
 * @property {() => BoardInput} input that of the screen on show
 */

export {};
