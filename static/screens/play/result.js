// The end of a game, under the board.

import { visitTime } from "../../game/visit.js";
import { cellsTravelled, clockTime, exactTime, NO_VALUE } from "../../i18n/format.js";
import { phrase, t, words } from "../../i18n/i18n.js";
import { settings } from "../../store/settings.js";
import { byId } from "../../ui/dom.js";
import { clickFigures, drawFigures, gameFigures } from "../../ui/figures.js";

/** @import { Result } from "../../engine/commands.js" */
/** @import { Figure } from "../../ui/figures.js" */

// Stands for a figure that is still being worked out.
const COMING = "…";

/**
 * @param {Result | null} result
 * @param {import("../../game/aftermath.js").Aftermath} aftermath
 */
export function drawResult(result, { loss, standing, guesses, details }) {
  byId("result").toggleAttribute("hidden", !result);
  if (!result) return;
  const { headline, figures, unranked } = result;
  byId("verdict").textContent = words(headline);
  const noFlagNews =
    details.rank?.isNoFlagBest && settings.detailed ? [phrase("newNoFlagBest")] : [];
  const ofWin = unranked.length ? unranked : [...(standing?.remark ?? []), ...noFlagNews];
  byId("verdict-detail").textContent = words(loss?.text ?? ofWin);
  byId("daily-streak").textContent = words(standing?.streak ?? []);
  byId("guesses").textContent = words(guesses);
  byId("hindsight").textContent = words(result.hindsight);
  byId("find-safe-move").hidden = !loss?.wasAvoidable;
  byId("why").hidden = !loss?.proof;
  byId("undo").hidden = !loss;
  const best = standing?.best;
  drawFigures(byId("figures"), [
    [result.isTimePaused ? "timePaused" : "time", exactTime(figures.time)],
    [best?.paused ? "bestPaused" : "best", exactTime(best?.time ?? null)],
    ...(settings.detailed ? detailedFigures(result, details) : []),
  ]);
}

/** @type {(result: Result, details: import("../../game/aftermath.js").Details) => Figure[]} */
function detailedFigures({ isWon, figures, grade }, { path, rank, fewest }) {
  const shown = [...gameFigures(figures)];
  if (isWon) {
    shown.unshift([
      "rank",
      rank === undefined
        ? COMING
        : rank
          ? t("placeOf", { place: rank.place, wins: rank.wins })
          : NO_VALUE,
    ]);
    shown.push(["fewest", fewest === undefined ? COMING : String(fewest ?? NO_VALUE)]);
  }
  shown.push(...clickFigures(figures), [
    "path",
    path === undefined ? COMING : cellsTravelled(path),
  ]);
  if (grade) shown.push(["logic", words(grade)]);
  if (!isWon) shown.push(["estimate", exactTime(figures.estimate)]);
  return [...shown, ["visit", clockTime(visitTime())]];
}
