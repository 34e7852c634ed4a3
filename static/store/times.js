// Best times, kept across visits, and this visit's total.

import { t } from "../i18n.js";
import { showNotice } from "../notice.js";
import { keys, read, write } from "./web-storage.js";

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
 * @param {string} category
 * @param {Best} best
 * @returns {boolean} whether it is a new best
 */
export function offerBestTime(category, best) {
  if (best.time >= (bestTime(category)?.time ?? Infinity)) return false;
  setBestTime(category, best);
  return true;
}

/**
 * @param {string} category
 * @param {Best | null} best
 */
export function setBestTime(category, best) {
  const kept = best && { time: best.time, paused: Boolean(best.paused), date: Number(best.date) };
  if (!write(`best:${category}`, kept)) showNotice(t("bestNotSaved"));
}

/** @returns {Record<string, Best>} */
export function allBestTimes() {
  const entries = keys("best:").map((category) => [category, bestTime(category)]);
  return Object.fromEntries(entries.filter(([category, best]) => best && isCategory(category)));
}

/** @param {unknown} text */
export const isCategory = (text) => /^\d+x\d+x\d+\/(opening|safe)\/[a-z-]+$/.test(String(text));

export function visitTime() {
  return Number(read("visit-time", "sessionStorage")) || 0;
}

/** @param {number} milliseconds */
export function addVisitTime(milliseconds) {
  write("visit-time", visitTime() + milliseconds, "sessionStorage");
}
