// On a variant, pointing at, holding or focusing a number lights the cells that it counts.

import { placeAt } from "../board/units.js";
import { onView, send } from "../engine/engine.js";

/** @param {import("../board/board.js").Board} board */
export function lightCountedCells(board) {
  const { grid, viewport } = board;
  /** @type {import("../engine/app.js").Place | null} */
  let pointed = null;
  let lit = "";
  const light = () => {
    const isOn = pointed && grid.variant !== "standard" && grid.contains(pointed);
    const place = isOn && pointed && /[1-8]/.test(grid.sign(pointed)) ? pointed : null;
    const wanted = place ? `${place} ${grid.variant} ${grid.width} ${grid.height}` : "";
    if (wanted === lit) return;
    lit = wanted;
    grid.highlight("counted", (place && send("neighbours_of", place)) ?? []);
    board.rim.draw();
  };
  /** @param {typeof pointed} place */
  const pointAt = (place) => {
    pointed = place;
    light();
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (grid.variant !== "standard") pointAt(placeAt(...viewport.locate(event)));
  };
  grid.element.addEventListener("pointerdown", follow);
  grid.element.addEventListener(
    "pointermove",
    (event) => event.pointerType !== "touch" && follow(event),
  );
  // A finger hides what is under it, so the cells stay lit until the next touch.
  grid.element.addEventListener(
    "pointerleave",
    (event) => event.pointerType !== "touch" && pointAt(null),
  );
  grid.element.addEventListener("focusin", ({ target }) => {
    if (target !== grid.element) pointAt(grid.placeOf(target));
  });
  onView("board", light);
  // A hint has marks of its own.
  onView("hint", (hint) => hint && pointAt(null));
}
