// The history's dialog. It lists every game, and can import, export and delete them.

import { engine, inSlices } from "../engine/engine.js";
import { takeUp } from "../game/resuming.js";
import { categoryName, decimal, exactTime, levelName, percent, today } from "../i18n/format.js";
import { phrase, t, words } from "../i18n/i18n.js";
import { exportAll } from "../records/exporting.js";
import { importAll } from "../records/importing.js";
import { claim } from "../store/claims.js";
import {
  removeAllFinished,
  removeFinished,
  removeUnfinished,
  unfinishedGames,
} from "../store/games.js";
import { noteNoLongerNew } from "../store/newcomer.js";
import { settings } from "../store/settings.js";
import { read, write } from "../store/web-storage.js";
import { all, byId, make, onClick } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { saveFile } from "../ui/save-file.js";
import { chosenQuery, drawCounts, offerCategories } from "./history-filters.js";
import { caveats, gameRow, watchStored } from "./rows.js";

/** @import { ListedGame, Phrase, Text } from "../engine/commands.js" */

/** Deletes something, or answers with the reason why it will not. @typedef {() => Promise<Phrase | void>} Removal */

const ROWS_AT_A_TIME = 40;
const IMPORT_UNDER_WAY = "import-under-way";

export class HistoryDialog {
  #parts;
  #status = byId("history-status");
  #rowsShown = 0;
  /** @type {import("../store/types.js").Heading[]} */
  #unfinished = [];
  /** The import, export or deletion that is under way. Each waits for the one before. */
  #working = Promise.resolve();

  /** @param {import("../screens/parts.js").Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    const picker = /** @type {HTMLInputElement} */ (byId("import-file"));
    picker.addEventListener("change", () => {
      const [file] = picker.files ?? [];
      picker.value = "";
      if (file) this.import(file);
    });
    onClick("#import", () => picker.click());
    onClick("#export", () => this.#work(() => this.#exportGames()));
    onClick("#export-csv", () => this.#work(() => this.#exportSpreadsheet()));
    onClick("#delete-all", () => confirm(t("confirmDeleteAll")) && this.#delete(removeAllFinished));
    byId("history-filters").addEventListener("change", () => this.#list(ROWS_AT_A_TIME));
    onClick("#more-games", () => this.#showMore(ROWS_AT_A_TIME));
  }

  open() {
    this.#parts.dialogs.open("history-dialog");
    this.#rowsShown = 0;
    const isWorking = byId("import").ariaDisabled === "true";
    const name = isWorking ? null : read(IMPORT_UNDER_WAY);
    if (name) write(IMPORT_UNDER_WAY, null);
    return this.#refresh(name ? [phrase("importInterrupted", { name: String(name) })] : []);
  }

  /**
   * @param {File} file an export
   * @returns {Promise<Text>} what happened
   */
  async import(file) {
    const { records, dialogs } = this.#parts;
    const onProgress = (/** @type {number} */ share) => {
      this.#status.textContent = t("importing", { share: percent(share) });
    };
    /** @type {Text} */
    let outcome = [];
    await this.#work(async () => {
      // If the page is closed meanwhile, this is still here when the history is next opened.
      write(IMPORT_UNDER_WAY, file.name);
      outcome = await importAll(file, onProgress);
      write(IMPORT_UNDER_WAY, null);
      noteNoLongerNew();
      records.rebuilder.beyondRepair.clear();
      await this.#afterChange(outcome);
      if (dialogs.isOpen) return;
      showNotice(phrase("fileRefused", { name: file.name, cause: words(outcome) }));
    });
    return outcome;
  }

  /** Opens the list as it was left, at the game that was watched. @param {string} id */
  async #returnTo(id) {
    this.#parts.dialogs.open("history-dialog");
    await this.#refresh([]);
    all(`#games [data-game="${CSS.escape(id)}"] .game`)[0]?.focus();
  }

  /** @param {Text} news */
  async #refresh(news) {
    const { records, games } = this.#parts;
    const { trouble, pending, categories } = await records.load();
    this.#unfinished = (await unfinishedGames()).filter(({ id }) => id !== games.journal?.game.id);
    offerCategories(categories);
    byId("history-filters").hidden = !categories.length;
    this.#list(this.#rowsShown || ROWS_AT_A_TIME);
    const untold = trouble.filter(({ key }) => !news.some((told) => told.key === key));
    const isEmpty = !(byId("games").childElementCount || (settings.detailed && categories.length));
    const text = [...news, ...untold, ...(settings.detailed ? pending : [])];
    this.#status.textContent = words(text) || (isEmpty ? t("noGames") : "");
  }

  /** Unfinished games head the list, unless it is filtered or sorted. @param {number} count */
  #list(count) {
    const { category, outcome, since, order } = chosenQuery();
    const unfinished = category || outcome || since || order ? [] : this.#unfinished;
    byId("games").replaceChildren(...unfinished.map((game) => this.#unfinishedRow(game)));
    this.#rowsShown = 0;
    this.#showMore(count);
  }

  /** @param {number} count */
  #showMore(count) {
    const listing = engine("history.listing", chosenQuery(), this.#rowsShown, count);
    this.#rowsShown += count;
    byId("more-games").hidden = listing.total <= this.#rowsShown;
    byId("games").append(...listing.games.map((game) => this.#finishedRow(game)));
    drawCounts(listing);
  }

  /** @param {ListedGame} game */
  #finishedRow(game) {
    const title = `${t(game.won ? "outcomeWon" : "outcomeLost")} · ${exactTime(game.time)}`;
    const details = [categoryName(game.category), ...caveats(game)];
    if (settings.detailed && game.noFlag) details.push(t("markNoFlag"));
    /** @type {import("../ui/figures.js").Figure[]} */
    const figures = [
      ["bbbv", String(game.bbbv)],
      ["cleared", percent(game.won ? 1 : Math.min(0.99, game.cleared))],
      ["speed", decimal(game.speed)],
      ["efficiency", percent(game.efficiency)],
    ];
    const open = () => watchStored(this.#parts.switcher, game.id, () => this.#returnTo(game.id));
    const shown = { title, details, date: game.date, figures: settings.detailed ? figures : [] };
    const row = gameRow({ ...shown, open }, this.#status);
    row.classList.toggle("won", game.won);
    row.dataset.game = game.id;
    return this.#withBin(row, () => removeFinished(game));
  }

  /** @param {import("../store/types.js").Heading} game */
  #unfinishedRow({ id, size, date }) {
    const open = async () => {
      const refused = await takeUp(this.#parts.games, id);
      if (refused) await this.#refresh([]);
      return refused;
    };
    const details = [levelName(String(size))];
    const row = gameRow({ title: t("unfinished"), details, date, open }, this.#status);
    return this.#withBin(row, async () => {
      const release = await claim(id);
      if (!release) return phrase("inOtherTab");
      await removeUnfinished(id).finally(release);
    });
  }

  /** @type {(row: HTMLElement, remove: Removal) => HTMLElement} */
  #withBin(row, remove) {
    const onclick = () => confirm(t("confirmDelete")) && this.#delete(remove);
    const icon = make("i", { className: "icon bin" });
    const bin = make("button", { className: "round", title: t("delete"), onclick }, icon);
    bin.setAttribute("aria-description", row.querySelector("strong")?.textContent ?? "");
    row.append(bin);
    return row;
  }

  /** @param {Removal} remove */
  #delete(remove) {
    this.#work(async () => {
      const refused = await remove().catch(() => phrase("notDeleted"));
      await this.#afterChange(refused ? [refused] : []);
    });
  }

  /** @param {Text} news */
  async #afterChange(news) {
    // An import may have brought a copy of the live game that has been played further.
    this.#parts.games.journal?.check();
    await this.#refresh(news);
    this.#parts.aftermath.refresh();
  }

  /**
   * The dialog's buttons are off meanwhile, so that a double click does the job once.
   * @param {() => Promise<void>} job
   */
  #work(job) {
    const switchButtons = (/** @type {boolean} */ on) => {
      for (const button of all("#history-tools button")) button.ariaDisabled = String(!on);
    };
    this.#working = this.#working
      .then(() => switchButtons(false))
      .then(job)
      .catch(reportError)
      .finally(() => switchButtons(true));
    return this.#working;
  }

  async #exportGames() {
    const { parts, games, isWhole } = await exportAll(this.#parts.records, (count) => {
      this.#status.textContent = t("exporting", { count });
    });
    saveFile(`minesweeper-${today()}.jsonl`, parts);
    this.#status.textContent = isWhole ? t("exported", { count: games }) : t("exportPartial");
  }

  async #exportSpreadsheet() {
    const { trouble } = await this.#parts.records.load();
    saveFile(`minesweeper-${today()}.csv`, [await inSlices("history.spreadsheet")]);
    this.#status.textContent = words(trouble);
  }
}
