// Each covered cell's chance of a mine, laid over the board.

import { afterPaint } from "../engine/slices.js";
import { think } from "../engine/think.js";
import { phrase, t } from "../i18n/i18n.js";
import { all, onClick } from "../ui/dom.js";
import { showPassingNotice } from "../ui/notice.js";

/** @import { Board } from "../board/board.js" */
/** @import { Consult } from "./types.js" */

export class Odds {
  #board;
  #consult;
  #isOn = false;
  #isBusy = false;
  /** Whether the board has changed since the numbers were last asked for. */
  #isStale = false;

  /**
   * @param {Board} board
   * @param {Consult} consult
   */
  constructor(board, consult) {
    this.#board = board;
    this.#consult = consult;
    onClick("[data-odds-switch]", () => this.toggle());
    board.addEventListener("change", () => this.#refresh());
  }

  toggle() {
    this.switchTo(!this.#isOn && Boolean(this.#consult("odds")));
    if (this.#isOn && this.#board.shown.isFair) showPassingNotice(phrase("oddsOnFair"));
  }

  /** @param {boolean} isOn */
  switchTo(isOn) {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    for (const button of all("[data-odds-switch]")) button.ariaPressed = String(isOn);
    if (isOn) this.#refresh();
    else this.#draw([]);
  }

  /** The old numbers go at once. The new ones wait until the move has been painted. */
  async #refresh() {
    if (!this.#isOn) return;
    this.#board.grid.element.classList.remove("odds");
    this.#isStale = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#isOn && this.#isStale) {
        await afterPaint();
        this.#isStale = false;
        const { shown } = this.#board;
        const found = shown.isAdvisable ? await think("coach.odds", [shown], shown) : null;
        if (!this.#isOn || this.#isStale) continue;
        if (found?.excuse) showPassingNotice(found.excuse);
        this.#draw(found?.answer ?? []);
      }
    } finally {
      this.#isBusy = false;
    }
  }

  /** @param {(number | null)[]} percents */
  #draw(percents) {
    const { grid } = this.#board;
    grid.cells.forEach((cell, index) => {
      const text = percents[index]?.toString();
      if (cell.dataset.odds === text) return;
      if (text) {
        cell.dataset.odds = text;
        cell.title = t("oddsOfCell", { percent: text });
      } else {
        delete cell.dataset.odds;
        cell.removeAttribute("title");
      }
    });
    grid.element.classList.toggle("odds", percents.length > 0);
  }
}
