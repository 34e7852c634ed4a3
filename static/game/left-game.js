// A finger may tap New game by accident, so the player can go back to the game that it left. The
// engine says when that chance has passed, and the game is then stored as lost.

import { attempt, engine, isReady } from "../engine/engine.js";
import { claim } from "../store/claims.js";
import { unfinishedGame } from "../store/games.js";
import { oweGame, payOwed } from "../store/owed.js";
import { read, write } from "../store/web-storage.js";

const KEY = "left-game";

/**
 * Call this whenever a game ends, is left or set aside, or is resumed.
 * @param {string} id
 * @param {import("../engine/commands.js").Fate} fate
 */
export function followLeftGame(id, fate) {
  if (!isReady()) return;
  const stored = read(KEY);
  const before = typeof stored === "string" ? stored : null;
  const [waiting, forfeited] = engine("starting.left_game", before, id, fate);
  if (waiting !== before) write(KEY, waiting);
  if (forfeited) forfeit(forfeited);
}

/** @param {string} id */
async function forfeit(id) {
  const release = await claim(id);
  // If it cannot be read just now, it stays in the history as an unfinished game.
  const game = release && (await unfinishedGame(id).catch(() => null));
  if (game) attempt(() => oweGame(id, engine("keeping.resigned", game, game.date)));
  await payOwed();
  await release?.();
}
