// Hints, odds and reviews: on the page if they prove quick, else in the worker.

import { t, wordRefusal } from "../i18n/i18n.js";
import { askWorker, startWorker } from "./background.js";
import { engine } from "./engine.js";
import { Refusal } from "./runtime.js";
import { inSlices } from "./slices.js";

const QUICK_CELLS = 1000;

/**
 * @param {string} command one of the engine's `coach` commands
 * @param {number} cells the board's size
 * @param {unknown[]} details
 * @param {AbortSignal} [signal]
 * @returns {Promise<{answer: any, excuse: string}>} with no answer, the excuse says why
 */
export async function think(command, cells, details, signal) {
  const request = (/** @type {boolean} */ quick) => [`coach.${command}`, quick, ...details];
  const here = (/** @type {boolean} */ quick) => inSlices(engine, request(quick), { signal });
  const elsewhere = async () => {
    if (signal?.aborted) return null;
    const worker = await startWorker().catch(() => null);
    return worker ? askWorker(worker, request(false), { signal }) : here(false);
  };
  try {
    const quickly = cells <= QUICK_CELLS ? await here(true).catch(unlessUndecided) : null;
    // Should the worker die on it, a new one is asked once more.
    const answer = quickly ?? (await elsewhere()) ?? (await elsewhere());
    return { answer, excuse: answer ? "" : t("coachFailed") };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { answer: null, excuse: isUndecided(error) ? t("undecided") : wordRefusal(error) };
  }
}

/** @param {unknown} error */
const isUndecided = (error) => error instanceof Refusal && error.code === "undecided";

/** @param {unknown} error */
function unlessUndecided(error) {
  if (isUndecided(error)) return null;
  throw error;
}

/** Settles once the current frame is on the screen. */
export const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
