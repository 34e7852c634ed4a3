// Loads the engine with progress, and keeps the input made meanwhile.

import { grid } from "../board/board.js";
import { placeAt } from "../board/units.js";
import { byId } from "../dom.js";
import { boot } from "../engine/engine.js";
import { read, write } from "../store/web-storage.js";

/** Input that waits for the engine, as its kind, x and y. @type {[string, number, number][]} */
const earlyInput = read("early-input", "sessionStorage") ?? [];
write("early-input", null, "sessionStorage");

/** @type {(kind: string, x: number, y: number) => void} */
export function keepEarlyInput(kind, x, y) {
  earlyInput.push([kind, x, y]);
  const clicked = earlyInput.filter(([made]) => made === "lr" || made === "dig");
  const places = clicked.map(([, ...at]) => placeAt(...at)).filter((at) => grid.contains(at));
  grid.highlight("touched", places);
}

export function takeEarlyInput() {
  grid.highlight("touched", []);
  return earlyInput.splice(0);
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
