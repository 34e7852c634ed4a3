// Round a wrap board, a faint copy of the far side's cells, so that its edges are seen to join.

import { make } from "../ui/dom.js";

export class Rim {
  element = make("div", { className: "rim", ariaHidden: "true" });
  #grid;
  /** Each copy, with the cell that it follows. @type {[HTMLElement, HTMLElement][]} */
  #copies = [];

  /** @param {import("./grid.js").BoardGrid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /** Call when the grid has changed its size or has been turned. */
  arrange() {
    const grid = this.#grid;
    const [rows, columns] = grid.shownSize;
    this.#copies = [];
    for (let row = 0; grid.shape.rim && row <= rows + 1; row++) {
      const isOutside = row === 0 || row > rows;
      for (let column = 0; column <= columns + 1; column += isOutside ? 1 : columns + 1) {
        const copy = make("div");
        copy.style.gridArea = `${row + 1} / ${column + 1}`;
        const wrapped = [((row + rows - 1) % rows) + 1, ((column + columns - 1) % columns) + 1];
        this.#copies.push([copy, grid.cell(grid.fromScreen([wrapped[0], wrapped[1]]))]);
      }
    }
    this.element.style.setProperty("--rows", String(rows));
    this.element.replaceChildren(...this.#copies.map(([copy]) => copy));
    this.draw();
  }

  draw() {
    for (const [copy, cell] of this.#copies) {
      copy.classList.toggle("counted", cell.classList.contains("counted"));
      if (copy.dataset.look === cell.dataset.state) continue;
      copy.dataset.look = cell.dataset.state;
      copy.textContent = cell.textContent;
    }
  }
}
