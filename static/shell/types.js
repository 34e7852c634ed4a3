/**
 * One thing that the board can be used for. Its class has its markup as `static markup`, and is
 * constructed once, when it is first opened.
 * @typedef {object} Screen
 * @property {(request: any, signal: AbortSignal) => void} enter the signal is aborted on leaving
 * @property {() => void} [leave] highlights, hints and odds are cleared for it
 * @property {() => void} redraw
 * @property {import("../input/types.js").BoardInput} input
 * @property {Record<string, () => void>} keys in lower case; they come before the page's own
 * @property {Partial<Record<"analyse" | "bot" | "giveUp", () => void>>} menu any other item is off
 * @property {import("../coach/types.js").Consult} consult
 * @property {unknown} [bookmark] the request that brings it back after a reload, if it should be
 */

/** @typedef {(new (parts: any) => Screen) & {markup: string}} ScreenClass */

export {};
