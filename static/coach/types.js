/**
 * The coach asks the screen before it looks at the board. The screen may note that as help, move to
 * a position that has something to work out, or decline by answering null.
 * @callback Consult
 * @param {"hint" | "odds"} aid
 * @returns {{about: import("../engine/commands.js").Place | null} | null} `about` is the cell that
 *   a hint should explain, rather than the simplest one
 */

export {};
