// The statistics dialog.

import { engine } from "../engine/engine.js";
import { nextTask } from "../engine/slices.js";
import { currentState } from "../game/live.js";
import { categoryName, decimal, exactTime, percent } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { loadHistory } from "../records/records.js";
import { openDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { drawFigures } from "../ui/figures.js";
import { gameRow, marks, watchStored } from "./rows.js";

const chooser = /** @type {HTMLSelectElement} */ (byId("category"));
const status = byId("statistics-status");

export async function openStatistics() {
  const charts = import("./charts.js");
  openDialog("statistics-dialog");
  const { categories: names, trouble } = await loadHistory();
  chooser.replaceChildren(...names.map((name) => new Option(categoryName(name), name)));
  chooser.value = names.find((name) => name === currentState().category) ?? names[0];
  chooser.hidden = !names.length;
  status.textContent = trouble || (names.length ? "" : t("noGames"));
  chooser.onchange = () => draw(charts);
  await draw(charts);
}

/** @param {Promise<typeof import("./charts.js")>} charts */
async function draw(charts) {
  const figures = engine("history.statistics", chooser.value);
  byId("totals").hidden = !figures.games;
  drawFigures(byId("totals"), [
    ["games", String(figures.games)],
    ["winRate", percent(figures.winRate)],
    ["streak", String(figures.streak)],
    ["bestStreak", String(figures.bestStreak)],
    ["meanSpeed", decimal(figures.meanSpeed)],
    ["bestSpeed", decimal(figures.bestSpeed)],
    ["efficiency", percent(figures.efficiency)],
    ["meanZini", decimal(figures.meanZini)],
    ["ziniEfficiency", percent(figures.ziniEfficiency)],
  ]);
  const { helpedWins } = figures;
  byId("helped-wins").textContent = helpedWins ? t("helpedWins", { count: helpedWins }) : "";
  /** One that is older than the history has no game. @type {import("../store/types.js").BestTime[]} */
  const best = figures.best;
  byId("wins").hidden = !best.length;
  byId("best-times").replaceChildren(
    ...best.map(({ id, ...game }) =>
      gameRow(
        exactTime(game.time),
        marks(game),
        game.date,
        id ? () => watchStored(id) : null,
        status,
      ),
    ),
  );
  byId("charts").hidden = figures.progress.length < 2;
  const [{ drawCharts }] = await Promise.all([charts, nextTask()]);
  if (figures.progress.length > 1) drawCharts(figures.progress, figures.spread);
}
