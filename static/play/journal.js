// Saves the live game after each move, off the click's path. The copy held here also outlives
// a dead interpreter and a store that refuses.

import { engine, isReady } from "../engine/engine.js";
import { claim } from "../store/claims.js";
import { deleteGame, saveFinished, saveUnfinished } from "../store/database.js";
import { read, write } from "../store/web-storage.js";

/** @typedef {import("../engine/types.js").State} State */
/** @typedef {import("../store/database.js").Unfinished & {moves: string[]}} SavedGame */

/** Finished games that the store refused, to be offered again with the next. @type {import("../store/database.js").Finished[]} */
export const unstored = [];

export class Journal {
  #events = 0;
  #hasLayout = false;
  #stored = 0;
  #finished = false;
  /** The state that is still to be saved. @type {State | null} */
  #due = null;
  #claimed;
  /** Settles once the latest save has. @type {Promise<unknown>} */
  settled = Promise.resolve();

  /**
   * @param {SavedGame} game
   * @param {(() => void) | undefined} release lets go of a claim that is already held
   */
  constructor(game, release) {
    this.game = { ...game, aside: false };
    this.#claimed = release ? Promise.resolve(release) : claim(game.id);
    this.#events = game.moves.reduce((count, text) => count + JSON.parse(text).length, 0);
    write("current-game", game.id, "sessionStorage");
  }

  /** Whether there is an unfinished game here to come back to. */
  get isOpen() {
    return Boolean(this.game.head) && !this.#finished;
  }

  /** @param {State} state */
  saveSoon(state) {
    if (!this.#due) setTimeout(() => this.save());
    this.#due = state;
  }

  save() {
    const state = this.#due;
    this.#due = null;
    if (!state || !isReady() || this.#finished || state.order) return;
    if (state.result) return this.#finish();
    if (state.blank && !this.game.head) return;
    const { head, hasLayout, moves, events } = engine(
      "saving.unsaved",
      this.#events,
      !this.#hasLayout,
    );
    if (!head && events === this.#events) return;
    [this.#events, this.#hasLayout] = [events, hasLayout];
    Object.assign(this.game, { head: head ?? this.game.head, size: state.size, date: Date.now() });
    this.game.moves.push(moves);
    this.#store();
  }

  /**
   * Stops following the game.
   * @param {boolean} keep whether an unfinished game is kept, to be taken up from the history
   */
  close(keep) {
    this.save();
    if (this.isOpen) {
      this.game.aside = true;
      if (keep) this.#store();
      else this.settled = deleteGame(this.game.id);
    }
    this.#finished = true;
    return this.release();
  }

  async release() {
    await this.settled;
    (await this.#claimed)?.();
  }

  #store() {
    const { moves, ...game } = this.game;
    const pieces = moves.length;
    this.settled = saveUnfinished(game, moves, this.#stored).then((saved) => {
      if (saved) this.#stored = pieces;
    });
  }

  #finish() {
    const games = [...unstored.splice(0), engine("saving.finished", this.game.id, Date.now())];
    this.#finished = true;
    this.settled = saveFinished(games).then((saved) => saved || unstored.push(...games));
  }
}

/** Firefox asks the player, so this waits for something worth keeping, and happens once. */
export function askForLastingStorage() {
  if (read("asked-to-persist")) return;
  write("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}
