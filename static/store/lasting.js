// Asking the browser not to clear our data when it is short of room.

import { read, write } from "./web-storage.js";

const WEEK_MS = 7 * 86_400_000;
let askedThisVisit = false;

/**
 * Call after a win. A browser that has said no may say yes once the site is used more, so this asks
 * again. Firefox shows the player a prompt, so this asks at most once a visit, and only after a new
 * best time or a week's wait.
 * @param {boolean} isNewBest
 */
export async function askForLastingStorage(isNewBest) {
  const isDue = isNewBest || Date.now() - Number(read("asked-to-persist")) > WEEK_MS;
  if (askedThisVisit || !isDue || !navigator.storage?.persist) return;
  askedThisVisit = true;
  write("asked-to-persist", Date.now());
  await navigator.storage.persist().catch(() => {});
}
