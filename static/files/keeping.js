// Adding replays from files and links to the history.

import { sentences, t } from "../i18n.js";
import { describeTrouble } from "../store/trouble.js";
import { keepGames } from "../store/writing.js";

/**
 * @param {(() => Promise<import("../store/types.js").Finished | string>)[]} sources each gives a
 *   game, or the reason why it cannot
 * @returns {Promise<string>} what happened
 */
export async function addToHistory(sources) {
  let [added, present] = [0, 0];
  /** @type {string[]} */
  const troubles = [];
  try {
    for (const source of sources) {
      const game = await source();
      if (typeof game === "string") troubles.push(game);
      else if ((await keepGames([game], false))[0].outcome === "present") present++;
      else added++;
    }
  } catch (error) {
    troubles.push(describeTrouble(error));
  }
  return sentences([
    added ? t("addedToHistory", { count: added }) : "",
    present ? t("alreadyInHistory", { count: present }) : "",
    ...troubles,
  ]);
}
