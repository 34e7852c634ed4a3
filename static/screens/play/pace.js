// The pace bar. The browser moves the pacer's lane by itself, so a click only sets the player's own.

import { onView, view } from "../../engine/engine.js";
import { t, words } from "../../i18n/i18n.js";
import { changeSetting, onSetting, settings } from "../../store/settings.js";
import { byId, onClick } from "../../ui/dom.js";

/** @param {number} share */
const filledTo = (share) => ({ transform: `translateX(${100 * (share - 1)}%)` });

export function connectPace() {
  /** @type {Animation | undefined} */
  let running;
  const followClock = () => {
    const { board } = view;
    if (!(running && board) || board.timedAt === null) return;
    if (board.status === "playing") running.startTime = board.timedAt - board.time;
    else {
      running.pause();
      running.currentTime = board.time;
    }
  };
  onView("pacer", (pacer) => {
    byId("pace").hidden = !pacer;
    running?.cancel();
    running = undefined;
    if (!pacer) return;
    byId("pacer-name").textContent = words(pacer.name);
    const duration = pacer.points[pacer.points.length - 1][0] || 1;
    const frames = pacer.points.map(([at, share]) => ({
      offset: at / duration,
      ...filledTo(share),
    }));
    frames.push({ ...frames[frames.length - 1], offset: 1 });
    running = byId("pacer-lane").animate(frames, { duration, fill: "forwards" });
    followClock();
  });
  let status = "";
  onView("board", (board) => {
    if (status !== board.status) followClock();
    status = board.status;
  });
  onView("progress", (share) => Object.assign(byId("own-lane").style, filledTo(share)));

  const drawSwitch = () => {
    byId("lanes").hidden = !settings.paceBar;
    byId("pace-switch").dataset.text = settings.paceBar ? "hidePace" : "showPace";
    byId("pace-switch").textContent = t(settings.paceBar ? "hidePace" : "showPace");
  };
  onClick("#pace-switch", () => changeSetting("paceBar", !settings.paceBar));
  onSetting(["paceBar"], drawSwitch);
  drawSwitch();
}
