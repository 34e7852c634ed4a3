// A board, which can be put into any element. A page may have several.

import { sizeParts } from "../i18n/format.js";
import { BoardGrid } from "./grid.js";
import { RowPacing } from "./pacing.js";
import { Rim } from "./rim.js";
import { Viewport } from "./viewport.js";

/** Sends `turn` when it is turned. */
export class Board extends EventTarget {
  #marks = {};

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
    this.rim = new Rim(this.grid);
    this.viewport.scroller.append(this.rim.element);
    parent.append(this.viewport.element);
  }

  /** @param {Pick<import("../engine/app.js").BoardView, "cells"> & Partial<import("../engine/app.js").BoardView>} board */
  draw({ size = "", cells, marks = {}, dimmed = "" }) {
    if (this.grid.draw(cells, sizeParts(size).variant)) {
      this.rim.arrange();
      this.viewport.reset();
    }
    this.rim.draw();
    this.grid.dim(dimmed);
    for (const name of Object.keys(this.#marks))
      if (!(name in marks)) this.grid.highlight(name, []);
    for (const [name, places] of Object.entries(marks)) this.grid.highlight(name, places);
    this.#marks = marks;
  }

  /** Call when the grid's `wantsTurning` may have another answer. */
  turnIfWanted() {
    if (!this.grid.turnIfWanted()) return;
    this.rim.arrange();
    this.viewport.refit();
    this.dispatchEvent(new Event("turn"));
  }

  /** Takes the focus off any button, where Space or Enter would press it again. */
  focus() {
    this.grid.focus();
  }
}
