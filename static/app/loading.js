// Loads the engine with progress, and keeps the input made meanwhile.

import { grid } from "../board/board.js";
import { placeAt } from "../board/units.js";
import { boot } from "../engine/engine.js";
import { read, write } from "../store/web-storage.js";
import { byId } from "../ui/dom.js";

/** Input that waits for the engine, as its kind, x and y. @type {[string, number, number][]} */
const earlyInput = read("early-input", "sessionStorage") ?? [];
write("early-input", null, "sessionStorage");

/** @type {(kind: string, x: number, y: number) => void} */
export function keepEarlyInput(kind, x, y) {
  // Once a cell is opened the board will look quite different, so any later click would be blind.
  if (!firstClick()) earlyInput.push([kind, x, y]);
  const place = firstClick();
  grid.highlight("waiting", place ? [place] : []);
}

function firstClick() {
  const clicked = earlyInput.filter(([kind]) => kind === "lr" || kind === "dig");
  return clicked.map(([, ...at]) => placeAt(...at)).find((place) => grid.contains(place));
}

/** @param {import("../engine/types.js").Place | null} start the real board's, which was not on show */
export function takeEarlyInput(start = null) {
  const isBlind = start && String(start) !== String(firstClick());
  const input = earlyInput.splice(0);
  grid.highlight("waiting", []);
  // It may end with a button down, whose release was not kept.
  const letGo = /** @type {(typeof input)[0]} */ (["cancel", -1, -1]);
  return isBlind ? [] : input.at(-1)?.[0] === "lr" ? [...input, letGo] : input;
}

/** Reloads the page without losing the input that still waits. */
export function reload() {
  write("early-input", earlyInput, "sessionStorage");
  location.reload();
}

/** @param {unknown} cause */
export function showFailure(cause) {
  byId("loading").hidden = true;
  byId("failure").hidden = false;
  byId("failure-cause").textContent = cause instanceof Error ? cause.message : String(cause);
}

/** @returns {Promise<void>} pending for good after a failure */
export function loadEngine() {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  // A browser remembers a module that failed, so only a reload really tries again.
  byId("retry").onclick = reload;
  return new Promise((resolve) => {
    boot((share) => {
      bar.value = share;
    }).then(resolve, showFailure);
  });
}
