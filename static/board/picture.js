// A small board that only illustrates something.

import { make } from "../ui/dom.js";
import { drawCell } from "./cell.js";

/**
 * @param {HTMLElement} picture an element with `data-picture`, whose `--cell` gives the size
 * @param {string[]} rows of the engine's signs
 * @param {import("../engine/app.js").Picture["marks"]} marks each cell gets its look as `data-mark`
 * @param {string} variant
 */
export function drawPicture(picture, rows, marks = {}, variant = "standard") {
  picture.dataset.variant = variant;
  picture.ariaHidden = "true";
  picture.style.gridTemplateColumns = `repeat(${rows[0].length}, auto)`;
  const cells = [...rows.join("")].map((sign, index) => {
    const cell = make("div");
    if (variant === "hex" && Math.floor(index / rows[0].length) % 2) cell.className = "shifted";
    drawCell(cell, sign, "");
    // `data-state` is the real board's alone: scripts find cells by it.
    cell.dataset.look = cell.dataset.state;
    delete cell.dataset.state;
    return cell;
  });
  for (const [look, places] of Object.entries(marks)) {
    for (const [row, column] of places)
      cells[(row - 1) * rows[0].length + column - 1].dataset.mark = look;
  }
  picture.replaceChildren(...cells);
}
