// Figures and names as the player reads them.

import { t } from "./i18n.js";

export const NO_VALUE = "–";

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
  return t("seconds", { value: (milliseconds / 1000).toFixed(3) });
}

/** @param {number | null} value */
export function decimal(value) {
  return value === null ? NO_VALUE : value.toFixed(2);
}

/** @param {number | null} share */
export function percent(share) {
  return share === null ? NO_VALUE : `${Math.round(100 * share)}%`;
}

/** @param {import("./engine/types.js").Place} place */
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
