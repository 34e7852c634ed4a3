// Best times, kept across visits, and this visit's total.

import { t } from "../i18n.js";
import { showNotice } from "../notice.js";
import { read, write } from "./web-storage.js";

/** @typedef {{time: number, paused: boolean, date: number}} Best */

/**
 * @param {string} category
 * @returns {Best | null}
 */
export function bestTime(category) {
  const best = read(`best:${category}`);
  return Number.isFinite(best?.time) ? best : null;
}

/**
 * @param {import("../engine/types.js").Result} result
 * @returns {boolean} whether it is a new best
 */
export function offerBestTime({ ranked, category, time, paused }) {
  if (!ranked || time >= (bestTime(category)?.time ?? Infinity)) return false;
  if (!write(`best:${category}`, { time, paused, date: Date.now() })) showNotice(t("bestNotSaved"));
  return true;
}

export function visitTime() {
  return Number(read("visit-time", "sessionStorage")) || 0;
}

/** @param {number} milliseconds */
export function addVisitTime(milliseconds) {
  write("visit-time", visitTime() + milliseconds, "sessionStorage");
}
