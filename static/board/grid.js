// The DOM grid. It is built once for a size, and after that only changed cells are touched.

import { named, t } from "../i18n/i18n.js";
import { make } from "../ui/dom.js";
import { cellLabel, drawCell } from "./cell.js";
import { Shape } from "./shape.js";

/** @typedef {import("../engine/app.js").Place} Place */

// Past this many cells, rows out of sight are left out of style and layout.
const LARGE = 2000;

export class BoardGrid {
  element = make("div", { role: "grid", tabIndex: -1 });
  width = 0;
  height = 0;
  variant = "standard";
  shape = Shape.of(0, 0, this.variant);
  /** Whether it is shown a quarter turn clockwise. Every `Place` here is still the engine's. */
  isTurned = false;
  /** Where the keyboard acts. @type {Place} */
  cursor = [1, 1];
  /** Whether the player is using the keys. The cursor's cell then has the focus when the board has. */
  showsCursor = false;
  /** Indexed like the engine's text, so each row's line feed leaves a hole. @type {HTMLElement[]} */
  cells = [];
  #drawn = "";
  #dimmed = "";
  /** @type {Map<string, Set<HTMLElement>>} */
  #highlights = new Map();
  /** @type {HTMLElement | undefined} */
  #tabStop;
  #onSweepingChange;
  /** What a screen reader adds to the place of the cursor's cell. @type {(index: number) => string} */
  noteOn = () => "";
  /** Whether a board of some size is better turned. @type {(width: number, height: number) => boolean} */
  wantsTurning = () => false;

  /** @param {() => void} onSweepingChange is called after a large number of cells have been touched */
  constructor(onSweepingChange) {
    this.#onSweepingChange = onSweepingChange;
  }

  get isLarge() {
    return this.width * this.height > LARGE;
  }

  /**
   * @param {string} signs one a cell, and a line feed after each row
   * @param {string} variant
   * @returns {boolean} whether the grid changed its size or its shape
   */
  draw(signs, variant = this.variant) {
    if (signs === this.#drawn && variant === this.variant) return false;
    const width = signs.indexOf("\n");
    const resized =
      width !== this.width || signs.length !== this.#drawn.length || variant !== this.variant;
    this.variant = variant;
    if (resized) this.#build(width, signs.length / (width + 1));
    const drawn = this.#drawn;
    /** @type {Record<string, string>} */
    const labels = {};
    let changed = 0;
    for (let at = 0; at < signs.length; at++) {
      if (signs.charCodeAt(at) === drawn.charCodeAt(at)) continue;
      const sign = signs[at];
      labels[sign] ??= cellLabel(sign);
      drawCell(this.cells[at], sign, labels[sign]);
      changed++;
    }
    this.#drawn = signs;
    if (changed > LARGE) this.#onSweepingChange();
    return resized;
  }

  /** The rows and the columns on the screen. @returns {[number, number]} */
  get shownSize() {
    return this.isTurned ? [this.width, this.height] : [this.height, this.width];
  }

  /** How far the cells go down and across the screen, in cell widths. @returns {[number, number]} */
  get shownExtent() {
    const [down, across] = this.shape.extent;
    return this.isTurned ? [across, down] : [down, across];
  }

  /** Where a spot of the engine's board is on the screen, in cell widths. @type {Shape["drawnAt"]} */
  shownAt(spot) {
    return this.toScreen(this.shape.drawnAt(spot), this.shape.extent[0]);
  }

  /** The reverse of `shownAt`. @type {Shape["under"]} */
  under(shown) {
    return this.shape.under(this.fromScreen(shown, this.shape.extent[0]));
  }

  /**
   * From the engine's way down and across to the screen's. Both are measured from the top left.
   * @param {[number, number]} point
   * @param {number} span how far down the engine's board goes, in the point's units
   * @returns {[number, number]}
   */
  toScreen([down, across], span = this.height + 1) {
    return this.isTurned ? [across, span - down] : [down, across];
  }

  /** The reverse of `toScreen`. Without a span, both take a `Place`. @type {BoardGrid["toScreen"]} */
  fromScreen([down, across], span = this.height + 1) {
    return this.isTurned ? [span - across, down] : [down, across];
  }

  /** @returns {boolean} whether the board has had to be turned, or turned back */
  turnIfWanted() {
    if (this.isTurned === this.wantsTurning(this.width, this.height)) return false;
    this.#arrange();
    return true;
  }

  /** @param {string} digits a 1 for each cell to dim, indexed like the engine's text */
  dim(digits) {
    const before = this.#dimmed;
    if (digits === before) return;
    for (let at = 0; at < Math.max(digits.length, before.length); at++) {
      const isDim = digits[at] === "1";
      if (isDim !== (before[at] === "1")) this.cells[at].classList.toggle("finished", isDim);
    }
    this.#dimmed = digits;
  }

  /** Words every label again, in the current language. */
  reword() {
    const signs = this.#drawn;
    this.#drawn = signs.replace(/./g, " ");
    this.draw(signs);
    this.#label();
  }

  /**
   * Gives a class to exactly these cells.
   * @param {string} name
   * @param {Place[]} places
   */
  highlight(name, places) {
    const wanted = new Set(places.map((place) => this.cell(place)));
    for (const cell of this.#highlights.get(name) ?? []) {
      if (!wanted.has(cell)) cell.classList.remove(name);
    }
    for (const cell of wanted) cell.classList.toggle(name, true);
    this.#highlights.set(name, wanted);
  }

  /** @param {Place} place */
  cell(place) {
    return this.cells[this.indexOf(place)];
  }

  /** @param {Place} place */
  sign(place) {
    return this.#drawn[this.indexOf(place)];
  }

  /** @param {Place} place */
  contains([row, column]) {
    return row >= 1 && row <= this.height && column >= 1 && column <= this.width;
  }

  /** @param {EventTarget | null} target */
  placeOf(target) {
    const at = this.cells.indexOf(/** @type {HTMLElement} */ (target));
    return at < 0 ? null : this.placeAt(at);
  }

  /** The reverse of `indexOf`. @type {(index: number) => Place} */
  placeAt(index) {
    const stride = this.width + 1;
    return [Math.floor(index / stride) + 1, (index % stride) + 1];
  }

  /**
   * Moves the cursor and the grid's one tab stop.
   * @param {Place} place
   */
  moveCursor(place) {
    this.cursor = place;
    const [previous, cell] = [this.#tabStop, this.cell(place)];
    cell.tabIndex = 0;
    this.describeCursor();
    cell.parentElement?.classList.toggle("held", false);
    this.#tabStop = cell;
    const hasFocus = this.element.contains(document.activeElement);
    if (hasFocus) (this.showsCursor ? cell : this.element).focus({ preventScroll: true });
    if (previous === cell) return;
    previous?.removeAttribute("tabindex");
    previous?.removeAttribute("aria-description");
  }

  describeCursor() {
    const [row, column] = this.toScreen(this.cursor);
    const description = `${t("place", { row, column, isOnScreen: 1 })} ${this.noteOn(this.indexOf(this.cursor))}`;
    this.cell(this.cursor).setAttribute("aria-description", description.trim());
  }

  focus() {
    this.element.focus({ preventScroll: true });
    if (this.showsCursor) this.moveCursor(this.cursor);
  }

  /** Where a cell is in the engine's text. @param {Place} place */
  indexOf([row, column]) {
    return (row - 1) * (this.width + 1) + column - 1;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #build(width, height) {
    this.width = width;
    this.height = height;
    this.shape = Shape.of(width, height, this.variant);
    this.element.dataset.variant = this.variant;
    const cell = make("div", { role: "gridcell" });
    drawCell(cell, "H", cellLabel("H"));
    this.cells = [];
    for (let at = 0; at < (width + 1) * height; at++) {
      const isShifted = this.variant === "hex" && Math.floor(at / (width + 1)) % 2 === 1;
      cell.classList.toggle("shifted", isShifted);
      if (at % (width + 1) < width) this.cells[at] = /** @type {HTMLElement} */ (cell.cloneNode());
    }
    this.#drawn = coveredSigns(width, height);
    this.#dimmed = "";
    this.#highlights.clear();
    this.element.classList.toggle("large", this.isLarge);
    this.cursor = [1, 1];
    this.#arrange();
  }

  /** Puts the cells into rows as they are to be shown. */
  #arrange() {
    this.isTurned = this.wantsTurning(this.width, this.height);
    this.element.classList.toggle("turned", this.isTurned);
    const [rowCount, columns] = this.shownSize;
    const focused = this.element.contains(document.activeElement);
    const rows = Array.from({ length: rowCount }, (_, index) => {
      const row = make("div", { role: "row" });
      row.style.setProperty("--depth", (index / rowCount).toFixed(2));
      for (let column = 1; column <= columns; column++) {
        row.append(this.cell(this.fromScreen([index + 1, column])));
      }
      return row;
    });
    this.element.replaceChildren(...rows);
    this.#label();
    if (focused) this.focus();
    this.#onSweepingChange();
  }

  #label() {
    const [rows, columns] = this.shownSize;
    const counts = this.variant === "standard" ? "" : `. ${named(`counts.${this.variant}`)}`;
    this.element.setAttribute("aria-label", t("board", { rows, columns }) + counts);
    this.moveCursor(this.cursor);
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
export function coveredSigns(width, height) {
  return `${"H".repeat(width)}\n`.repeat(height);
}
