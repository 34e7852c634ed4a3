// Opening and closing dialogs. A game waits behind them, paused.

import { focusBoard } from "../board/board.js";
import { currentState, pause, resume } from "../game/live.js";
import { currentMode } from "../shell/switcher.js";
import { all, byId, openDialogs } from "./dom.js";

let pausedHere = false;

/** @param {string} id */
export function openDialog(id) {
  pausedHere ||= currentState().status === "playing";
  pause();
  // Any other closes last. Else the page would come alive in between, and be restyled twice.
  const others = openDialogs().filter((dialog) => dialog.id !== id);
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
  for (const dialog of others) dialog.close();
}

/** Call when the game behind a dialog is no longer the one that it paused. */
export function stayPaused() {
  pausedHere = false;
}

export function closeDialogs() {
  for (const dialog of openDialogs()) dialog.close();
}

export function setUpDialogs() {
  for (const button of all("[data-opens]")) {
    button.addEventListener("click", () => openDialog(button.dataset.opens ?? ""));
  }
  for (const button of all("[data-closes]")) button.addEventListener("click", closeDialogs);
  for (const dialog of all("dialog")) {
    dialog.addEventListener("click", ({ target, clientX, clientY }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const outside = clientX < left || clientX > right || clientY < top || clientY > bottom;
      // A drag that only ends outside, as when selecting text, is no click on the backdrop.
      if (target === dialog && outside && getSelection()?.type !== "Range") closeDialogs();
    });
    dialog.addEventListener("close", () => {
      if (openDialogs().length) return;
      if (pausedHere && currentMode() === "play") resume();
      pausedHere = false;
      focusBoard();
    });
  }
}
