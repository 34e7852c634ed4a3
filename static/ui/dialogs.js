// Opens and closes the dialogs, one at a time.

import { all, byId, onClick } from "./dom.js";

/** Sends `open` just before one opens, and `close` once none is left. */
export class Dialogs extends EventTarget {
  constructor() {
    super();
    onClick("[data-opens]", (button) => this.open(button.dataset.opens ?? ""));
    onClick("[data-closes]", () => this.close());
    document.addEventListener("click", (event) => isOnBackdrop(event) && this.close());
    // A dialog's `close` event does not bubble, so it is caught on its way down.
    const announce = () => this.isOpen || this.dispatchEvent(new Event("close"));
    document.addEventListener("close", announce, true);
  }

  get isOpen() {
    return openDialogs().length > 0;
  }

  /** @param {string} id */
  open(id) {
    this.dispatchEvent(new Event("open"));
    // The others close last. A moment with no dialog open would restyle the whole page twice.
    const others = openDialogs().filter((dialog) => dialog.id !== id);
    /** @type {HTMLDialogElement} */ (byId(id)).showModal();
    for (const dialog of others) dialog.close();
  }

  close() {
    for (const dialog of openDialogs()) dialog.close();
  }
}

const openDialogs = () => /** @type {HTMLDialogElement[]} */ (all("dialog[open]"));

/** @param {MouseEvent} event */
function isOnBackdrop({ target, clientX, clientY }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
  // A drag that only ends outside, as when selecting text, is no click on the backdrop.
  return isOutside && getSelection()?.type !== "Range";
}
