// The page's own interpreter. If it fails, another takes its place.

import { wordRefusal } from "../i18n/i18n.js";
import { Refusal, startEngine } from "./runtime.js";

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
export function engine(...request) {
  if (!running) throw new Error("The engine is not running.");
  try {
    return running(...request);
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
 * @param {() => unknown} action
 * @returns {string | null} the reason in the player's language, if the engine refuses
 */
export function attempt(action) {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return wordRefusal(error);
    throw error;
  }
}
