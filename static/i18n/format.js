// Figures and names as the player reads them.

import { en } from "./catalogues.js";
import { intl, t } from "./i18n.js";

const NO_VALUE = "–";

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

/** @param {number | null} milliseconds */
export function exactTime(milliseconds) {
  if (milliseconds === null) return NO_VALUE;
  return t("seconds", { value: fixed(milliseconds / 1000, 3) });
}

/** @param {number | null} value */
export function decimal(value) {
  return value === null ? NO_VALUE : fixed(value, 2);
}

/** @param {number | null} share */
export function percent(share) {
  return share === null ? NO_VALUE : `${Math.round(100 * share)}%`;
}

/** @param {import("../engine/commands.js").Place} place */
export function placeName([row, column]) {
  return t("place", { row, column });
}

/** @param {string} size */
export function sizeParts(size) {
  const [width, height, mines] = size.split("x").map(Number);
  return { width, height, mines };
}

/** @param {string} size */
export function levelName(size) {
  const level = Object.entries(RULES.levels).find(([, levelSize]) => levelSize === size);
  return level ? t(/** @type {"beginner"} */ (level[0])) : t("shortSize", sizeParts(size));
}

/** @param {string} category size, first-click rule and kind of board */
export function categoryName(category) {
  const [size, firstClick, kind] = category.split("/");
  const kindKey = /** @type {"kind.classic"} */ (`kind.${kind}`);
  const parts = [levelName(size), kindKey in en ? t(kindKey) : kind];
  return [...parts, ...(firstClick === "safe" ? [t("safeStart")] : [])].join(" · ");
}

/** @param {number} date milliseconds since 1970 */
export function dateAndTime(date) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const dates = intl("date and time", (tag) => new Intl.DateTimeFormat(tag, style));
  return Number.isFinite(new Date(date).getTime()) ? dates.format(date) : NO_VALUE;
}

/** The player's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}
