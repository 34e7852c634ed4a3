// A board, which can be put into any element. A page may have several.

import { BoardGrid } from "./grid.js";
import { RowPacing } from "./pacing.js";
import { Viewport } from "./viewport.js";

/** @import { Shown } from "../engine/commands.js" */

/** Sends `change` whenever it comes to show another position, and `turn` when it is turned. */
export class Board extends EventTarget {
  /** @type {Shown} */
  shown = { size: "", cells: "", last: null, isAdvisable: false };

  /**
   * @param {HTMLElement} parent
   * @param {HTMLElement} room is as large as the board may grow, whatever the board's own size
   */
  constructor(parent, room = parent) {
    super();
    /** @type {BoardGrid} */
    this.grid = new BoardGrid(() => this.pacing.spread());
    this.viewport = new Viewport(this.grid, room);
    this.pacing = new RowPacing(this.grid, this.viewport);
    parent.append(this.viewport.element);
  }

  /** @param {Shown} next */
  draw({ size, cells, last, isAdvisable, isFair, daily }) {
    const before = this.shown;
    this.shown = { size, cells, last, isAdvisable, isFair, daily };
    if (this.grid.draw(cells)) this.viewport.reset();
    if (cells !== before.cells || size !== before.size || isAdvisable !== before.isAdvisable) {
      this.dispatchEvent(new Event("change"));
    }
  }

  /** Call when the grid's `wantsTurning` may have another answer. */
  turnIfWanted() {
    if (!this.grid.turnIfWanted()) return;
    this.viewport.refit();
    this.dispatchEvent(new Event("turn"));
  }

  /** Takes the focus off any button, where Space or Enter would press it again. */
  focus() {
    this.grid.focus();
  }
}
