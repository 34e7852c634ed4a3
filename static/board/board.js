// The page's one board.

import { byId } from "../ui/dom.js";
import { BoardGrid } from "./grid.js";
import { Viewport } from "./viewport.js";

export const grid = new BoardGrid(byId("board"));
export const viewport = new Viewport(grid, byId("scroller"), byId("room"));

/** @typedef {Pick<import("../engine/types.js").State, "status" | "size" | "cells" | "last">} Shown */

/** @type {Shown} */
let shown;
/** Sends `change` whenever the board comes to show another position. */
export const boardChanges = new EventTarget();

export const shownBoard = () => shown;

/** @param {Shown} next */
export function drawBoard(next) {
  const changed =
    next.cells !== shown?.cells || next.size !== shown.size || next.status !== shown.status;
  shown = next;
  if (grid.draw(next.cells)) viewport.reset();
  if (changed) boardChanges.dispatchEvent(new Event("change"));
}

/** Takes the focus off any button, where Space or Enter would press it again. */
export const focusBoard = () => grid.focus();

byId("zoom-in").addEventListener("click", () => viewport.step(1));
byId("zoom-out").addEventListener("click", () => viewport.step(-1));
