// The statistics of one category at a time. They share a dialog with the history.

import { onView, send } from "../engine/engine.js";
import { words } from "../i18n/i18n.js";
import { byId, chooser } from "../ui/dom.js";
import { drawFigures } from "../ui/figures.js";
import { drawOptions, focusRow, listItem } from "./rows.js";

export function connectStatistics() {
  onView("recordsTab", (shown) => {
    for (const name of ["statistics", "history"]) {
      byId(`${name}-view`).hidden = name !== shown;
      byId(`${name}-tab`).ariaSelected = String(name === shown);
      byId(`${name}-tab`).autofocus = name === shown;
    }
  });
  const filter = () => {
    const [category, days] = [chooser("category").value, Number(chooser("period").value)];
    send("filter_statistics", { category, days });
  };
  for (const id of ["category", "period"]) byId(id).addEventListener("change", filter);
  onView("statistics", ({ categories, category, totals, today, helpedWins, focus, ...times }) => {
    drawOptions(chooser("category"), categories, category);
    byId("category").hidden = !categories.length;
    byId("counted").hidden = !times.hasGames;
    drawFigures(byId("totals"), totals);
    drawFigures(byId("today"), today);
    byId("today").parentElement?.toggleAttribute("hidden", !today.length);
    byId("helped-wins").textContent = words(helpedWins);
    for (const [id, rows] of Object.entries({
      "best-times": times.best,
      "no-flag-times": times.noFlagBest,
    })) {
      byId(id).parentElement?.toggleAttribute("hidden", !rows.length);
      byId(id).replaceChildren(...rows.map((row) => listItem("statistics", row)));
    }
    focusRow("statistics-view", focus);
  });
}
