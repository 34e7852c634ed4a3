// Runs the generator in short slices, so that its thread keeps answering.

/** @typedef {{board: string, grade: string}} Dealt */

// The first is longer, so that nearly every first click is answered within its own event.
const FIRST_SLICE_MS = 35;
const SLICE_MS = 12;

/**
 * @param {import("./runtime.js").Engine} engine
 * @param {import("./types.js").Order} order
 * @param {(share: number) => void} onProgress
 * @param {() => boolean} isWanted
 * @returns {Promise<Dealt | null>} null once it is no longer wanted
 */
export async function dealInSlices(engine, order, onProgress, isWanted) {
  engine("dealing.begin", order);
  for (let slice = FIRST_SLICE_MS; isWanted(); slice = SLICE_MS) {
    const answer = engine("dealing.advance", slice);
    if (answer.board) return answer;
    onProgress(answer.progress);
    await nextTask();
  }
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
