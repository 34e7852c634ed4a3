// The parts of the statistics that are fetched when they are first wanted: the advice and the charts.

import { onView } from "../engine/engine.js";
import { words } from "../i18n/i18n.js";
import { byId, setText } from "../ui/dom.js";
import { Chart, spreadChart, trendChart } from "./charts.js";

export { default as markup } from "./advice.html";

export function connect() {
  onView("advice", (advice) => {
    byId("advice").hidden = !advice;
    setText(byId("advice-text"), words(advice?.text ?? []));
    setText(byId("advice-outcome"), words(advice?.outcome ?? []));
    byId("advice-buttons").hidden = !advice?.hasButtons;
  });
  const [trend, spread] = ["trend-chart", "spread-chart"].map((id) => new Chart(byId(id)));
  onView("charts", (charts) => {
    byId("charts").hidden = !charts;
    if (!charts) return;
    byId("trend-title").textContent = words(charts.title);
    byId("trend-change").textContent = words(charts.change);
    byId("drawn-charts").hidden = !charts.numbers.length;
    if (charts.numbers.length) trend.draw(trendChart(charts));
    if (charts.numbers.length && charts.spread.length) spread.draw(spreadChart(charts.spread));
  });
}
