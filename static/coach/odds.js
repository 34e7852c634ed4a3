// Each covered cell's chance of a mine, laid over the board.

import { onView } from "../engine/engine.js";
import { afterPaint } from "../engine/timing.js";
import { t } from "../i18n/i18n.js";
import { all } from "../ui/dom.js";

// Styling a number is slow, so only so many are drawn in a frame, and on a large board only in sight.
const CELLS_A_FRAME = 600;
const MARGIN_CELLS = 2;

export class Odds {
  #board;
  /** Indexed like the engine's text. @type {(number | null)[]} */
  #percents = [];
  /** The cells that have a number on them, by index. @type {Map<number, HTMLElement>} */
  #drawn = new Map();

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.viewport.addEventListener("move", () => this.#percents.length && this.#drawInSight());
    board.grid.noteOn = (index) => this.#note(index);
    onView("odds", ({ isOn, percents }) => {
      for (const button of all("[data-press=odds]")) button.ariaPressed = String(isOn);
      this.#percents = percents ?? [];
      board.grid.element.classList.toggle("odds", this.#percents.length > 0);
      // While the next are worked out, the old numbers are only hidden. Most will stay the same.
      if (!percents) return;
      this.#drawInSight();
      board.grid.describeCursor();
    });
  }

  #drawInSight() {
    const { cells } = this.#board.grid;
    const wanted = new Set(this.#percents.length ? this.#indexesInSight() : []);
    for (const [index, cell] of this.#drawn) {
      const isRight = cell === cells[index] && cell.dataset.odds === String(this.#percents[index]);
      if (isRight && wanted.delete(index)) continue;
      delete cell.dataset.odds;
      cell.removeAttribute("title");
      cell.classList.remove("with-odds");
      this.#drawn.delete(index);
    }
    const missing = [...wanted].filter((index) => typeof this.#percents[index] === "number");
    for (const index of missing.splice(0, CELLS_A_FRAME)) {
      cells[index].dataset.odds = String(this.#percents[index]);
      cells[index].classList.add("with-odds");
      cells[index].title = this.#note(index);
      this.#drawn.set(index, cells[index]);
    }
    if (missing.length) afterPaint().then(() => this.#percents.length && this.#drawInSight());
  }

  *#indexesInSight() {
    const { grid, viewport } = this.#board;
    if (!grid.isLarge) return yield* grid.cells.keys();
    const { rows, columns } = viewport.inSight();
    for (let row = rows[0] - MARGIN_CELLS; row <= rows[1] + MARGIN_CELLS; row++) {
      for (let column = columns[0] - MARGIN_CELLS; column <= columns[1] + MARGIN_CELLS; column++) {
        const place = grid.fromScreen([row + 1, column + 1]);
        if (grid.contains(place)) yield grid.indexOf(place);
      }
    }
  }

  /** @param {number} index */
  #note(index) {
    const percent = this.#percents[index]?.toString();
    return percent ? t("oddsOfCell", { percent }) : "";
  }
}
