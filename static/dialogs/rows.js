// A game as a line of a list.

import { dateAndTime } from "../i18n/format.js";
import { phrase, t, words } from "../i18n/i18n.js";
import { watch } from "../shell/watching.js";
import { finishedGame } from "../store/games.js";
import { describeTrouble } from "../store/trouble.js";
import { make } from "../ui/dom.js";

/** @import { Phrase } from "../engine/commands.js" */

/**
 * @param {object} row
 * @param {string} row.title
 * @param {string[]} row.details
 * @param {number} [row.date]
 * @param {import("../ui/figures.js").Figure[]} [row.figures]
 * @param {(() => Promise<Phrase | null>) | null} row.open answers with the reason, if it cannot
 * @param {HTMLElement} status where that reason goes
 */
export function gameRow({ title, details, date, figures = [], open }, status) {
  const onclick = async () => {
    const refused = await open?.();
    if (!refused) return status.closest("dialog")?.close();
    status.textContent = words(refused);
    status.scrollIntoView({ block: "nearest" });
  };
  const button = make(
    "button",
    { className: "game", onclick, disabled: !open },
    make("strong", {}, title),
    make("span", {}, details.join(" · ")),
    make("span", { className: "quiet" }, date === undefined ? "" : dateAndTime(date)),
  );
  const named = figures.map(([name, value]) =>
    make("span", {}, `${t(name)} `, make("b", {}, value)),
  );
  if (named.length) button.append(make("span", { className: "row-figures" }, ...named));
  return make("li", {}, button);
}

/** @param {{paused: boolean, assisted?: boolean}} game */
export function caveats({ paused, assisted }) {
  return [...(paused ? [t("markPaused")] : []), ...(assisted ? [t("markAssisted")] : [])];
}

/**
 * @param {import("../shell/switcher.js").Switcher} switcher
 * @param {string} id
 * @param {() => void} [reopenList] for when the player steps back from the replay
 * @returns {Promise<Phrase | null>}
 */
export async function watchStored(switcher, id, reopenList) {
  const game = await finishedGame(id).catch(describeTrouble);
  if ("key" in game) return game;
  if (!game.record && !game.summary) return phrase("gameDeleted");
  return watch(switcher, "viewer.open_stored", [game.record], { reopenList });
}
