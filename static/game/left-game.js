// A game that was left by a tap on New game can be gone back to for a while. The engine says when
// that is over, and the game is then stored as lost.

import { attempt, engine, isReady } from "../engine/engine.js";
import { claim } from "../store/claims.js";
import { unfinishedGame } from "../store/games.js";
import { oweGame, payOwed } from "../store/owed.js";
import { read, write } from "../store/web-storage.js";

const KEY = "left-game";

/**
 * Call this whenever a game meets its fate.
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
