// The keyboard's cursor keeps its place in a game through a reload.

import { view } from "../engine/engine.js";
import { session } from "../store/web-storage.js";

/** @import { Board } from "../board/board.js" */

/** @param {Board} board */
export function keepCursor({ grid }) {
  const keep = () =>
    session.write("cursor", JSON.stringify([session.value("current-game"), grid.cursor]));
  document.addEventListener("visibilitychange", keep);
  addEventListener("pagehide", keep);
}

/**
 * Puts it where it was left in this game, or else on the given cell, or else somewhere in sight.
 * @type {(board: Board, gameId: string, cell: import("../engine/app.js").Place | null) => void}
 */
export function enterGame(board, gameId, cell) {
  const { grid, viewport } = board;
  const [savedId, saved] = session.value("cursor") ?? [];
  const [place, middle] = [savedId === gameId ? saved : cell, viewport.middleOfPanned];
  if (place && grid.contains(place)) {
    grid.moveCursor(place);
    viewport.show(place);
  } else if (middle && grid.contains(middle) && !viewport.isInSight(grid.cursor)) {
    grid.moveCursor(middle);
  }
  // The button that started the game may have gone. A page that has only just loaded takes no
  // focus, unless Space or Enter should end its pause.
  if (document.activeElement?.closest("main") || view.board?.status === "paused") board.focus();
}
