// Figures and names as the player reads them.

import { intl, named, t, wordSpecially } from "./i18n.js";

const NO_VALUE = "–";

let areTimesInSeconds = false;

/** Speed players have the clock, and so every time, in seconds. @param {boolean} isWanted */
export function showTimesInSeconds(isWanted) {
  areTimesInSeconds = isWanted;
}

/** Words the phrases that app/words.py makes for figures, dates and levels. */
export function wordFigures() {
  wordSpecially({
    gameTime: ({ ms }) => gameTime(ms),
    clockTime: ({ ms }) => clockTime(ms),
    decimal: ({ value }) => decimal(Number(value)),
    dayName: ({ day, style }) => dayName(day, style),
    levelName: ({ size }) => levelName(size),
  });
}

/** @type {(value: number, digits: number) => string} */
function fixed(value, digits) {
  const style = {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  };
  return intl(`fixed ${digits}`, (tag) => new Intl.NumberFormat(tag, style)).format(value);
}

/** @param {number} milliseconds */
export function clockTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (/** @type {number} */ value) => String(value % 60).padStart(2, "0");
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${front}:${padded(seconds)}`;
}

/**
 * A game's time reads as the clock does.
 * @param {number} milliseconds
 */
export function gameTime(milliseconds) {
  if (areTimesInSeconds) return t("seconds", { value: fixed(milliseconds / 1000, 3) });
  const hundredths = Math.floor(milliseconds / 10);
  if (hundredths < 6000) return t("seconds", { value: fixed(hundredths / 100, 2) });
  return `${clockTime(milliseconds)}.${String(hundredths % 100).padStart(2, "0")}`;
}

/** A running clock, which never shows a moment that has not come. @param {number} milliseconds */
export const tenths = (milliseconds) => fixed(Math.floor(milliseconds / 100) / 10, 1);

/** @param {number | null} value */
export function decimal(value) {
  return value === null ? NO_VALUE : fixed(value, 2);
}

/** @param {string} size */
export function sizeParts(size) {
  const [width, height, mines] = size.match(/\d+/g)?.map(Number) ?? [];
  return { width, height, mines, variant: size.match(/-([a-z]+)/)?.[1] ?? "standard" };
}

/** Without its variant. @param {string} size */
export function bareLevelName(size) {
  const levels = Object.entries(RULES.levels[sizeParts(size).variant] ?? {});
  const level = levels.find(([, levelSize]) => levelSize === size);
  return level ? t(/** @type {"beginner"} */ (level[0])) : t("shortSize", sizeParts(size));
}

/** @param {string} size */
export function levelName(size) {
  const [{ variant }, level] = [sizeParts(size), bareLevelName(size)];
  const name = variant !== "standard" && named(`variant.${variant}`);
  return name ? t("variantLevel", { variant: name, level }) : level;
}

/** @param {number} date milliseconds since 1970 */
export function dateAndTime(date) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const dates = intl("date and time", (tag) => new Intl.DateTimeFormat(tag, style));
  return Number.isFinite(new Date(date).getTime()) ? dates.format(date) : NO_VALUE;
}

/** @type {(date: number, withYear: boolean) => string} the date is in milliseconds since 1970 */
export function shortDate(date, withYear) {
  const style = /** @type {const} */ ({ month: "short", [withYear ? "year" : "day"]: "numeric" });
  return intl(`short date ${withYear}`, (tag) => new Intl.DateTimeFormat(tag, style)).format(date);
}

/** @type {(day: string, dateStyle?: "full" | "medium") => string} the day is YYYY-MM-DD */
export function dayName(day, dateStyle = "full") {
  const style = { dateStyle, timeZone: "UTC" };
  const days = intl(`${dateStyle} day`, (tag) => new Intl.DateTimeFormat(tag, style));
  return days.format(new Date(day));
}
