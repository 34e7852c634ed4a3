// The live counters under the board. The time and the rates run on between moves.

import { onView, view } from "../../engine/engine.js";
import { decimal, tenths } from "../../i18n/format.js";
import { all, byId, setText } from "../../ui/dom.js";

const TICK_MS = 100;

export function connectCounters() {
  const values = all("#counters dd");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let nextTick;
  const tick = () => {
    clearTimeout(nextTick);
    const { board, counters } = view;
    byId("counters").toggleAttribute("hidden", !counters);
    if (!(board && counters) || board.timedAt === null) return;
    const { clicks, opened, openShare } = counters;
    const isRunning = board.status === "playing";
    const now = isRunning ? board.time + performance.now() - board.timedAt : board.time;
    // In the first second, any rate would only leap about.
    const rate = (/** @type {number} */ count) => decimal(now < 1000 ? null : (1000 * count) / now);
    const rates = [rate(clicks.reduce((sum, count) => sum + count)), rate(opened)];
    const texts = [tenths(now), ...clicks.map(String), ...rates, openShare];
    for (const [index, text] of texts.entries()) setText(values[index], text);
    if (isRunning) nextTick = setTimeout(tick, TICK_MS - (now % TICK_MS));
  };
  onView("board", tick);
  onView("counters", tick);
}
