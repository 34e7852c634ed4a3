// How one of the engine's signs looks and reads.

import { t } from "../i18n/i18n.js";

/** @typedef {"covered" | "flag" | "question" | "mine" | "exploded" | "wrong-flag"} NamedState */

/** @type {Record<string, NamedState | undefined>} */
const STATES = {
  H: "covered",
  F: "flag",
  Q: "question",
  M: "mine",
  X: "exploded",
  S: "exploded",
  W: "wrong-flag",
};

/** @param {string} sign */
export function cellLabel(sign) {
  const state = STATES[sign];
  return state ? t(`cell.${state}`) : sign === "0" ? t("cell.empty") : sign;
}

/**
 * @param {Element} cell
 * @param {string} sign
 * @param {string} label
 */
export function drawCell(cell, sign, label) {
  cell.setAttribute("data-state", STATES[sign] ?? sign);
  cell.setAttribute("aria-label", label);
  const text = sign === "Q" ? "?" : sign >= "1" && sign <= "8" ? sign : "";
  if (text || cell.firstChild) cell.textContent = text;
}
