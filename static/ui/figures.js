// Rows of named figures.

import { decimal, percent } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { make } from "./dom.js";

/** @typedef {[name: import("../i18n/i18n.js").MessageKey, value: string]} Figure */

/**
 * @param {import("../engine/commands.js").GameFigures} figures
 * @returns {Figure[]}
 */
export function gameFigures({ bbbv, solved, speed, efficiency, clicks }) {
  return [
    ["bbbv", solved === bbbv ? String(bbbv) : `${solved}/${bbbv}`],
    ["speed", decimal(speed)],
    ["efficiency", percent(efficiency)],
    ["clicks", clicks.join("+")],
  ];
}

/**
 * @param {import("../engine/commands.js").GameFigures} figures
 * @returns {Figure[]}
 */
export function clickFigures({ wasted, throughput }) {
  return [
    ["wasted", String(wasted)],
    ["throughput", percent(throughput)],
  ];
}

/**
 * @param {HTMLElement} list
 * @param {Figure[]} figures
 */
export function drawFigures(list, figures) {
  list.replaceChildren(
    ...figures.map(([name, value]) =>
      make("div", {}, make("dt", {}, t(name)), make("dd", {}, value)),
    ),
  );
}
