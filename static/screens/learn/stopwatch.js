// The time for which a puzzle could be seen. It stands still in a hidden tab and behind a dialog.

export class Stopwatch {
  #banked = 0;
  /** When it last started, or null while it stands still. @type {number | null} */
  #since = performance.now();

  /** @param {import("../../ui/dialogs.js").Dialogs} dialogs */
  constructor(dialogs) {
    const follow = (/** @type {boolean} */ isCovered) => {
      this.#banked = this.now;
      this.#since = isCovered || document.hidden ? null : performance.now();
    };
    dialogs.addEventListener("open", () => follow(true));
    dialogs.addEventListener("close", () => follow(false));
    document.addEventListener("visibilitychange", () => follow(dialogs.isOpen));
  }

  get now() {
    return this.#banked + (this.#since === null ? 0 : performance.now() - this.#since);
  }
}
