// Adding replays from files and links to the history.

import { engine } from "../engine/engine.js";
import { sentences, t } from "../i18n/i18n.js";
import { describeTrouble } from "../store/trouble.js";
import { keepGames } from "../store/writing.js";
import { byId } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { loadHistory } from "./records.js";

/**
 * @param {(() => Promise<import("../store/types.js").Finished | string>)[]} sources each gives a
 *   game, or the reason why it cannot
 * @returns {Promise<string>} what happened
 */
export async function addToHistory(sources) {
  let [added, present] = [0, 0];
  /** @type {string[]} */
  const troubles = [];
  await loadHistory(); // The player's own game may come back as a link or a file.
  try {
    for (const source of sources) {
      const game = await source();
      if (typeof game === "string") troubles.push(game);
      else if (engine("history.has", game.summary)) present++;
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

byId("keep-replay").addEventListener("click", async ({ detail }) => {
  if (detail > 1) return; // A double click would only report it as already there.
  const game = engine("files.viewer_entry", Date.now());
  showNotice(await addToHistory([async () => game]), [], true);
});
