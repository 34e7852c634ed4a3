// The statistics of one category at a time. They share a dialog with the history.

import { onView, send, view } from "../engine/engine.js";
import { t, words } from "../i18n/i18n.js";
import { byId, chooser } from "../ui/dom.js";
import { drawFigures } from "../ui/figures.js";
import { drawOptions, focusRow, listItem } from "./rows.js";

/** @import { ChartsView, StatisticsQuery } from "../engine/app.js" */

export function connectStatistics() {
  /** Their library is fetched when they are first wanted. @type {ReturnType<typeof loadCharts> | undefined} */
  let charts;
  onView("recordsTab", (shown) => {
    if (shown === "statistics") charts ??= loadCharts();
    for (const name of ["statistics", "history"]) {
      byId(`${name}-view`).hidden = name !== shown;
      byId(`${name}-tab`).ariaSelected = String(name === shown);
      byId(`${name}-tab`).autofocus = name === shown;
    }
  });
  const filter = () => {
    const measure = /** @type {StatisticsQuery["measure"]} */ (chooser("measure").value);
    const [category, days] = [chooser("category").value, Number(chooser("period").value)];
    send("filter_statistics", { category, measure, days });
  };
  for (const id of ["category", "measure", "period"]) byId(id).addEventListener("change", filter);
  onView("statistics", ({ categories, category, totals, today, helpedWins, focus, ...times }) => {
    drawOptions(chooser("category"), categories, category);
    byId("category").hidden = !categories.length;
    byId("counted").hidden = !times.hasGames;
    drawFigures(byId("totals"), totals);
    drawFigures(byId("today"), today);
    byId("no-play-today").hidden = today.length > 0;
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
  onView("charts", async (given) => {
    const draw = given && (await charts);
    if (given !== view.charts) return;
    byId("charts").hidden = !draw;
    if (given && draw) return draw(given);
    const failure = navigator.onLine ? "screenFailed" : "screenOffline";
    if (given) byId("statistics-status").textContent = t(failure);
  });
}

async function loadCharts() {
  const module = await import("./charts.js").catch(() => null);
  if (!module) return null;
  const [trend, spread] = ["trend-chart", "spread-chart"].map((id) => new module.Chart(byId(id)));
  return (/** @type {ChartsView} */ charts) => {
    byId("trend-title").textContent = words(charts.title);
    byId("trend-change").textContent = words(charts.change);
    byId("drawn-charts").hidden = !charts.numbers.length;
    if (charts.numbers.length) trend.draw(module.trendChart(charts));
    if (charts.numbers.length && charts.spread.length)
      spread.draw(module.spreadChart(charts.spread));
  };
}
