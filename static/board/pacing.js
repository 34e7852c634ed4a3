// Spreads the rendering of a large board over several frames. The cells' state is always up to date.
//
// The browser renders the rows for some way beyond the window, which after a change to all of them
// can take most of a second. So they are held back, and those out of sight return a few at a time.

const CELLS_A_FRAME = 800;
// For this long after a press, rows out of sight wait, so that the next click is not slowed.
const BUSY_MS = 600;

export class RowPacing {
  #grid;
  #viewport;
  /** The indexes of the rows that are held back. @type {number[]} */
  #held = [];
  #frame = 0;
  #busyUntil = 0;

  /**
   * @param {import("./grid.js").BoardGrid} grid
   * @param {import("./viewport.js").Viewport} viewport
   */
  constructor(grid, viewport) {
    this.#grid = grid;
    this.#viewport = viewport;
    const notePress = () => {
      this.#busyUntil = performance.now() + BUSY_MS;
    };
    grid.element.addEventListener("pointerdown", notePress);
    grid.element.addEventListener("keydown", notePress);
    viewport.addEventListener("scale", () => this.spread());
  }

  /** Call when much of the board has changed. The rows in sight are still in the next frame. */
  spread() {
    const grid = this.#grid;
    this.#held = [];
    if (!grid.isLarge) return cancelAnimationFrame(this.#frame);
    // A cell in a row that is held back could not keep the focus.
    const cursorRow = grid.cell(grid.cursor).parentElement;
    for (const [index, row] of [...grid.element.children].entries()) {
      if (row.classList.toggle("held", row !== cursorRow)) this.#held.push(index);
    }
    this.#release();
  }

  /** No row of a large board is rendered behind a dialog. @param {boolean} isBehind */
  setBehindDialog(isBehind) {
    this.#grid.element.classList.toggle("behind-dialog", isBehind);
    if (!isBehind) this.spread();
  }

  #release() {
    cancelAnimationFrame(this.#frame);
    if (this.#held.length) this.#frame = requestAnimationFrame(() => this.#releaseNearest());
  }

  #releaseNearest() {
    const rows = this.#grid.element.children;
    const [first, last] = this.#viewport.inSight().rows;
    const distance = (/** @type {number} */ index) => Math.max(first - index, index - last, 0);
    this.#held.sort((one, other) => distance(one) - distance(other));
    const inSight = this.#held.filter((index) => !distance(index)).length;
    const spareCells = performance.now() < this.#busyUntil ? 0 : CELLS_A_FRAME;
    const count = inSight || Math.ceil(spareCells / rows[0].childElementCount);
    for (const index of this.#held.splice(0, count)) rows[index]?.classList.remove("held");
    this.#release();
  }
}
