// The player's games, whether they are in the database or still wait to be written (see owed.js).

import { engine } from "../engine/engine.js";
import { forgetOwedTimes, owedFacts, owedGames, oweGame, payOwed } from "./owed.js";
import { readFinished, readHeadings, readUnfinished } from "./reading.js";
import { deleteAllFinished, deleteFinished, deleteUnfinished } from "./writing.js";

/** @typedef {import("./types.js").Game} Game */

export const allOwed = () => owedGames().map(([, game]) => game);
export const owedFinished = () => allOwed().filter((game) => "record" in game);
const owedUnfinished = () => allOwed().filter((game) => "head" in game);

/** @returns {Promise<import("./types.js").Heading[]>} newest first */
export async function unfinishedGames() {
  const stored = await readHeadings().catch(() => []); // The next save will report a failure.
  const byId = new Map([...stored, ...owedUnfinished()].map((game) => [game.id, game]));
  for (const { id } of owedFinished()) byId.delete(id);
  return [...byId.values()].sort((first, second) => second.date - first.date);
}

/** @param {string} id */
export async function unfinishedGame(id) {
  return owedUnfinished().find((game) => game.id === id) ?? (await readUnfinished(id));
}

/** @param {string} id */
export async function finishedGame(id) {
  return owedFinished().find((game) => game.id === id) ?? (await readFinished([id]))[0];
}

/** @param {string} id */
export async function removeUnfinished(id) {
  await payOwed();
  await deleteUnfinished(id);
  forgetOwed((game) => "head" in game && game.id === id);
}

/** @param {import("../engine/commands.js").ListedGame} summary */
export async function removeFinished(summary) {
  await payOwed();
  // While its end is still owed, the database has the game as an unfinished one.
  if (owedFinished().some(({ id }) => id === summary.id)) await deleteUnfinished(summary.id);
  await deleteFinished(summary);
  forgetOwed((game) => "record" in game && game.id === summary.id);
  const carried = engine("keeping.goes_with", summary, owedFacts().times);
  forgetOwedTimes(carried.map((best) => best.category));
}

export async function removeAllFinished() {
  await payOwed();
  for (const { id } of owedFinished()) await deleteUnfinished(id);
  await deleteAllFinished();
  forgetOwed((game) => "record" in game);
  forgetOwedTimes();
}

/** @param {(game: Game) => boolean} isMeant */
function forgetOwed(isMeant) {
  for (const [name, game] of owedGames()) if (isMeant(game)) oweGame(name, null);
}
