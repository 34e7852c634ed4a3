// Makes summaries anew from their records: those that are damaged, and those of an older version.

import { askWorker, startWorker } from "../engine/background.js";
import { inSlices } from "../engine/engine.js";
import { readFinished } from "../store/reading.js";
import { replaceSummaries } from "../store/writing.js";

const BATCH = 50;

export class Rebuilder {
  /** The games whose records have proved unreadable. An import may mend them. @type {Set<string>} */
  beyondRepair = new Set();
  /** @type {Set<string>} */
  #waiting = new Set();

  /** Whatever is left undone is found again when the history is next read. @param {string[]} ids */
  now(ids) {
    return this.#rebuild(ids, null).catch(() => {});
  }

  /** A long run goes to the worker, so that the player can play on. @param {string[]} ids */
  async later(ids) {
    const waiting = this.#waiting;
    const isRunning = waiting.size > 0;
    for (const id of ids) if (!this.beyondRepair.has(id)) waiting.add(id);
    if (isRunning) return;
    try {
      const worker = waiting.size > BATCH ? await startWorker().catch(() => null) : null;
      while (waiting.size) {
        /** @type {string[]} */
        const batch = [];
        for (const id of waiting) if (batch.push(id) === BATCH) break;
        await this.#rebuild(batch, worker);
        for (const id of batch) waiting.delete(id);
      }
    } catch {
      waiting.clear();
    }
  }

  /** @type {(ids: string[], worker: Worker | null) => Promise<void>} */
  async #rebuild(ids, worker) {
    const games = await readFinished(ids);
    const summaries = await (worker
      ? askWorker(worker, "keeping.rebuild", [games])
      : inSlices("keeping.rebuild", games));
    if (!summaries) throw new Error("The worker has died.");
    const rebuilt = games.map((game, index) => ({ ...game, summary: summaries[index] ?? "" }));
    for (const { id, summary } of rebuilt) if (!summary) this.beyondRepair.add(id);
    const sound = rebuilt.filter((game) => game.summary);
    if (sound.length) await replaceSummaries(sound);
  }
}
