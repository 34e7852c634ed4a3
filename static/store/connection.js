// IndexedDB. docs/storage.md describes the databases and their stores.

import { openDB } from "idb";
import { endTrouble, reportTrouble } from "./trouble.js";

/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */
/** @typedef {<Result>(work: (transaction: Transaction) => Promise<Result>) => Promise<Result>} Access */

const PATIENCE_MS = 10_000;
// Asking again at once cannot help with these.
const LASTING_FAILURES = ["QuotaExceededError", "VersionError", "TimeoutError", "BlockedError"];

/** It is opened when it is first used. */
export class Database {
  #name;
  #version;
  #stores;
  /** @type {Promise<import("idb").IDBPDatabase> | null} */
  #connection = null;
  /** Whether a tab of an older release has the database open, which holds up the upgrade. */
  #isBlocked = false;

  /**
   * @param {string} name
   * @param {number} version
   * @param {string[]} stores
   */
  constructor(name, version, stores) {
    this.#name = name;
    this.#version = version;
    this.#stores = stores;
  }

  /**
   * Makes all of the changes or none. The work may await the transaction's requests and nothing
   * else, since a transaction ends as soon as it is idle. It may be run twice.
   * @type {Access}
   */
  change = (work) => this.#withReconnection("readwrite", work);

  /** Like `change`, but it only reads. @type {Access} */
  look = (work) => this.#withReconnection("readonly", work);

  #connect() {
    this.#connection ??= openDB(this.#name, this.#version, {
      // It only adds stores, so it is quick, and the browser makes all of it or none.
      upgrade: (database) => {
        if (this.#isBlocked) endTrouble();
        this.#isBlocked = false;
        const missing = this.#stores.filter((name) => !database.objectStoreNames.contains(name));
        for (const name of missing) database.createObjectStore(name);
      },
      blocked: () => {
        this.#isBlocked = true;
        reportTrouble(this.#silence());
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

  #silence() {
    return new DOMException("No answer.", this.#isBlocked ? "BlockedError" : "TimeoutError");
  }

  /**
   * A phone may close the connection without a word, which shows only when it is next used.
   * @template Result
   * @param {"readonly" | "readwrite"} mode
   * @param {(transaction: Transaction) => Promise<Result>} work
   */
  #withReconnection(mode, work) {
    return this.#transact(mode, work).catch((error) => {
      if (LASTING_FAILURES.includes(error?.name)) throw error;
      return this.#transact(mode, work);
    });
  }

  /**
   * @template Result
   * @param {"readonly" | "readwrite"} mode
   * @param {(transaction: Transaction) => Promise<Result>} work
   * @returns {Promise<Result>}
   */
  async #transact(mode, work) {
    /** @type {Transaction | undefined} */
    let transaction;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    /** @type {Promise<never>} */
    const tooLate = new Promise((_, reject) => {
      timer = setTimeout(() => reject(this.#silence()), PATIENCE_MS);
    });
    try {
      const database = await Promise.race([this.#connect(), tooLate]);
      transaction = /** @type {Transaction} */ (database.transaction(this.#stores, mode));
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
      this.#disconnect();
      throw cause;
    } finally {
      clearTimeout(timer);
    }
  }
}

const GAME_STORES = ["games", "summaries", "unfinished", "moves", "times", "seen", "cache"];
export const { change, look } = new Database("minesweeper", 2, GAME_STORES);
