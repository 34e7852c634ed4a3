// The daily boards, a month at a time.

import { onView, send } from "../engine/engine.js";
import { dayName } from "../i18n/format.js";
import { named, t, words } from "../i18n/i18n.js";
import { all, byId, make } from "../ui/dom.js";

export { default as markup } from "./calendar.html";

// A Monday, from which the days of the week are named.
const MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;
/** @type {Record<string, number | undefined>} */
const DAYS_BY_KEY = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @param {import("../ui/parts.js").Parts} parts */
export function connect({ dialogs }) {
  byId("days").addEventListener("keydown", stepThroughDays);
  onView("calendar", ({ streak, tomorrow, week, today, days, previous, next }) => {
    const first = new Date(Object.keys(days)[0]);
    byId("calendar-streak").textContent = words(streak);
    byId("tomorrow").textContent = words(tomorrow);
    byId("month-name").textContent = dateName(first, { month: "long", year: "numeric" });
    byId("previous-month").onclick = () => send("show_month", previous);
    byId("next-month").onclick = () => next && send("show_month", next);
    byId("next-month").ariaDisabled = String(!next);
    const weekdays = Array.from({ length: 7 }, (_, index) => {
      const name = dateName(MONDAY + index * DAY_MS, { weekday: "short" });
      const heading = make("span", { className: "quiet", ariaHidden: "true" }, name);
      if (!week.length) return heading;
      const [bar, [title, level]] = [make("i"), week[index]];
      bar.style.setProperty("--level", String(level));
      heading.append(make("small", {}, words(title)), bar);
      return heading;
    });
    const buttons = Object.entries(days).map(([day, mark], index) => {
      const onclick = () => {
        dialogs.close();
        send("play_daily", day);
      };
      const isPlayed = mark !== "new" && mark !== "to-come";
      const ariaLabel = isPlayed ? `${dayName(day)}: ${named(`day.${mark}`)}` : dayName(day);
      const look = { className: `day-${mark}`, ariaCurrent: day === today ? "date" : null };
      const properties = { ...look, disabled: mark === "to-come", ariaLabel, onclick };
      return make("button", properties, String(index + 1));
    });
    buttons[0].style.gridColumn = String(first.getUTCDay() || 7);
    byId("days").replaceChildren(...weekdays, ...buttons);
  });
}

/** @type {(date: Date | number, style: Intl.DateTimeFormatOptions) => string} */
const dateName = (date, style) =>
  new Date(date).toLocaleDateString(t("tag"), { ...style, timeZone: "UTC" });

/** @param {KeyboardEvent} event */
function stepThroughDays(event) {
  const [step, days] = [DAYS_BY_KEY[event.key], all("#days button")];
  if (!step || event.altKey) return;
  event.preventDefault();
  days[days.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
}
