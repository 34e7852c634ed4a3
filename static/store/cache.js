// What is kept beside the history only for speed: each category's best time, so that the end of a
// game need not read the history, and the summaries packed into pages, which are far quicker to
// read. Any transaction that changes the history either brings the cache up to date or drops it.

import { engine } from "../engine/engine.js";
import { change, look } from "./connection.js";

/** @typedef {import("./connection.js").Transaction} Transaction */
/** @typedef {import("./types.js").Bests} Bests */

/**
 * @typedef {object} Contents
 * @property {Bests} bests
 * @property {number} counted the games that have a sound summary in the pages
 * @property {number} damaged the games that cannot be read at all
 * @property {number} pages
 * @property {number} packed how many of them were packed together; the rest have one summary each
 */

const CONTENTS = "contents";
const pageNumbers = () => IDBKeyRange.bound(0, Infinity);
// Each game that ends adds a page of its own. After so many, they are packed again.
const MOST_SINGLES = 500;

/** @param {Transaction} transaction */
export const dropCache = (transaction) => transaction.objectStore("cache").clear();

/** @returns {Promise<{contents: Contents, pages: string[]} | null>} */
export const readCache = () =>
  look(async (transaction) => {
    const store = transaction.objectStore("cache");
    const [contents, pages] = await Promise.all([store.get(CONTENTS), store.getAll(pageNumbers())]);
    const isUsable =
      contents?.pages === pages.length && pages.length - contents.packed <= MOST_SINGLES;
    if (!isUsable) return null;
    const singles = pages.splice(contents.packed);
    return { contents, pages: [...pages.map(String), singles.join("\n")] };
  });

/**
 * For a game that has just ended, and has no other copy.
 * @type {(transaction: Transaction, summary: string) => Promise<Bests | null>}
 */
export async function addToCache(transaction, summary) {
  const store = transaction.objectStore("cache");
  /** @type {Contents | undefined} */
  const contents = await store.get(CONTENTS);
  const bests = contents?.bests ? engine("keeping.bests_after", contents.bests, summary) : null;
  if (!contents || !bests) return dropCache(transaction).then(() => null);
  const { counted, pages } = contents;
  await Promise.all([
    store.put(summary, pages),
    store.put({ ...contents, bests, counted: counted + 1, pages: pages + 1 }, CONTENTS),
  ]);
  return bests;
}

/**
 * Call this before reading the history. It leaves a ticket in the cache's place, which any change
 * meanwhile will drop, so a history that has moved on is never cached.
 * @returns {Promise<(contents: Omit<Contents, "pages" | "packed">, pages: string[]) => Promise<void>>} fills it
 */
export async function reserveCache() {
  const ticket = Math.random();
  const goWithout = () => {}; // It only makes things quicker.
  await change((transaction) =>
    Promise.all([
      dropCache(transaction),
      transaction.objectStore("cache").put({ ticket }, CONTENTS),
    ]),
  ).catch(goWithout);
  return (contents, pages) =>
    change(async (transaction) => {
      const store = transaction.objectStore("cache");
      if ((await store.get(CONTENTS))?.ticket !== ticket) return;
      await Promise.all([
        ...pages.map((page, number) => store.put(page, number)),
        store.put({ ...contents, pages: pages.length, packed: pages.length }, CONTENTS),
      ]);
    }).catch(goWithout);
}
