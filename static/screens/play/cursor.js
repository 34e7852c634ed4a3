// The keyboard's cursor keeps its place in a game through a reload.

import { read, write } from "../../store/web-storage.js";

/** @import { Board } from "../../board/board.js" */
/** @import { State } from "../../engine/commands.js" */

/** @type {(board: Board, gameId: string | undefined) => void} */
export function saveCursor({ grid }, gameId) {
  if (gameId) write("cursor", [gameId, grid.cursor], "sessionStorage");
}

/**
 * Puts it where it was left in this game, or else at the marked start or the latest move, or
 * else somewhere in sight.
 * @type {(board: Board, gameId: string | undefined, state: State) => void}
 */
export function placeCursor({ grid, viewport }, gameId, { start, last }) {
  const [savedId, saved] = read("cursor", "sessionStorage") ?? [];
  const place = savedId === gameId ? saved : (start ?? last);
  if (place && grid.contains(place)) {
    grid.moveCursor(place);
    viewport.show(place);
    return;
  }
  const middle = viewport.middleOfPanned;
  if (middle && grid.contains(middle) && !viewport.isInSight(grid.cursor)) grid.moveCursor(middle);
}
