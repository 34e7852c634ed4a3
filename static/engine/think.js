// Hints, odds and reviews are worked out on the page if they prove quick, and else in the worker.

import { phrase } from "../i18n/i18n.js";
import { askWorker, startWorker } from "./background.js";
import { engine } from "./engine.js";
import { Refusal } from "./runtime.js";
import { runJob } from "./slices.js";

/** @import { Phrase } from "./commands.js" */
/** @import { Jobs } from "./slices.js" */

/** @typedef {Extract<keyof Jobs, `coach.${string}` | "learn.mistakes">} Question */

// A board whose text is longer than this goes straight to the worker.
const QUICK_CELLS = 1000;

/**
 * @template {Question} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]> extends [boolean, ...infer Rest] ? Rest : never} details
 * @param {{cells: {length: number}, signal?: AbortSignal}} about only the length of `cells` is used
 * @returns {Promise<{answer: ReturnType<Jobs[Name]> | null, excuse: Phrase | null}>} with no
 *   answer, the excuse says why
 */
export async function think(name, details, { cells, signal }) {
  const given = (/** @type {boolean} */ hurried) =>
    /** @type {Parameters<Jobs[Name]>} */ (/** @type {unknown} */ ([hurried, ...details]));
  const here = (/** @type {boolean} */ hurried) => runJob(engine, name, given(hurried), { signal });
  const elsewhere = async () => {
    if (signal?.aborted) return null;
    const worker = await startWorker().catch(() => null);
    return worker ? askWorker(worker, name, given(false), { signal }) : here(false);
  };
  try {
    const quickly = cells.length <= QUICK_CELLS ? await here(true).catch(unlessUndecided) : null;
    // Should the worker die on it, a new one is asked once more.
    const answer = quickly ?? (await elsewhere()) ?? (await elsewhere());
    return { answer, excuse: answer ? null : phrase("coachFailed") };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { answer: null, excuse: isUndecided(error) ? phrase("undecided") : error.phrase };
  }
}

/** @param {unknown} error */
const isUndecided = (error) => error instanceof Refusal && error.code === "undecided";

/** @param {unknown} error */
function unlessUndecided(error) {
  if (isUndecided(error)) return null;
  throw error;
}
