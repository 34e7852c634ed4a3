// The page's one board.

import { byId } from "../dom.js";
import { BoardGrid } from "./grid.js";
import { Viewport } from "./viewport.js";

export const grid = new BoardGrid(byId("board"));
export const viewport = new Viewport(grid, byId("scroller"), byId("room"));

/** @param {string} signs */
export function drawBoard(signs) {
  if (grid.draw(signs)) viewport.reset();
}

/** Takes the focus off any button, where Space or Enter would press it again. */
export function focusBoard() {
  grid.element.focus({ preventScroll: true });
}

byId("zoom-in").addEventListener("click", () => viewport.step(1));
byId("zoom-out").addEventListener("click", () => viewport.step(-1));
