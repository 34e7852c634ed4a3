// Offline play, and taking a new release only between games.

import { onView, ready, view } from "../engine/engine.js";
import { byId } from "../ui/dom.js";

// Every tab holds this lock, shared, while it has a game under way.
const GAME_LOCK = `minesweeper:game:${new URL("..", import.meta.url)}`;

export class Updates {
  #reload;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** @type {(() => void) | null} */
  #releaseLock = null;
  /** @type {Promise<unknown> | undefined} */
  #lockReleased;
  /** Whether a newer release has taken over, so that this page's own files may be gone. */
  #isOutdated = false;

  /** @param {() => void} reload */
  constructor(reload) {
    this.#reload = reload;
    onView("screen", ({ isUnderWay }) => this.#hold(isUnderWay));
    // A page in the back/forward cache must not hold up the other tabs.
    addEventListener("pagehide", () => this.#hold(false));
    addEventListener("pageshow", () => this.#hold(Boolean(view.screen?.isUnderWay)));
    this.#register();
  }

  async #register() {
    const workers = navigator.serviceWorker;
    if (!workers) return; // There are none over plain http from another computer.
    let isControlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", async () => {
      const wasControlled = isControlled;
      isControlled = true;
      // Even a first visit may have been given another release's page, or a wrong file.
      this.#isOutdated = wasControlled || hasFailed() || !(await caches.match(import.meta.url));
      this.take();
    });
    // On a first visit, installing would compete with the game for the network. But a reload may be
    // for a wrong file that the browser has kept, and installing replaces that.
    if (!isControlled && !isReload()) await ready();
    await this.#install();
    document.addEventListener("visibilitychange", async () => {
      if (document.hidden) return;
      await this.#install(); // A first install that fails leaves nothing to update.
      this.#registration?.update().catch(() => {}); // Offline, there is no news.
    });
    this.take();
  }

  async #install() {
    try {
      this.#registration = await navigator.serviceWorker.register("sw.js");
    } catch (error) {
      console.warn("The game will not be available offline.", error);
    }
  }

  /**
   * Moves to a newer release, but only on a blank board. If one has taken over, the page reloads.
   * If one is waiting, it is told to take over, unless some tab has a game under way.
   */
  async take() {
    if (this.#isOutdated && view.screen?.isIdle) return this.#reload();
    if (!this.#registration?.waiting) return;
    if (!this.#releaseLock) await this.#lockReleased;
    await navigator.locks.request(GAME_LOCK, { ifAvailable: true }, (lock) => {
      if (lock && view.screen?.isIdle) this.#registration?.waiting?.postMessage("activate");
    });
  }

  /** @param {boolean} isUnderWay */
  #hold(isUnderWay) {
    if (isUnderWay && !this.#releaseLock) {
      const released = new Promise((resolve) => {
        this.#releaseLock = () => resolve(null);
      });
      this.#lockReleased = navigator.locks?.request(GAME_LOCK, { mode: "shared" }, () => released);
    } else if (!isUnderWay) {
      this.#releaseLock?.();
      this.#releaseLock = null;
    }
  }
}

const hasFailed = () => !byId("failure").hidden;

function isReload() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type === "reload";
}
