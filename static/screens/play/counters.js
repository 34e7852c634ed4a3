// The live counters under the board.

import { decimal, percent, tenths } from "../../i18n/format.js";
import { inForce } from "../../store/settings.js";
import { byId, setText } from "../../ui/dom.js";

const TICK_MS = 100;

export class Counters {
  #list = byId("counters");
  #values = [...this.#list.querySelectorAll("dd")];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextTick;

  stop() {
    clearTimeout(this.#nextTick);
  }

  /**
   * @param {import("../../engine/commands.js").State} state
   * @param {number} moment when the game's clock read `state.time`
   */
  draw({ status, time, counters: { clicks, opened, safe } }, moment) {
    this.stop();
    const isShown = inForce("counters") && (status === "playing" || status === "paused");
    this.#list.toggleAttribute("hidden", !isShown);
    if (!isShown) return;
    const [left, right, double] = clicks;
    const share = percent(Math.min(0.99, opened / safe)); // Rounding must not make it look done.
    const tick = () => {
      const now = status === "playing" ? time + performance.now() - moment : time;
      // In the first second, any rate would only leap about.
      const rate = (/** @type {number} */ count) =>
        decimal(now < 1000 ? null : (1000 * count) / now);
      const rates = [rate(left + right + double), rate(opened)];
      const texts = [tenths(now), ...clicks.map(String), ...rates, share];
      for (const [index, text] of texts.entries()) setText(this.#values[index], text);
      if (status === "playing") this.#nextTick = setTimeout(tick, TICK_MS - (now % TICK_MS));
    };
    tick();
  }
}
