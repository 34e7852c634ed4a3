// Which games the history lists, and in what order. Without detailed figures it lists them all.

import { categoryName } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { settings } from "../store/settings.js";
import { byId, chooser } from "../ui/dom.js";
import { sinceChosen } from "./statistics.js";

/** @import { Listing, Query } from "../engine/commands.js" */

/** @type {Query} */
export const EVERY_GAME = { category: "", outcome: "", since: 0, order: "", foldsRestarts: false };

/** @returns {Query} */
export function chosenQuery() {
  if (!settings.detailed) return EVERY_GAME;
  const [category, outcome, order] = ["listed-category", "listed-outcome", "listed-order"].map(
    (id) => chooser(id).value,
  );
  const { checked } = /** @type {HTMLInputElement} */ (byId("shows-restarts"));
  return { category, outcome, order, since: sinceChosen("listed-period"), foldsRestarts: !checked };
}

/** @param {string[]} names */
export function offerCategories(names) {
  const list = chooser("listed-category");
  const chosen = list.value;
  const options = names.map((name) => new Option(categoryName(name), name));
  list.replaceChildren(new Option(t("allBoards"), ""), ...options);
  list.value = names.includes(chosen) ? chosen : "";
}

/** @param {Listing} listing */
export function drawCounts({ total, restarts }) {
  byId("listed-count").textContent = t("gameCount", { count: total });
  byId("restarts-label").textContent = t("showRestarts", { count: restarts });
  byId("restarts-row").hidden = !restarts;
}
