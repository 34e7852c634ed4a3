// Saves the live game after each move, off the click's path. The copy held here also outlives
// a dead interpreter.

import { engine, isReady } from "../engine/engine.js";
import { today } from "../i18n/format.js";
import { claim } from "../store/claims.js";
import { noteSighting, oweGame, payLater, payOwed } from "../store/owed.js";
import { isInTrouble } from "../store/trouble.js";
import { write } from "../store/web-storage.js";
import { discardLiveGame, familyName, keepLiveGame } from "../store/writing.js";

/** @typedef {import("../engine/types.js").State} State */
/** @typedef {import("../store/types.js").Unfinished} Unfinished */
/** @typedef {import("../store/types.js").Kept} Kept */
/** @typedef {import("../store/claims.js").Release} Release */

// The clock is saved this often between moves, so that a crash gives back under a second.
const CLOCK_SAVE_MS = 500;

/** Sends `behind`, with the further copy's id, if the live game was played on somewhere else. */
export const journalEvents = new EventTarget();

/** The journals with a write under way. @type {Set<Journal>} */
const writing = new Set();

/** For a page that may be about to close, and cannot wait for the database. */
export function oweUnsettled() {
  for (const journal of writing) journal.owe();
}

export const allSettled = () => Promise.all([...writing].map((journal) => journal.settled));

export class Journal {
  /** Its name among the owed games. */
  #name = String(Math.random());
  /** @type {State | null} */
  #state = null;
  #events = 0;
  #headIsFinal = false;
  /** @type {import("../store/types.js").Finished | null} */
  #finished = null;
  isClosed = false;
  #isSaveDue = false;
  #isWriteDue = false;
  #isOwed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {import("../store/writing.js").LastWrite | null} */
  #lastWrite;
  /** @type {Promise<Release | null> | null} */
  #claim;
  /** The outcome of the latest write, or null if that is owed. @type {Promise<Kept | null>} */
  settled = Promise.resolve(null);

  /**
   * @param {Unfinished} game with no head if it is a new one
   * @param {Release | undefined} release lets go of a claim that is already held
   */
  constructor(game, release) {
    const events = game.moves.flatMap((piece) => JSON.parse(piece));
    this.#events = events.length;
    /** @type {Unfinished} */
    this.game = { ...game, aside: false, moves: events.length ? [JSON.stringify(events)] : [] };
    this.#lastWrite = "stamp" in game ? { stamp: game.stamp, pieces: 0 } : null;
    this.#claim = release ? Promise.resolve(release) : claim(game.id);
    write("current-game", game.id, "sessionStorage");
  }

  /** Whether there is an unfinished game here to come back to. */
  get isOpen() {
    return Boolean(this.game.head) && !this.#finished && !this.isClosed;
  }

  /** @param {State} state */
  saveSoon(state) {
    this.#state = state;
    if (this.#isSaveDue) return;
    this.#isSaveDue = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save());
  }

  save() {
    const state = this.#state;
    clearTimeout(this.#timer);
    this.#isSaveDue = false;
    if (!state || state.order || !isReady() || this.#finished || this.isClosed) return;
    if (state.result) this.#saveEnd();
    else if (!state.blank || this.game.head) this.#saveMoves(state.size);
    if (state.status === "playing") this.#timer = setTimeout(() => this.save(), CLOCK_SAVE_MS);
  }

  /** Writes the game again, and so learns whether the store has a further copy. */
  check() {
    this.save();
    if (this.isOpen) this.#writeSoon();
  }

  /**
   * Stops following the game.
   * @param {"keep" | "discard" | "as-stored"} fate of an unfinished one: set aside in the history,
   *   deleted, or left as it is stored
   */
  async close(fate) {
    this.save();
    const wasOpen = this.isOpen;
    this.isClosed = true;
    if (wasOpen && fate === "keep") {
      this.game.aside = true;
      this.#writeSoon();
    }
    await this.settled;
    if (wasOpen && fate === "discard") {
      oweGame(this.#name, null);
      // At worst, a game that was never begun comes back.
      await discardLiveGame(this.game.id, this.#lastWrite).catch(() => {});
    }
    await this.release();
  }

  async release() {
    const claimed = this.#claim;
    this.#claim = null;
    await (await claimed)?.();
  }

  /** @returns {Promise<boolean>} false if another tab has taken the game since `release` */
  async reclaim() {
    this.#claim ??= claim(this.game.id);
    return Boolean(await this.#claim);
  }

  owe() {
    const { stamp: _, ...game } = this.game;
    oweGame(this.#name, this.#finished ?? game);
    this.#isOwed = true;
  }

  /** @param {string} size */
  #saveMoves(size) {
    const request = [performance.now(), today(), this.#events, !this.#headIsFinal];
    const { head, started, moves, events, clock, dailyBegun } = engine(
      "saving.unsaved",
      ...request,
    );
    const { game } = this;
    if (!head && events === this.#events && clock === game.clock) return;
    if (events > this.#events) game.moves.push(moves);
    [this.#events, this.#headIsFinal] = [events, started];
    Object.assign(game, { head: head ?? game.head, size, clock, date: Date.now() });
    if (dailyBegun) noteSighting(dailyBegun, familyName(game.id));
    this.#writeSoon();
  }

  #saveEnd() {
    const { game, dailyBegun } = engine("saving.finished", this.game.id, Date.now(), today());
    this.#finished = game;
    if (dailyBegun) noteSighting(dailyBegun, familyName(game.id));
    this.#writeSoon();
  }

  /** One write at a time. Each takes in all that has happened by the time it begins. */
  #writeSoon() {
    if (this.#isWriteDue) return;
    this.#isWriteDue = true;
    writing.add(this);
    this.settled = this.settled.then(() => this.#write());
  }

  async #write() {
    this.#isWriteDue = false;
    const { id, moves } = this.game;
    const game = this.#finished ? { ...this.#finished, id } : { ...this.game, moves: [...moves] };
    const pieces = moves.length;
    const kept = await keepLiveGame(game, this.#lastWrite).catch((error) => {
      this.owe();
      payLater(error);
      return null;
    });
    if (!this.#isWriteDue) writing.delete(this);
    if (kept) this.#afterWrite(kept, pieces);
    return kept;
  }

  /** @type {(kept: Kept, pieces: number) => void} */
  #afterWrite({ outcome, id, stamp }, pieces) {
    if (this.#isOwed && !this.#isWriteDue) {
      oweGame(this.#name, null);
      this.#isOwed = false;
    }
    if (isInTrouble()) payOwed();
    if (stamp) {
      this.#lastWrite = { stamp, pieces };
      this.game.stamp = stamp;
      if (id !== this.game.id) this.#rename(id);
    }
    // A move made meanwhile may have made this copy a game of its own.
    if (outcome === "behind" && this.isOpen && !this.#isSaveDue && !this.#isWriteDue) {
      journalEvents.dispatchEvent(new CustomEvent("behind", { detail: id }));
    }
  }

  /** Another copy of the game has its old id. @param {string} id */
  #rename(id) {
    this.game.id = id;
    if (this.isClosed || !this.#claim) return;
    this.release();
    this.reclaim();
    write("current-game", id, "sessionStorage");
  }
}
