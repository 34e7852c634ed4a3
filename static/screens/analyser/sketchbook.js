// Keeps the player's latest drawing, so that leaving the analyser or reloading does not lose it.

import { engine } from "../../engine/engine.js";
import { read, write } from "../../store/web-storage.js";

/** @import { Drawing } from "../../engine/commands.js" */

const KEY = "drawing";

/** @type {(drawing: Drawing, source: Drawing) => void} `source` is the board that it began from */
export function keepDrawing({ size, cells }, source) {
  write(KEY, { size, cells, from: source.cells });
}

export const lastDrawing = () => engine("analyser.recall", read(KEY));

/**
 * Whether the player comes back for the drawing, and not for this board. That is so if the drawing
 * began from it, or if it has no number to analyse.
 * @param {Drawing} source
 */
export function isBackForDrawing({ cells }) {
  return read(KEY)?.from === cells || !/\d/.test(cells);
}
