// Loads Python, shows how far that has come or why it has failed, and replaces it after a fault.

import { start, view } from "../engine/engine.js";
import { importFromPython } from "../engine/runtime.js";
import { unlockAll } from "../store/locks.js";
import { local, session } from "../store/web-storage.js";
import { byId } from "../ui/dom.js";
import { forgetLink } from "../ui/link.js";

// A fault that comes back by itself must not restart Python for ever.
const MOST_FAULTS = 3;

/** @returns {Promise<any>} the application's class. After a failure it is pending for good */
export function loadPython() {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  return importFromPython("minesweeper.app.app.App", (value) =>
    Object.assign(bar, { value }),
  ).catch((cause) => new Promise(() => showFailure(cause)));
}

/**
 * @param {Promise<any>} loading
 * @param {import("../engine/app.js").Requests} requests
 * @param {import("../ui/parts.js").Parts} parts
 */
export async function runPython(loading, requests, parts, faults = 0) {
  const seed = crypto.getRandomValues(new Uint32Array(4)).join("");
  // This is the only proxy that we hold. All else crosses as text, so nothing needs freeing.
  const app = (await loading)(local, session, seed, location.origin + location.pathname);
  // The new interpreter finds the game in the store, as after a reload.
  const onFault = (/** @type {unknown} */ error) => {
    reportError(error);
    if (faults === MOST_FAULTS || !view.board) return showFailure(error);
    parts.dialogs.close();
    parts.standIn.cover(view.board);
    session.write("screen", "");
    forgetLink();
    unlockAll();
    runPython(loadPython(), requests, parts, faults + 1);
  };
  // Apple gives an app on the Home Screen storage of its own, which begins empty.
  const isNewApp = "standalone" in navigator && Boolean(navigator.standalone);
  start({ handle: app.handle, requests, onFault }, isNewApp);
}

/** @param {unknown} cause */
function showFailure(cause) {
  byId("loading").hidden = true;
  byId("failure").hidden = false;
  byId("failure-cause").textContent = cause instanceof Error ? cause.message : String(cause);
}
