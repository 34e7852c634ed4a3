// Loads the engine with progress, and keeps the input made meanwhile.

import { byId } from "../dom.js";
import { startEngine } from "../engine/runtime.js";
import { read, write } from "../store/web-storage.js";

/** Input that waits for the engine, as its kind, x and y. @type {[string, number, number][]} */
export const earlyInput = read("early-input", "sessionStorage") ?? [];
write("early-input", null, "sessionStorage");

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

/** @returns {Promise<import("../engine/runtime.js").Engine>} pending for good after a failure */
export function loadEngine() {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  // A browser remembers a module that failed, so only a reload really tries again.
  byId("retry").addEventListener("click", reload);
  return new Promise((resolve) => {
    startEngine((share) => {
      bar.value = share;
    }).then(resolve, showFailure);
  });
}
