// Hints, odds and reviews: on the page if they prove quick, else in the worker.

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
 * @returns {Promise<any>} null if the answer is undecided, or no longer wanted
 */
export async function think(command, cells, details, signal) {
  const request = (/** @type {boolean} */ quick) => [`coach.${command}`, quick, ...details];
  const here = (/** @type {boolean} */ quick) => inSlices(engine, request(quick), { signal });
  const answer = cells <= QUICK_CELLS ? await here(true).catch(undecided) : null;
  if (answer || signal?.aborted) return answer;
  const elsewhere = async () => {
    const worker = await startWorker().catch(() => null);
    return worker ? askWorker(worker, request(false), { signal }) : here(false);
  };
  // Should the worker die on it, a new one is asked once more.
  return elsewhere()
    .then((found) => found ?? elsewhere())
    .catch(undecided);
}

/** @param {unknown} error */
function undecided(error) {
  if (error instanceof Refusal) return null;
  throw error;
}

/** Settles once the current frame is on the screen. */
export const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
