// New game is close to the board, so a finger may tap it by accident. The game that it leaves can be
// gone back to until the next one ends or is left too. Only then does it count as lost.

import { attempt, engine } from "../engine/engine.js";
import { claim } from "../store/claims.js";
import { unfinishedGame } from "../store/games.js";
import { oweGame, payOwed } from "../store/owed.js";
import { read, write } from "../store/web-storage.js";

const KEY = "left-game";

/** @param {string} id */
export function noteLeft(id) {
  resignLeftGame();
  write(KEY, id);
}

/** @param {string} id */
export function noteTakenUp(id) {
  if (read(KEY) === id) write(KEY, null);
}

export async function resignLeftGame() {
  const id = read(KEY);
  if (typeof id !== "string") return;
  write(KEY, null);
  const release = await claim(id);
  // If it cannot be read just now, it stays in the history as an unfinished game.
  const game = release && (await unfinishedGame(id).catch(() => null));
  if (game) attempt(() => oweGame(id, engine("keeping.resigned", game)));
  await payOwed();
  await release?.();
}
