// Adds replays from files and links to the history.

import { engine } from "../engine/engine.js";
import { phrase } from "../i18n/i18n.js";
import { describeTrouble } from "../store/trouble.js";
import { keepGames } from "../store/writing.js";

/** @import { Finished, Phrase, Text } from "../engine/commands.js" */

/**
 * @param {import("./records.js").Records} records
 * @param {(() => Promise<Finished | Phrase>)[]} sources each gives a game, or why it cannot
 * @returns {Promise<Text>} what happened
 */
export async function addToHistory(records, sources) {
  let [added, present] = [0, 0];
  /** @type {Text} */
  const report = [];
  await records.load(); // The player's own game may come back as a link or a file.
  try {
    for (const source of sources) {
      const game = await source();
      if ("key" in game) report.push(game);
      else if (engine("history.has", game.summary)) present++;
      else if ((await keepGames([game], false))[0].outcome === "present") present++;
      else added++;
    }
  } catch (error) {
    report.push(describeTrouble(error));
  }
  if (present) report.unshift(phrase("alreadyInHistory", { count: present }));
  if (added) report.unshift(phrase("addedToHistory", { count: added }));
  return report;
}
