// A cache of each category's best time, so that the end of a game need not read the whole history.
// Any transaction that changes the history either brings it up to date or drops it.

import { change } from "./connection.js";

/** @typedef {import("./connection.js").Transaction} Transaction */
/** @typedef {import("./types.js").Bests} Bests */

const KEY = "bests";

/** @param {Transaction} transaction */
export const dropBests = (transaction) => transaction.objectStore("cache").delete(KEY);

/** @type {(transaction: Transaction, bests: Bests) => Promise<unknown>} */
export const putBests = (transaction, bests) =>
  transaction.objectStore("cache").put({ bests }, KEY);

/** Reads the cache and drops it. @type {(transaction: Transaction) => Promise<Bests | undefined>} */
export async function takeBests(transaction) {
  const reading = transaction.objectStore("cache").get(KEY);
  const [cached] = await Promise.all([reading, dropBests(transaction)]);
  return cached?.bests;
}

/**
 * Call this before reading the history. It leaves a ticket in the cache's place, which any change
 * meanwhile will drop, so times from a history that has moved on are never cached.
 * @returns {Promise<(bests: Bests) => Promise<unknown>>} fills the cache
 */
export async function reserveBests() {
  const ticket = Math.random();
  const withoutCache = () => {}; // It only makes things quicker.
  const reserve = (/** @type {Transaction} */ transaction) =>
    transaction.objectStore("cache").put({ ticket }, KEY);
  await change(reserve).catch(withoutCache);
  return (bests) =>
    change(async (transaction) => {
      const cached = await transaction.objectStore("cache").get(KEY);
      if (cached?.ticket === ticket) await putBests(transaction, bests);
    }).catch(withoutCache);
}
