// The level, mines left and the clock.

import { clockTime, levelName } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { settings } from "../store/settings.js";
import { byId, setText } from "./dom.js";

/** @type {ReturnType<typeof setTimeout>} */
let nextTick;

/**
 * @param {Pick<import("../engine/types.js").State, "status" | "size" | "minesLeft" | "time">} state
 * @param {number | null} now the moment that a live game's time belongs to
 */
export function drawHud({ status, size, minesLeft, time }, now) {
  if (document.body.dataset.status !== status) document.body.dataset.status = status;
  setText(byId("level-name"), levelName(size));
  setText(byId("mines-left"), String(minesLeft));
  setText(byId("pause-name"), t(status === "paused" ? "resume" : "pause"));
  const underWay = now !== null && (status === "playing" || status === "paused");
  const running = now !== null && status === "playing";
  byId("pause").toggleAttribute("disabled", !underWay);
  byId("give-up").toggleAttribute("disabled", !underWay);

  clearTimeout(nextTick);
  const tick = () => {
    const shown = running ? time + performance.now() - now : time;
    setText(byId("clock"), clockTime(Math.max(0, shown)));
    if (running) nextTick = setTimeout(tick, 1000 - (shown % 1000));
  };
  tick();
}

export function drawFlagMode() {
  byId("flag-mode").setAttribute("aria-pressed", String(settings.flagMode));
  byId("dig-mode").setAttribute("aria-pressed", String(!settings.flagMode));
}
