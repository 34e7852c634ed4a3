// The statistics of one category at a time.

import { engine } from "../engine/engine.js";
import { nextTask } from "../engine/slices.js";
import { categoryName, decimal, exactTime, percent } from "../i18n/format.js";
import { t, words } from "../i18n/i18n.js";
import { byId } from "../ui/dom.js";
import { drawFigures } from "../ui/figures.js";
import { caveats, gameRow, watchStored } from "./rows.js";

export class StatisticsDialog {
  #parts;
  #chooser = /** @type {HTMLSelectElement} */ (byId("category"));
  #status = byId("statistics-status");
  /** Their library is fetched when they are first wanted. @type {Promise<import("./charts.js").Charts | null> | undefined} */
  #charts;

  /** @param {import("../screens/parts.js").Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#chooser.addEventListener("change", () => this.#draw());
  }

  async open() {
    const { dialogs, records, live } = this.#parts;
    this.#charts ??= import("./charts.js").then(
      ({ Charts }) => new Charts(),
      () => null,
    );
    dialogs.open("statistics-dialog");
    const { categories: names, trouble } = await records.load();
    this.#chooser.replaceChildren(...names.map((name) => new Option(categoryName(name), name)));
    this.#chooser.value = names.find((name) => name === live.state.category) ?? names[0];
    this.#chooser.hidden = !names.length;
    this.#status.textContent = words(trouble) || (names.length ? "" : t("noGames"));
    await this.#draw();
  }

  async #draw() {
    const figures = engine("history.statistics", this.#chooser.value);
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
    const { helpedWins, best, progress, spread } = figures;
    byId("helped-wins").textContent = helpedWins ? t("helpedWins", { count: helpedWins }) : "";
    byId("wins").hidden = !best.length;
    byId("best-times").replaceChildren(
      ...best.map(({ id, time, date, paused }) => {
        const open = id ? () => watchStored(this.#parts.switcher, id) : null;
        const row = { title: exactTime(time), details: caveats({ paused }), date, open };
        return gameRow(row, this.#status);
      }),
    );
    byId("charts").hidden = progress.length < 2;
    const [charts] = await Promise.all([this.#charts, nextTask()]);
    if (progress.length < 2) return;
    if (charts) return charts.draw(progress, spread);
    byId("charts").hidden = true;
    this.#status.textContent = t("screenFailed");
  }
}
