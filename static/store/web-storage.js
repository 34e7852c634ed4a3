// The browser's synchronous stores, which may be missing, full or damaged.

// Other sites may share this storage, as all of one owner's sites on GitHub Pages do.
const PREFIX = "minesweeper:";

/** Python is handed these, and calls `read`, `write` and `names`. An empty text is no value. */
class TextStore {
  #name;
  /** What the browser would not keep still lasts for the visit. @type {Map<string, string>} */
  #unsaved = new Map();

  /** @param {"localStorage" | "sessionStorage"} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {string} key */
  read(key) {
    return this.#unsaved.get(key) ?? orElse("", () => window[this.#name].getItem(PREFIX + key));
  }

  /** @type {(key: string, text: string) => boolean} whether the browser has kept the change */
  write(key, text) {
    this.#unsaved.set(key, text);
    return orElse(false, () => {
      if (text) window[this.#name].setItem(PREFIX + key, text);
      else window[this.#name].removeItem(PREFIX + key);
      return this.#unsaved.delete(key);
    });
  }

  names() {
    const stored = orElse([], () => Object.keys(window[this.#name]));
    const ours = stored.filter((key) => key.startsWith(PREFIX));
    const names = new Set([
      ...ours.map((key) => key.slice(PREFIX.length)),
      ...this.#unsaved.keys(),
    ]);
    return JSON.stringify([...names].filter((key) => this.#unsaved.get(key) !== ""));
  }

  /** @type {(key: string) => any} null if there is nothing readable */
  value(key) {
    return orElse(null, () => JSON.parse(this.read(key)));
  }
}

export const local = new TextStore("localStorage");
export const session = new TextStore("sessionStorage");

/** @type {<Value>(fallback: Value, work: () => Value | null) => Value} */
function orElse(fallback, work) {
  try {
    return work() ?? fallback;
  } catch {
    return fallback;
  }
}
