// What the one board is showing. The live game waits, paused, behind any other mode.

/** @typedef {"play" | "replay" | "analyse"} Mode */

/** Announces each switch, as a `change` event. */
export const modeChanges = new EventTarget();

export const currentMode = () => /** @type {Mode} */ (document.body.dataset.mode);

/** @param {Mode} mode */
export function setMode(mode) {
  if (mode === currentMode()) return;
  document.body.dataset.mode = mode;
  modeChanges.dispatchEvent(new Event("change"));
}
