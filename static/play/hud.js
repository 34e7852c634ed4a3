// The level, mines left and the clock.

import { byId, setText } from "../dom.js";
import { clockTime, levelName } from "../format.js";
import { t } from "../i18n.js";
import { settings } from "../store/settings.js";

/** @type {ReturnType<typeof setTimeout>} */
let nextTick;

/**
 * @param {import("../engine/types.js").State} state
 * @param {number} now the moment that the state's time belongs to
 */
export function drawHud({ status, size, minesLeft, time }, now) {
  if (document.body.dataset.status !== status) document.body.dataset.status = status;
  setText(byId("level-name"), levelName(size));
  setText(byId("mines-left"), String(minesLeft));
  setText(byId("pause-name"), t(status === "paused" ? "resume" : "pause"));
  const underWay = status === "playing" || status === "paused";
  byId("pause").toggleAttribute("disabled", !underWay);
  byId("give-up").toggleAttribute("disabled", !underWay);

  clearTimeout(nextTick);
  const tick = () => {
    const shown = status === "playing" ? time + performance.now() - now : time;
    setText(byId("clock"), clockTime(Math.max(0, shown)));
    if (status === "playing") nextTick = setTimeout(tick, 1000 - (shown % 1000));
  };
  tick();
}

export function drawFlagMode() {
  byId("flag-mode").setAttribute("aria-pressed", String(settings.flagMode));
}
