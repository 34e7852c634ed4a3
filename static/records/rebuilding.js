// Makes summaries anew from their records: those that are damaged, and those of an older version.

import { askWorker, startWorker } from "../engine/background.js";
import { engine } from "../engine/engine.js";
import { inSlices } from "../engine/slices.js";
import { readFinished } from "../store/reading.js";
import { replaceSummaries } from "../store/writing.js";

const BATCH = 50;

/** @type {Set<string>} */
const beyondRepair = new Set();
/** @type {Set<string>} */
const waiting = new Set();

/** Whether the game's record has proved unreadable. @param {string} id */
export const isBeyondRepair = (id) => beyondRepair.has(id);

/** Call when an import may have mended them. */
export const forgetRepairs = () => beyondRepair.clear();

// Whatever is left undone is found again when the history is next read.
const leaveForLater = () => {};

/** @param {string[]} ids */
export const rebuildNow = (ids) => rebuild(ids, null).catch(leaveForLater);

/** A long run goes to the worker, so that the player can play on. @param {string[]} ids */
export async function rebuildLater(ids) {
  const isRunning = waiting.size > 0;
  for (const id of ids) if (!beyondRepair.has(id)) waiting.add(id);
  if (isRunning) return;
  try {
    const worker = waiting.size > BATCH ? await startWorker().catch(() => null) : null;
    while (waiting.size) {
      const [coming, batch] = [waiting.values(), /** @type {string[]} */ ([])];
      for (const id of coming) if (batch.push(id) === BATCH) break;
      await rebuild(batch, worker);
      for (const id of batch) waiting.delete(id);
    }
  } catch {
    waiting.clear();
  }
}

/** @type {(ids: string[], worker: Worker | null) => Promise<void>} */
async function rebuild(ids, worker) {
  const games = await readFinished(ids);
  const request = ["keeping.rebuild", games];
  /** @type {(string | null)[] | null} */
  const summaries = await (worker ? askWorker(worker, request, {}) : inSlices(engine, request));
  if (!summaries) throw new Error("The worker has died.");
  const rebuilt = games.map((game, index) => ({ ...game, summary: summaries[index] ?? "" }));
  for (const { id, summary } of rebuilt) if (!summary) beyondRepair.add(id);
  const sound = rebuilt.filter((game) => game.summary);
  if (sound.length) await replaceSummaries(sound);
}
