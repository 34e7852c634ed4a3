// The daily board's button on the first screen, with its streak, and the way to the calendar.

import { engine } from "../engine/engine.js";
import { afterPaint, nextTask } from "../engine/slices.js";
import { openDaily } from "../game/daily.js";
import { today } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { isNewcomer } from "../store/newcomer.js";
import { onSetting } from "../store/settings.js";
import { read, write } from "../store/web-storage.js";
import { byId, onClick } from "../ui/dom.js";
import { showFetchFailure } from "../ui/notice.js";

// The streak as the history last gave it, so that the start need not read the history.
const KEY = "daily-streak";

export class DailyButton {
  #parts;
  /** @type {Promise<import("../dialogs/calendar.js").CalendarDialog> | undefined} */
  #calendar;

  /**
   * @param {import("../screens/parts.js").Parts} parts
   * @param {() => Promise<unknown>} loaded
   */
  constructor(parts, loaded) {
    this.#parts = parts;
    parts.records.addEventListener("load", () => {
      write(KEY, { ...engine("daily.streak", today()), day: today() });
      this.#draw();
    });
    this.#draw();
    onSetting(["language"], () => queueMicrotask(() => this.#draw()));
    // The date may have changed meanwhile, or another tab may have won.
    document.addEventListener("visibilitychange", () => this.#draw());
    onClick("#daily", (_, { detail }) => detail > 1 || loaded().then(() => this.#press()));
    onClick("#caption, #open-calendar", () =>
      loaded()
        .then(nextTask)
        .then(() => this.#openCalendar()),
    );
    // A player from before this was kept may have a streak.
    if (!(read(KEY) || isNewcomer()))
      loaded()
        .then(afterPaint)
        .then(() => parts.records.load());
  }

  #draw() {
    const { days, isTodayWon } = streak();
    byId("daily-days").textContent = days ? String(days) : "";
    byId("daily").classList.toggle("done", isTodayWon);
    byId("daily").ariaLabel = byId("daily").title = days
      ? t("dailyWithStreak", { days })
      : t("daily");
  }

  /** Today's board if that is still to be played, and otherwise the calendar. */
  async #press() {
    const { live, switcher } = this.#parts;
    const isOnIt = switcher.isHome && live.state.daily === today() && !live.state.result;
    if (isOnIt || streak().isTodayWon) return this.#openCalendar();
    await openDaily(this.#parts, today());
    this.#parts.board.focus();
  }

  #openCalendar() {
    const parts = this.#parts;
    this.#calendar ??= import("../dialogs/calendar.js").then(
      (module) => new module.CalendarDialog(parts),
    );
    return this.#calendar.then((calendar) => calendar.open(), showFetchFailure);
  }
}

function streak() {
  const kept = read(KEY);
  const days = today() <= kept?.until ? Number(kept.days) : 0;
  return { days, isTodayWon: Boolean(kept?.isTodayWon) && kept.day === today() };
}
