// Hints, odds and reviews: on the page when they are sure to be quick, else in the worker.

import { askWorker, startWorker } from "./background.js";
import { engine } from "./engine.js";
import { Refusal } from "./runtime.js";

const QUICK_CELLS = 1000;

/**
 * @param {string} command one of the engine's `coach` commands
 * @param {number} cells the board's size
 * @param {unknown[]} details
 * @returns {Promise<any>} null if the answer is undecided
 */
export async function think(command, cells, ...details) {
  const name = `coach.${command}`;
  const undecided = (/** @type {unknown} */ error) => {
    if (error instanceof Refusal) return null;
    throw error;
  };
  const here = async (/** @type {boolean} */ quick) => engine(name, quick, ...details);
  const answer = cells <= QUICK_CELLS ? await here(true).catch(undecided) : null;
  if (answer) return answer;
  const worker = await startWorker().catch(() => null);
  const request = [name, false, ...details];
  return (worker ? askWorker(worker, { request }) : here(false)).catch(undecided);
}

/** Settles once the current frame is on the screen. */
export const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
