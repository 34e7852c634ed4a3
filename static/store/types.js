// What is stored and exported. docs/storage.md describes each field.

/** @typedef {{id: string, record: string, summary: string}} Finished */

/**
 * An unfinished game without its moves.
 * @typedef {object} Heading
 * @property {string} id
 * @property {string} head
 * @property {string} size
 * @property {number} date
 * @property {number} [clock]
 * @property {boolean} aside
 * @property {number} [stamp] new at every write, so that a tab can tell whether another has written
 */

/** @typedef {Heading & {moves: string[]}} Unfinished */
/** @typedef {Finished | Unfinished} Game */

/** @typedef {{category: string, time: number, paused: boolean, date: number, id: string}} BestTime */
/** @typedef {Record<string, BestTime>} Bests by category */

/**
 * What the history knows apart from its games.
 * @typedef {object} Facts
 * @property {[category: string, best: BestTime][]} times best times that may have no game
 * @property {[board: number | string, game: string, date: number][]} seen
 */

/**
 * What became of a game that was offered to the store.
 * @typedef {object} Kept
 * @property {"added" | "updated" | "mended" | "present" | "behind"} outcome
 * @property {string} id where it went, or the id of the copy that stands for it
 * @property {number} [stamp] of an unfinished game that was written
 * @property {string} [summary] of a finished game that was written
 * @property {Bests | null} [bests] after a game that has just ended, if the cache could tell
 */

export {};
