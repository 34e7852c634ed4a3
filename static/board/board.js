// The page's one board, which the screens take turns to draw on.

import { byId } from "../ui/dom.js";
import { BoardGrid } from "./grid.js";
import { Viewport } from "./viewport.js";

/** @import { Shown } from "../engine/commands.js" */

/** Sends `change` whenever it comes to show another position. */
export class Board extends EventTarget {
  grid = new BoardGrid(byId("board"));
  viewport = new Viewport(this.grid, byId("scroller"), byId("room"));
  /** @type {Shown} */
  shown = { size: "", cells: "", last: null, isAdvisable: false };

  /** @param {Shown} next */
  draw({ size, cells, last, isAdvisable, isFair }) {
    const before = this.shown;
    this.shown = { size, cells, last, isAdvisable, isFair };
    if (this.grid.draw(cells)) this.viewport.reset();
    if (cells !== before.cells || size !== before.size || isAdvisable !== before.isAdvisable) {
      this.dispatchEvent(new Event("change"));
    }
  }

  /** Takes the focus off any button, where Space or Enter would press it again. */
  focus() {
    this.grid.focus();
  }
}
