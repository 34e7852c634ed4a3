// The small boards that illustrate how to play.

import { drawCell } from "../board/cell.js";
import { all, make } from "../ui/dom.js";

export function drawHelpPictures() {
  for (const picture of all("[data-picture]")) {
    picture.setAttribute("aria-hidden", "true");
    for (const sign of picture.dataset.picture?.replaceAll(" ", "") ?? "") {
      const cell = picture.appendChild(make("div"));
      drawCell(cell, sign, "");
      // `data-state` is the real board's alone: scripts find cells by it.
      cell.dataset.look = cell.dataset.state;
      delete cell.dataset.state;
    }
  }
}
