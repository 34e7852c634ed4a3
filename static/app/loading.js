// Loads the engine, and shows how far that has come or why it has failed.

import { boot } from "../engine/engine.js";
import { byId } from "../ui/dom.js";

/** @returns {Promise<void>} pending for good after a failure */
export function loadEngine() {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  return new Promise((resolve) => {
    boot((share) => {
      bar.value = share;
    }).then(resolve, showFailure);
  });
}

/** @param {unknown} cause */
export function showFailure(cause) {
  byId("loading").hidden = true;
  byId("failure").hidden = false;
  byId("failure-cause").textContent = cause instanceof Error ? cause.message : String(cause);
}
