// IndexedDB, as keys and transactions. Python says what to read and write.

import { openDB } from "idb";

/** @import { Operation } from "../engine/app.js" */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], IDBTransactionMode>} Transaction */

const PATIENCE_MS = 10_000;
// Asking again at once cannot help with these.
const LASTING_FAILURES = ["QuotaExceededError", "VersionError", "TimeoutError", "BlockedError"];
const WRITES = ["put", "delete", "clear"];

export class Database {
  #name;
  #onBlocked;
  /** @type {Promise<import("idb").IDBPDatabase> | null} */
  #connection = null;
  #isBlocked = false;

  /**
   * @param {string} name
   * @param {(isBlocked: boolean) => void} onBlocked a tab of an older release can hold up an upgrade
   */
  constructor(name, onBlocked) {
    this.#name = name;
    this.#onBlocked = onBlocked;
  }

  /**
   * Does all of the operations, or none if a check does not find what it must.
   * @type {(checks: [Operation, unknown][], operations: Operation[]) => Promise<unknown[] | null>}
   */
  transact(checks, operations) {
    // A phone may close the connection without a word, which shows only when it is next used.
    return this.#attempt(checks, operations).catch((error) => {
      if (LASTING_FAILURES.includes(error?.name)) throw error;
      return this.#attempt(checks, operations);
    });
  }

  connect() {
    const [version, stores] = RULES.databases[this.#name];
    this.#connection ??= openDB(this.#name, version, {
      // It only adds stores, so it is quick, and the browser makes all of it or none.
      upgrade: (database) => {
        if (this.#isBlocked) this.#onBlocked(false);
        this.#isBlocked = false;
        const missing = stores.filter((name) => !database.objectStoreNames.contains(name));
        for (const name of missing) database.createObjectStore(name);
      },
      blocked: () => {
        this.#isBlocked = true;
        this.#onBlocked(true);
      },
      blocking: () => this.#disconnect(),
      terminated: () => this.#disconnect(),
    });
    return this.#connection;
  }

  #disconnect() {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = null;
  }

  /** @type {Database["transact"]} */
  async #attempt(checks, operations) {
    /** @type {Transaction | undefined} */
    let transaction;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    /** @type {Promise<never>} */
    const tooLate = new Promise((_, reject) => {
      const name = () => (this.#isBlocked ? "BlockedError" : "TimeoutError");
      timer = setTimeout(() => reject(new DOMException("No answer.", name())), PATIENCE_MS);
    });
    try {
      const database = await Promise.race([this.connect(), tooLate]);
      const writes = operations.some(([, method]) => WRITES.includes(method));
      const [, stores] = RULES.databases[this.#name];
      transaction = database.transaction(stores, writes ? "readwrite" : "readonly");
      const working = Promise.all([runIf(transaction, checks, operations), transaction.done]);
      return (await Promise.race([working, tooLate]))[0];
    } catch (error) {
      // Each request of a failed transaction says only that it was aborted.
      const cause = transaction?.error ?? error;
      try {
        transaction?.abort();
      } catch {
        // It has ended already.
      }
      this.#disconnect();
      throw cause;
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @type {(transaction: Transaction, checks: [Operation, unknown][], operations: Operation[]) => Promise<unknown[] | null>} */
async function runIf(transaction, checks, operations) {
  /** @type {(operation: Operation) => Promise<unknown>} */
  const run = async ([store, method, [first, ...rest]]) => {
    const isRange = method !== "put" && first?.lower !== undefined;
    const key = isRange ? IDBKeyRange.bound(first.lower, first.upper) : first;
    return /** @type {any} */ (transaction.objectStore(store))[method](key, ...rest);
  };
  const found = await Promise.all(checks.map(([operation]) => run(operation)));
  const isAsExpected = JSON.stringify(found) === JSON.stringify(checks.map(([, value]) => value));
  return isAsExpected ? Promise.all(operations.map(run)) : null;
}
