// What every screen has round the board: the level, the mines left, the clock and the daily streak.

import { onView } from "../engine/engine.js";
import { bareLevelName, clockTime, sizeParts } from "../i18n/format.js";
import { dotted, named, t } from "../i18n/i18n.js";
import { inForce, settings } from "../store/settings.js";
import { local } from "../store/web-storage.js";
import { byId, make, setText } from "./dom.js";

export function connectHud() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let nextTick;
  onView("board", ({ status, size, kind, minesLeft, time, timedAt }) => {
    if (document.body.dataset.status !== status) document.body.dataset.status = status;
    setText(byId("level-name"), bareLevelName(size));
    const { variant } = sizeParts(size);
    const ofVariant = variant === "standard" ? [] : [named(`variant.${variant}`)];
    setText(byId("level-kind"), dotted([...ofVariant, ...kind]));
    drawMeter(byId("mines-left"), String(minesLeft));
    setText(byId("pause-name"), t(status === "paused" ? "resume" : "pause"));
    const isRunning = timedAt !== null && status === "playing";
    byId("pause").toggleAttribute("disabled", !(isRunning || status === "paused"));

    clearTimeout(nextTick);
    const tick = () => {
      const shown = Math.max(0, isRunning ? time + performance.now() - timedAt : time);
      drawMeter(
        byId("clock"),
        settings.detailed ? `${Math.floor(shown / 1000)}` : clockTime(shown),
      );
      if (isRunning) nextTick = setTimeout(tick, 1000 - (shown % 1000));
    };
    tick();
  });
  drawStreak(local.value("daily-streak")); // As Python last worked it out.
  onView("streak", drawStreak);
}

/** @param {import("../engine/app.js").Streak | null} streak */
function drawStreak(streak) {
  const [days, button] = [Number(streak?.days) || 0, byId("daily")];
  byId("daily-days").textContent = days ? String(days) : "";
  button.classList.toggle("done", Boolean(streak?.isTodayWon && Date.now() < streak.until));
  button.ariaLabel = button.title = days ? t("dailyWithStreak", { days }) : t("daily");
}

/** @type {(meter: HTMLElement, text: string) => void} */
function drawMeter(meter, text) {
  const hasSegments = inForce("skin") === "classic";
  const digits = text.startsWith("-")
    ? `-${text.slice(1).padStart(2, "0")}`
    : text.padStart(3, "0");
  const wanted = hasSegments ? digits : text;
  if (meter.textContent === wanted && meter.childElementCount > 0 === hasSegments) return;
  meter.replaceChildren(...(hasSegments ? [...wanted].map(segmentDigit) : [wanted]));
}

/** @param {string} digit */
function segmentDigit(digit) {
  const element = make("i", {}, digit);
  element.style.setProperty("--digit", String("0123456789-".indexOf(digit)));
  return element;
}
