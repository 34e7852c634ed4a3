// The end of a game, under the board.

import { wordVerdict } from "../../coach/wording.js";
import { visitTime } from "../../game/visit.js";
import { clockTime, exactTime, placeName } from "../../i18n/format.js";
import { t } from "../../i18n/i18n.js";
import { byId } from "../../ui/dom.js";
import { drawFigures, gameFigures } from "../../ui/figures.js";

/** @typedef {import("../../engine/types.js").Standing} Standing */

/**
 * @param {import("../../engine/types.js").State} state
 * @param {Standing | null} standing
 */
export function drawResult({ status, result }, standing) {
  byId("result").toggleAttribute("hidden", !result);
  if (!result) return;
  const won = status === "won";
  byId("verdict").textContent = t(won ? "won" : result.exploded.length ? "lost" : "gaveUp");
  byId("verdict-detail").textContent = won ? winDetail(result, standing) : lossDetail(result.loss);
  byId("daily-streak").textContent = won && standing?.daily ? streakDetail(standing.daily) : "";
  byId("hindsight").textContent = hindsight(result);
  byId("why").hidden = !result.loss?.proof;
  byId("undo").hidden = !result.exploded.length;
  const best = standing?.best;
  /** @type {import("../../ui/figures.js").Figure[]} */
  const figures = [
    [won && result.paused ? "timePaused" : "time", exactTime(result.time)],
    [best?.paused ? "bestPaused" : "best", exactTime(best?.time ?? null)],
    ...gameFigures(result),
  ];
  if (won && result.grade) figures.push(["logic", t(`grade.${result.grade}`)]);
  if (!won) figures.push(["estimate", exactTime(result.estimate)]);
  drawFigures(byId("figures"), [...figures, ["visit", clockTime(visitTime())]]);
}

/**
 * @param {import("../../engine/types.js").Result} result
 * @param {Standing | null} standing
 */
function winDetail({ whyUnranked }, standing) {
  const why = whyUnranked ?? (standing?.wasKnown ? "given" : null);
  if (why) return t(`unranked.${why}`);
  return standing?.isNewBest ? t("newBest") : "";
}

/** @param {import("../../engine/types.js").DailyStanding} daily */
function streakDetail({ streak, isOnItsDay }) {
  return isOnItsDay ? t("dailyStreak", { streak }) : t("dailyOffDay");
}

/** @param {import("../../engine/types.js").Verdict | null} loss */
function lossDetail(loss) {
  if (!loss) return "";
  return loss.verdict === "undecided" && loss.question ? t("thinking") : wordVerdict(loss);
}

/**
 * A plain fact about the mines that are now on show. It has no part in the verdict.
 * @param {import("../../engine/types.js").Result} result
 */
function hindsight({ fatalFlags }) {
  const places = fatalFlags.map(placeName).join(t("listSeparator"));
  return places ? t("fatalFlags", { places, count: fatalFlags.length }) : "";
}
