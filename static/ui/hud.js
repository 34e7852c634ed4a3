// The level, the mines left and the clock, which every screen shows.

import { clockTime, levelName } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { byId, setText } from "./dom.js";

/** @import { State } from "../engine/commands.js" */

export class Hud {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextTick;

  /** Stops the clock and switches its button off, for a screen that has not drawn here yet. */
  reset() {
    clearTimeout(this.#nextTick);
    document.body.dataset.status = "ready";
    byId("pause").toggleAttribute("disabled", true);
  }

  /**
   * @param {Pick<State, "status" | "size" | "minesLeft" | "time">} state
   * @param {number | null} now for the live game, when its clock read `time`
   */
  draw({ status, size, minesLeft, time }, now = null) {
    if (document.body.dataset.status !== status) document.body.dataset.status = status;
    setText(byId("level-name"), levelName(size));
    setText(byId("mines-left"), String(minesLeft));
    setText(byId("pause-name"), t(status === "paused" ? "resume" : "pause"));
    const canPause = now !== null && (status === "playing" || status === "paused");
    const isRunning = now !== null && status === "playing";
    byId("pause").toggleAttribute("disabled", !canPause);

    clearTimeout(this.#nextTick);
    const tick = () => {
      const shown = isRunning ? time + performance.now() - now : time;
      setText(byId("clock"), clockTime(Math.max(0, shown)));
      if (isRunning) this.#nextTick = setTimeout(tick, 1000 - (shown % 1000));
    };
    tick();
  }
}
