// The end of a game, under the board.

import { byId, make } from "../dom.js";
import { clockTime, decimal, exactTime, percent, placeName } from "../format.js";
import { t } from "../i18n.js";
import { bestTime, visitTime } from "../store/times.js";

/**
 * @param {import("../engine/types.js").State} state
 * @param {boolean} isNewBest
 */
export function drawResult({ status, result }, isNewBest) {
  byId("result").toggleAttribute("hidden", !result);
  if (!result) return;
  const won = status === "won";
  byId("verdict").textContent = t(won ? "won" : result.exploded.length ? "lost" : "gaveUp");
  byId("verdict-detail").textContent = won ? winDetail(result, isNewBest) : lossDetail(result);
  const best = bestTime(result.category);
  /** @type {[import("../i18n.js").MessageKey, string][]} */
  const figures = [
    [won && result.paused ? "timePaused" : "time", exactTime(result.time)],
    [best?.paused ? "bestPaused" : "best", exactTime(best?.time ?? null)],
    ["bbbv", won ? String(result.bbbv) : `${result.solved}/${result.bbbv}`],
    ["speed", decimal(result.speed)],
    ["efficiency", percent(result.efficiency)],
    ["clicks", result.clicks.join("+")],
    ["visit", clockTime(visitTime())],
  ];
  if (won && result.grade) figures.splice(-1, 0, ["logic", t(`grade.${result.grade}`)]);
  if (!won) figures.splice(-1, 0, ["estimate", exactTime(result.estimate)]);
  byId("figures").replaceChildren(
    ...figures.map(([key, value]) =>
      make("div", {}, make("dt", {}, t(key)), make("dd", {}, value)),
    ),
  );
}

/**
 * @param {import("../engine/types.js").Result} result
 * @param {boolean} isNewBest
 */
function winDetail({ ranked, known }, isNewBest) {
  if (ranked) return isNewBest ? t("newBest") : "";
  return t(known ? "unrankedKnown" : "unrankedOneClick");
}

/** @param {import("../engine/types.js").Result} result */
function lossDetail({ exploded, fatalFlags }) {
  if (fatalFlags.length) {
    const places = fatalFlags.map(placeName).join(t("listSeparator"));
    return t("fatalFlags", { places, count: fatalFlags.length });
  }
  return exploded.length ? t("fatalMine", { place: placeName(exploded[0]) }) : "";
}
