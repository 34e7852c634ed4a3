// Hints, odds and reviews are worked out on the page if they prove quick, and else in the worker.

import { phrase } from "../i18n/i18n.js";
import { askWorker, startWorker } from "./background.js";
import { engine } from "./engine.js";
import { Refusal } from "./runtime.js";
import { runJob } from "./slices.js";

/** @import { Phrase } from "./commands.js" */
/** @import { Jobs } from "./slices.js" */

/** @typedef {Extract<keyof Jobs, `coach.${string}` | "learn.mistakes" | "breakdown.time_spent">} Question */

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
  const here = () => runJob(engine, name, given(true), { signal }).catch(unlessUndecided);
  try {
    const quickly = cells.length <= QUICK_CELLS ? await here() : null;
    const answer = quickly ?? (await inWorker(name, given(false), { signal }));
    return { answer, excuse: answer ? null : phrase("coachFailed") };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { answer: null, excuse: isUndecided(error) ? phrase("undecided") : error.phrase };
  }
}

/**
 * Should the worker die on the job, a new one is asked once more. If none starts, the page does it.
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} given
 * @param {import("./slices.js").Watch} watch
 */
export async function inWorker(name, given, watch) {
  const ask = async () => {
    if (watch.signal?.aborted) return null;
    const worker = await startWorker().catch(() => null);
    return worker ? askWorker(worker, name, given, watch) : runJob(engine, name, given, watch);
  };
  return (await ask()) ?? (await ask());
}

/** @param {unknown} error */
const isUndecided = (error) => error instanceof Refusal && error.code === "undecided";

/** @param {unknown} error */
function unlessUndecided(error) {
  if (isUndecided(error)) return null;
  throw error;
}
