// Searches for a game's fewest clicks, off the page's thread. The latest answer is kept, since the
// result, the breakdown and the replay all show it.

import { inWorker } from "../engine/think.js";

/** @import { FewestClicks } from "../engine/commands.js" */

export class FewestClicksSearch {
  /** @type {{record: string, answer: FewestClicks} | null} */
  #latest = null;

  /**
   * @param {string} record without the pointer's path
   * @param {import("../engine/slices.js").Watch} watch
   * @returns {Promise<FewestClicks | null>} null if the signal stops it, or the worker keeps dying
   */
  async find(record, watch) {
    if (this.#latest?.record === record) return this.#latest.answer;
    const answer = await inWorker("breakdown.fewest_clicks", [record], watch);
    if (answer) this.#latest = { record, answer };
    return answer;
  }
}
