// The IndexedDB database. docs/storage.md describes its stores.

import { openDB } from "idb";
import { endTrouble, reportTrouble } from "./trouble.js";

/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */

const VERSION = 2;
const STORES = ["games", "summaries", "unfinished", "moves", "times", "seen", "cache"];
const PATIENCE_MS = 10_000;
// Asking again at once cannot help with these.
const LASTING_FAILURES = ["QuotaExceededError", "VersionError", "TimeoutError", "BlockedError"];

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let connection = null;
/** Whether a tab of an older release has the database open, which holds up the upgrade. */
let isBlocked = false;

function connect() {
  connection ??= openDB("minesweeper", VERSION, {
    // It only adds stores, so it is quick, and the browser makes all of it or none.
    upgrade(database) {
      isBlocked = false;
      endTrouble();
      const missing = STORES.filter((name) => !database.objectStoreNames.contains(name));
      for (const name of missing) database.createObjectStore(name);
    },
    blocked() {
      isBlocked = true;
      reportTrouble(silence());
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

const silence = () => new DOMException("No answer.", isBlocked ? "BlockedError" : "TimeoutError");

/**
 * Makes all of the changes or none. The work may await the transaction's requests and nothing else,
 * since a transaction ends as soon as it is idle. It may be run twice.
 * @template Result
 * @param {(transaction: Transaction) => Promise<Result>} work
 */
export const change = (work) => withReconnection("readwrite", work);

/**
 * Like `change`, but it only reads.
 * @template Result
 * @param {(transaction: Transaction) => Promise<Result>} work
 */
export const look = (work) => withReconnection("readonly", work);

/**
 * A phone may close the connection without a word, which shows only when it is next used.
 * @template Result
 * @param {"readonly" | "readwrite"} mode
 * @param {(transaction: Transaction) => Promise<Result>} work
 */
function withReconnection(mode, work) {
  return transact(mode, work).catch((error) => {
    if (LASTING_FAILURES.includes(error?.name)) throw error;
    return transact(mode, work);
  });
}

/**
 * @template Result
 * @param {"readonly" | "readwrite"} mode
 * @param {(transaction: Transaction) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function transact(mode, work) {
  /** @type {Transaction | undefined} */
  let transaction;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, reject) => {
    timer = setTimeout(() => reject(silence()), PATIENCE_MS);
  });
  try {
    const database = await Promise.race([connect(), tooLate]);
    transaction = /** @type {Transaction} */ (database.transaction(STORES, mode));
    const { done } = transaction;
    done.catch(() => {}); // It is reported below, even if the work throws first.
    const [result] = await Promise.race([Promise.all([work(transaction), done]), tooLate]);
    return result;
  } catch (error) {
    // Each request of a failed transaction says only that it was aborted.
    const cause = transaction?.error ?? error;
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    disconnect();
    throw cause;
  } finally {
    clearTimeout(timer);
  }
}
