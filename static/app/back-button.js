// Has the browser's Back close one thing at a time: a dialog, then a screen, then the list that the
// screen was picked from. Each of those has an entry in the browser's history. An entry that is left
// over once its thing has closed is used again, or passed over, or dropped.

import { isReady, onView, send, view } from "../engine/engine.js";
import { linkText, showLink } from "../ui/link.js";

// A dialog often closes just before a screen opens, which can then have its entry.
const LINGER_MS = 400;

export class BackButton {
  #dialogs;
  /** How many of the page's own entries lie behind the current one. */
  #depth = 0;
  /** Whether the tab's history has no page before this one, as in an installed app. */
  #isFirstPage = history.state?.isFirstPage ?? history.length === 1;
  /** Whether the next `popstate` comes from dropping an entry, and not from the player. */
  #isDropping = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lingering;

  /** @param {import("../ui/dialogs.js").Dialogs} dialogs */
  constructor(dialogs) {
    this.#dialogs = dialogs;
    history.scrollRestoration = "manual"; // Dropping an entry must not move the page.
    this.#markEntry(history.state?.depth ?? 0);
    const keepInStep = () => queueMicrotask(() => this.#keepInStep());
    onView("screen", keepInStep);
    dialogs.addEventListener("open", keepInStep);
    dialogs.addEventListener("close", keepInStep);
    addEventListener("popstate", () => {
      this.#follow();
      keepInStep();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.#markEntry(history.state?.depth ?? 0);
      keepInStep();
    });
  }

  get #layers() {
    return Number(this.#dialogs.isOpen) + (view.screen?.depth ?? 0);
  }

  #keepInStep() {
    clearTimeout(this.#lingering);
    if (!isReady() || this.#isDropping) return;
    const layers = this.#layers;
    // These come with the click that opened something. An entry that is pushed in answer to Back
    // would have Chromium skip the whole page.
    while (this.#depth < layers) history.pushState({ ...history.state, depth: ++this.#depth }, "");
    // Dropping an entry can cut off a reload. So it is done only where Back could not be passed on.
    if (layers === this.#depth || !this.#isFirstPage) return;
    this.#lingering = setTimeout(() => {
      this.#isDropping = true;
      history.go(layers - this.#depth);
    }, LINGER_MS);
  }

  #follow() {
    const [left, reached] = [this.#depth, history.state?.depth];
    // A pasted link makes an entry of its own, unless it was in the address already.
    if (reached === undefined) {
      return this.#markEntry(linkText() === view.screen?.link ? left : left + 1);
    }
    const isOurs = this.#isDropping;
    this.#isDropping = false;
    this.#depth = reached;
    // Forward may reach a replay's link, which is followed like any other.
    if (!isReady() || (!isOurs && reached > left)) return;
    if (!isOurs) this.#close(left - reached);
    showLink(view.screen?.link);
  }

  /** @param {number} count */
  #close(count) {
    // With nothing open, the entry was left over, and the player means to leave the page.
    if (!this.#layers) return history.go(-this.#depth - 1);
    for (let closed = 0; closed < count; closed++) {
      if (this.#dialogs.isOpen) this.#dialogs.close();
      else send("press", "close");
    }
  }

  /** @param {number} depth */
  #markEntry(depth) {
    this.#depth = depth;
    this.#isDropping = false;
    history.replaceState({ depth, isFirstPage: this.#isFirstPage }, "");
  }
}
