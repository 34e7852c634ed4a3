// Runs a long command in short slices, so that its thread keeps answering.

/** @import { Commands, StagedCommands } from "./commands.js" */

/**
 * Any command can be run as a job. One that is a generator in Python can be run no other way.
 * @typedef {Commands & StagedCommands} Jobs
 */
/** @typedef {{onProgress?: (share: number) => void, signal?: AbortSignal}} Watch */

// The first is longer, so that most commands are answered within the event that asks for them.
const FIRST_SLICE_MS = 16;
const SLICE_MS = 12;

/**
 * @template {keyof Jobs} Name
 * @param {import("./runtime.js").Engine} engine
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} given
 * @param {Watch} watch
 * @returns {Promise<ReturnType<Jobs[Name]> | null>} null if the signal stops it
 */
export async function runJob(engine, name, given, { onProgress, signal } = {}) {
  const job = engine("jobs.start", name, given);
  for (let slice = FIRST_SLICE_MS; !signal?.aborted; slice = SLICE_MS) {
    const answer = engine("jobs.advance", job, slice);
    if ("result" in answer) return /** @type {ReturnType<Jobs[Name]>} */ (answer.result);
    onProgress?.(answer.progress);
    await nextTask();
  }
  engine("jobs.drop", job);
  return null;
}

/** Unlike a timer, a message is neither padded to 4 ms nor slowed in a hidden tab. */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Settles once the current frame is on the screen. */
export const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
