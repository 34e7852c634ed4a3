// What the engine answers with. py/minesweeper/page/ writes these.

/** @typedef {[row: number, column: number]} Place both counted from 1 */

/** @typedef {"basic" | "patterns" | "chains" | "counting"} Grade */
/** @typedef {{size: string, grade: Grade | null, start: Place, seed: string}} Order */

/**
 * @typedef {object} Move
 * @property {"reveal" | "mark" | "chord"} action
 * @property {Place} cell
 * @property {number} opened
 */

/**
 * @typedef {object} Figures
 * @property {number} time
 * @property {number} bbbv
 * @property {number} solved
 * @property {[left: number, right: number, double: number]} clicks
 * @property {number | null} speed
 * @property {number | null} efficiency
 * @property {number | null} estimate
 */

/** @typedef {Figures & Ending} Result */

/**
 * @typedef {object} Ending
 * @property {boolean} ranked
 * @property {Grade | null} grade
 * @property {"given" | "imported" | "assisted" | "one-click" | null} whyUnranked
 * @property {boolean} assisted
 * @property {boolean} paused
 * @property {Place[]} exploded
 * @property {Verdict | null} loss
 * @property {Place[]} chorded the number whose chord opened a mine
 * @property {Place[]} fatalFlags
 */

/**
 * @typedef {object} State
 * @property {"loading" | "ready" | "playing" | "paused" | "won" | "lost"} status
 * @property {string} size
 * @property {"classic" | "no-guess" | "given" | "daily" | "imported" | Grade} kind
 * @property {Order | null} order the no-guess board that the first click is waiting for
 * @property {string} category
 * @property {string | null} daily
 * @property {Place | null} last where the latest move was made
 * @property {boolean} opening
 * @property {string} cells one sign a cell, and a line feed after each row
 * @property {number} minesLeft
 * @property {number} time
 * @property {boolean} blank no mines are placed yet, and no cell is marked
 * @property {Place | null} start
 * @property {Place[]} sunk
 * @property {Move | null} move
 * @property {Result | null} result
 */

/**
 * A moment of a replay.
 * @typedef {Pick<State, "status" | "size" | "cells" | "last" | "minesLeft" | "time" | "sunk"> & {
 *   position: number, figures: Figures, trail: [x: number, y: number][] }} Frame
 */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {number} date
 * @property {string} category
 * @property {boolean} won
 * @property {number} time
 * @property {boolean} ranked
 * @property {boolean} paused
 * @property {boolean} assisted
 */

/** @typedef {{streak: number, tries: number, isOnItsDay: boolean}} DailyStanding */

/**
 * What the rest of the history makes of a finished game.
 * @typedef {object} Standing
 * @property {import("../store/types.js").BestTime | null} best in its category
 * @property {boolean} isNewBest
 * @property {boolean} wasKnown whether the player had seen its board before
 * @property {DailyStanding | null} daily
 */

/**
 * @typedef {object} Verdict
 * @property {"safe" | "forced" | "needless" | "mine" | "undecided"} verdict
 * @property {number} risk
 * @property {number} best
 * @property {Place | null} instead
 * @property {Place | null} mine
 * @property {Place | null} proof
 * @property {Guess | null} guess
 * @property {boolean} is_best_guess
 * @property {unknown[] | null} [question] after a loss, what to ask `coach.judge` for a fuller verdict
 */

/** @typedef {{position: number, time: number}} Moment just before a move of a replay */

/**
 * @typedef {object} Review
 * @property {(Moment & Verdict & {cell: Place})[]} moves
 * @property {(Moment & {cell: Place})[]} marks
 * @property {number} mistakes
 * @property {(Moment & {cell: Place})[]} wrong_flags
 * @property {(Moment & {duration: number})[]} hesitations
 * @property {number | null} survival
 */

/**
 * @typedef {object} Step
 * @property {string} rule
 * @property {number} depth
 * @property {Place[]} clues
 * @property {Place[]} safe
 * @property {Place[]} mines
 * @property {Place[]} area
 * @property {Record<string, string | number>} values
 */

/**
 * @typedef {object} Hint
 * @property {Place} cell
 * @property {boolean} mine
 * @property {Place[]} clues
 * @property {boolean} uses_total
 * @property {boolean} wrong_flag
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Guess
 * @property {Place} cell
 * @property {number} risk
 * @property {number} least_risk
 * @property {"searched" | "toss" | "ahead" | "safest"} reason
 * @property {number | null} chance
 * @property {"pocket" | "toss" | null} advantage
 */

/** @typedef {{hint: Hint} | {hint: null, guess: Guess | null, safest: Place[], tied: number}} Advice */

export {};
