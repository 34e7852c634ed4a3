// The keyboard's cursor keeps its place in a game through a reload.

import { grid, viewport } from "../../board/board.js";
import { read, write } from "../../store/web-storage.js";

/** @param {string | undefined} gameId */
export const saveCursor = (gameId) => write("cursor", [gameId, grid.cursor], "sessionStorage");

/**
 * Puts it where it was left in this game, or else at the marked start or the latest move.
 * @param {string} gameId
 * @param {import("../../engine/types.js").State} state
 */
export function placeCursor(gameId, { start, last }) {
  const [savedId, saved] = read("cursor", "sessionStorage") ?? [];
  const place = savedId === gameId ? saved : (start ?? last);
  if (!place || !grid.contains(place)) return;
  grid.moveCursor(place);
  viewport.show(place);
}
