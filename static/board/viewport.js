// Fits the grid to its room, and zooms and pans it where it cannot fit.

import { make } from "../ui/dom.js";
import { placeAt } from "./units.js";

/** @typedef {import("../engine/app.js").Place} Place */
/** @typedef {{clientX: number, clientY: number}} Point */

// Cell sizes, in CSS pixels.
const SMALLEST = 8;
const LARGEST = 80;
export const FINGER = 20;
const PANNED = { least: 24, most: 32 };
const ZOOM_STEP = 1.25;
const ARROWS = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] };
// The browser rounds a length down, so a fraction such as a third is given this much extra.
const HAIR = 0.0002;
const NUDGE = 1e-9;

/**
 * Sends `beforefit` while the room may still be changed, `scale` when the cells change size, `fit`
 * when the board has been fitted, and `move` when other cells may have come into sight.
 */
export class Viewport extends EventTarget {
  scroller = make("div", { className: "scroller", tabIndex: -1 });
  /** One for each side, shown while the board goes on that way. */
  arrows = Object.entries(ARROWS).map(([side, [right, down]]) => {
    const { scroller } = this;
    const onclick = () =>
      this.pan((right * scroller.clientWidth) / 2, (down * scroller.clientHeight) / 2);
    const arrow = make("i", { className: "more", hidden: true, onclick });
    arrow.dataset.side = side;
    return arrow;
  });
  element = make("div", { className: "board" }, this.scroller, ...this.arrows);
  /** Whether the board is too large to be seen whole. */
  isPanned = false;
  /** In CSS pixels. */
  cellSize = 0;
  /** The cell size that the player always wants, if any. @type {number | undefined} */
  preferred;
  #grid;
  #room;
  #least = SMALLEST;
  /** The cell size that the player has zoomed to, until the board changes size. @type {number | null} */
  #chosen = null;
  /** The spot that the player has brought to the middle, in the engine's cells. @type {[number, number]} */
  #middle = [0, 0];
  /** Where the last centring scrolled to. An edge may have stopped it short, which moves no spot. */
  #centredAt = "";
  /** Kept so that moving or releasing never forces a layout. @type {{board: DOMRect, window: DOMRect} | null} */
  #boxes = null;

  /**
   * @param {import("./grid.js").BoardGrid} grid
   * @param {HTMLElement} room an element as large as the board may grow
   */
  constructor(grid, room) {
    super();
    this.#grid = grid;
    this.#room = room;
    const { scroller } = this;
    scroller.append(grid.element);
    new ResizeObserver(() => this.refit()).observe(room);
    const forget = () => {
      this.#boxes = null;
    };
    // By a press, the board may have moved with no change of size, as when another screen opens.
    for (const type of ["scroll", "resize", "pointerdown", "keydown"]) {
      addEventListener(type, forget, true);
    }
    scroller.addEventListener("scroll", () => {
      if (String([scroller.scrollLeft, scroller.scrollTop]) !== this.#centredAt) this.#noteMiddle();
      this.#markEdges();
    });
    this.#followRatio();
    scroller.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {number | undefined} size without one, the board fits its room */
  prefer(size) {
    this.preferred = size;
    this.#chosen = null;
    this.refit();
  }

  /** Call when the grid has changed size. */
  reset() {
    this.#chosen = null;
    this.#middle = [this.#grid.height / 2, this.#grid.width / 2];
    this.refit();
  }

  /** Fits the board to its room again, with the same zoom and the same spot in the middle. */
  refit() {
    this.#fit();
    const { scroller } = this;
    const [down, across] = this.#grid.shownAt(this.#middle).map((at) => at + this.#grid.shape.rim);
    scroller.scrollTo(
      across * this.cellSize - scroller.clientWidth / 2,
      down * this.cellSize - scroller.clientHeight / 2,
    );
    this.#centredAt = String([scroller.scrollLeft, scroller.scrollTop]);
  }

  #noteMiddle() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const [down, across] = [scrollTop + clientHeight / 2, scrollLeft + clientWidth / 2];
    const cells = (/** @type {number} */ pixels) => pixels / this.cellSize - this.#grid.shape.rim;
    this.#middle = this.#grid.under([cells(down), cells(across)]);
  }

  /** The cell in the middle of the window, if the board is too large to be seen whole. */
  get middleOfPanned() {
    return this.isPanned ? placeAt(...this.locate(this.#centre())) : null;
  }

  /**
   * A point in the engine's units. A part of the board that is scrolled away counts as outside.
   * @param {Point} point
   * @returns {[x: number, y: number]}
   */
  locate({ clientX, clientY }) {
    const { board, window } = this.#measure();
    const inside =
      clientX >= window.left &&
      clientX < window.right &&
      clientY >= window.top &&
      clientY < window.bottom;
    if (!inside) return [-1, -1];
    // A point on the line between two cells is in the later one, on a turned board too.
    const cells = (/** @type {number} */ pixels) => pixels / this.cellSize + NUDGE;
    const [down, across] = this.#grid.under([
      cells(clientY - board.top),
      cells(clientX - board.left),
    ]);
    return [Math.floor(across * RULES.cellUnits), Math.floor(down * RULES.cellUnits)];
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.scroller.scrollBy(right, down);
    this.#boxes = null;
  }

  /**
   * Scrolls just enough to bring a cell and its neighbours into sight.
   * @param {Place} place
   */
  show(place) {
    const [{ clientX, clientY }, { window }] = [this.pointOf(place), this.#measure()];
    const margin = 1.5 * this.cellSize;
    /** @type {(middle: number, from: number, to: number) => number} */
    const overshoot = (middle, from, to) =>
      Math.min(0, middle - margin - from) || Math.max(0, middle + margin - to);
    this.pan(
      overshoot(clientX, window.left, window.right),
      overshoot(clientY, window.top, window.bottom),
    );
  }

  /**
   * The first and last of the rows and the columns that are in sight, as shown and counted from 0.
   * @returns {Record<"rows" | "columns", [first: number, last: number]>}
   */
  inSight() {
    const { board, window } = this.#measure();
    const [rows, columns] = this.#grid.shownSize;
    /** @type {(pixels: number[], count: number, length: number) => [number, number]} */
    const indexes = ([from, to], count, length) => [
      Math.floor((from * count) / length),
      Math.floor((to * count) / length),
    ];
    return {
      rows: indexes([window.top - board.top, window.bottom - board.top], rows, board.height || 1),
      columns: indexes(
        [window.left - board.left, window.right - board.left],
        columns,
        board.width || 1,
      ),
    };
  }

  /** @param {Place} place */
  isInSight(place) {
    return this.locate(this.pointOf(place))[0] >= 0;
  }

  /** The middle of a cell. @type {(place: Place) => Point} */
  pointOf([row, column]) {
    const { board } = this.#measure();
    const [down, across] = this.#grid
      .shownAt([row - 0.5, column - 0.5])
      .map((at) => at * this.cellSize);
    return { clientX: board.left + across, clientY: board.top + down };
  }

  /**
   * Brings a cell to the middle, unless it is in sight with its neighbours already.
   * @param {Place} place
   */
  follow([row, column]) {
    const { width, height } = this.#grid;
    const isSeen =
      this.isInSight([Math.max(1, row - 1), Math.max(1, column - 1)]) &&
      this.isInSight([Math.min(height, row + 1), Math.min(width, column + 1)]);
    if (isSeen) return;
    const [from, to] = [this.pointOf([row, column]), this.#centre()];
    this.pan(from.clientX - to.clientX, from.clientY - to.clientY);
  }

  /** @param {1 | -1} direction */
  zoom(direction) {
    this.grab(this.#centre())(ZOOM_STEP ** direction);
  }

  /**
   * Takes hold of the board at a point. The returned function scales the board from its size
   * at this moment, and keeps that spot under the point that it is given.
   * @param {Point} point
   * @returns {(scale: number, to?: Point) => void}
   */
  grab(point) {
    const { board } = this.#measure();
    const size = this.#chosen ?? this.cellSize;
    const across = (point.clientX - board.left) / this.cellSize;
    const down = (point.clientY - board.top) / this.cellSize;
    return (scale, to = point) => {
      this.#chosen = clamp(size * scale, this.#least, LARGEST);
      this.#fit();
      const { left, top } = this.#measure().board;
      this.pan(left + across * this.cellSize - to.clientX, top + down * this.cellSize - to.clientY);
      this.#noteMiddle();
    };
  }

  /** A window that is moved to another screen may keep its size and change its pixels. */
  #followRatio() {
    this.#fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", () => this.#followRatio(), { once: true });
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.grab(event)(ZOOM_STEP ** (-clamp(event.deltaY, -30, 30) / 30));
  }

  /** The middle of the window. @returns {Point} */
  #centre() {
    const { x, y, width, height } = this.#measure().window;
    return { clientX: x + width / 2, clientY: y + height / 2 };
  }

  #measure() {
    if (!this.#boxes) {
      const { x, y } = this.scroller.getBoundingClientRect();
      this.#boxes = {
        board: this.#grid.element.getBoundingClientRect(),
        window: new DOMRect(x, y, this.scroller.clientWidth, this.scroller.clientHeight),
      };
    }
    return this.#boxes;
  }

  #fit() {
    const { shape, shownExtent, shownSize } = this.#grid;
    if (!shape.width) return;
    const [height, width] = shownExtent.map((length) => length + 2 * shape.rim);
    this.dispatchEvent(new Event("beforefit"));
    const { clientWidth, clientHeight } = this.#room;
    // A cell is a whole number of the screen's own pixels, so that all of them are drawn alike.
    const ratio = devicePixelRatio;
    const sides = [clientWidth / width, clientHeight / height].map(
      (side) => Math.floor(side * ratio) / ratio,
    );
    const roomy = clamp(Math.floor(clientHeight / 13), 48, LARGEST);
    const whole = Math.min(...sides, roomy);
    const fits = whole >= Number(getComputedStyle(this.#room).getPropertyValue("--smallest-fit"));
    // A board that must be panned fills one direction where it can, to pan only in the other.
    const filling = Math.min(Math.max(...sides), PANNED.most);
    const natural = fits ? whole : filling >= FINGER ? filling : PANNED.least;
    this.#least = Math.max(SMALLEST, Math.min(whole, this.preferred ?? whole));
    const before = this.cellSize;
    this.cellSize = Math.round((this.#chosen ?? this.preferred ?? natural) * ratio) / ratio;
    if (this.cellSize !== before) this.dispatchEvent(new Event("scale"));
    this.scroller.classList.toggle("small-cells", this.cellSize < FINGER);
    const length = Number.isInteger(this.cellSize) ? this.cellSize : this.cellSize + HAIR;
    this.scroller.style.setProperty("--cell", `${length}px`);
    this.scroller.style.setProperty("--columns", String(shownSize[1]));
    this.scroller.style.setProperty("--rim", `${Math.floor(shape.rim * this.cellSize)}px`);
    this.scroller.style.setProperty("--across", String(shownExtent[1]));
    this.scroller.style.maxWidth = `${clientWidth}px`;
    this.scroller.style.maxHeight = `${clientHeight}px`;
    this.isPanned = !fits || this.cellSize > whole + 0.5;
    this.dispatchEvent(new Event("fit"));
    this.#boxes = null;
    requestAnimationFrame(() => this.#markEdges());
  }

  /** Shows on which sides the board goes on out of sight. */
  #markEdges() {
    const { board, window } = this.#measure();
    /** @type {Record<string, number>} */
    const beyond = {
      top: window.top - board.top,
      right: board.right - window.right,
      bottom: board.bottom - window.bottom,
      left: window.left - board.left,
    };
    for (const arrow of this.arrows) arrow.hidden = beyond[String(arrow.dataset.side)] < 2;
    this.dispatchEvent(new Event("move"));
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
