// The page's own interpreter. If it fails, another takes its place.

import { Refusal, startEngine } from "./runtime.js";
import { runJob } from "./slices.js";

/** @import { Jobs } from "./slices.js" */

/** @type {import("./runtime.js").Engine | null} */
let running = null;
/** Sends `died`, after which the engine is not ready until `boot` has run again. */
export const engineEvents = new EventTarget();

export const isReady = () => running !== null;

/** @param {(share: number) => void} onProgress */
export async function boot(onProgress) {
  running = await startEngine(onProgress);
}

/** @type {import("./runtime.js").Engine} */
export function engine(name, ...given) {
  if (!running) throw new Error("The engine is not running.");
  try {
    return running(name, ...given);
  } catch (error) {
    // After anything but a refusal, its state cannot be trusted.
    if (!(error instanceof Refusal)) {
      console.error(error); // A caller that tries again later would hide it.
      running = null;
      engineEvents.dispatchEvent(new Event("died"));
    }
    throw error;
  }
}

/**
 * Runs a long command here, between frames.
 * @type {<Name extends keyof Jobs>(name: Name, ...given: Parameters<Jobs[Name]>) => Promise<ReturnType<Jobs[Name]>>}
 */
export const inSlices = (name, ...given) =>
  /** @type {Promise<any>} */ (runJob(engine, name, given));

/**
 * For a promise's `catch`. Any error but a refusal is thrown on.
 * @param {unknown} error
 */
export function refusalIn(error) {
  if (error instanceof Refusal) return error.phrase;
  throw error;
}

/**
 * @param {() => unknown} action
 * @returns {import("./commands.js").Phrase | null} the reason, if the engine refuses
 */
export function attempt(action) {
  try {
    action();
    return null;
  } catch (error) {
    return refusalIn(error);
  }
}
