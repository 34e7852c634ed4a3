// Small values in the browser's synchronous stores, which may be missing, full or damaged.

// Other sites may share this storage, as all of one owner's sites on GitHub Pages do.
const PREFIX = "minesweeper:";

/** @typedef {"localStorage" | "sessionStorage"} StoreName */

/** What the browser would not keep still lasts for the visit. @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @param {StoreName} store
 * @returns {any} null if there is nothing readable
 */
export function read(key, store = "localStorage") {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(window[store].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null removes it
 * @param {StoreName} store
 * @returns {boolean} whether the browser kept it
 */
export function write(key, value, store = "localStorage") {
  try {
    if (value === null) window[store].removeItem(PREFIX + key);
    else window[store].setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, structuredClone(value));
    return false;
  }
}

/**
 * The keys in localStorage that begin with `start`, each with that beginning cut off.
 * @param {string} start
 */
export function keys(start) {
  const names = [...unsaved.keys()].map((key) => PREFIX + key);
  try {
    names.push(...Object.keys(localStorage));
  } catch {
    // Without localStorage, only the unsaved values exist.
  }
  const front = PREFIX + start;
  return [...new Set(names)]
    .filter((name) => name.startsWith(front) && unsaved.get(name.slice(PREFIX.length)) !== null)
    .map((name) => name.slice(front.length));
}
