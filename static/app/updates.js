// Offline play, and taking a new release only between games.

// Every tab holds this lock, shared, while it has a game under way.
const GAME_LOCK = `minesweeper:game:${new URL("..", import.meta.url)}`;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(() => void) | null} */
let releaseLock = null;
/** @type {Promise<unknown> | undefined} */
let lockReleased;
/** A newer release controls this page, whose own files may be gone. */
let outdated = false;
let isIdle = () => false;
let reload = () => {};

/**
 * @param {object} page
 * @param {() => boolean} page.isIdle whether a reload now would lose nothing
 * @param {() => void} page.reload
 * @param {Promise<unknown>} page.loaded
 */
export async function keepUpToDate(page) {
  const workers = navigator.serviceWorker;
  if (!workers) return; // Plain http to another computer has none.
  ({ isIdle, reload } = page);
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    takeUpdate();
  });
  // On a first visit, installing would compete with the game for the network.
  if (!controlled) await page.loaded;
  try {
    registration = await workers.register("sw.js");
  } catch (error) {
    return console.warn("The game will not be available offline.", error);
  }
  takeUpdate();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {}); // Offline, there is no news.
  });
}

/** Call between games. Does nothing unless a release waits and no tab is playing. */
export async function takeUpdate() {
  if (outdated && isIdle()) return reload();
  if (!registration?.waiting) return;
  if (!releaseLock) await lockReleased;
  await navigator.locks.request(GAME_LOCK, { ifAvailable: true }, (lock) => {
    if (lock && isIdle()) registration?.waiting?.postMessage("activate");
  });
}

/** @param {boolean} underWay */
export function holdUpdates(underWay) {
  if (underWay && !releaseLock) {
    const released = new Promise((resolve) => {
      releaseLock = () => resolve(null);
    });
    lockReleased = navigator.locks?.request(GAME_LOCK, { mode: "shared" }, () => released);
  } else if (!underWay) {
    releaseLock?.();
    releaseLock = null;
  }
}
