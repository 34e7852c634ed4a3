// The end of a game, under the board.

import { visitTime } from "../../game/visit.js";
import { clockTime, exactTime } from "../../i18n/format.js";
import { words } from "../../i18n/i18n.js";
import { byId } from "../../ui/dom.js";
import { drawFigures, gameFigures } from "../../ui/figures.js";

/**
 * @param {import("../../engine/commands.js").Result | null} result
 * @param {import("../../game/aftermath.js").Aftermath} aftermath
 */
export function drawResult(result, { loss, standing, guesses }) {
  byId("result").toggleAttribute("hidden", !result);
  if (!result) return;
  const { headline, figures, unranked, grade } = result;
  byId("verdict").textContent = words(headline);
  const ofWin = unranked.length ? unranked : (standing?.remark ?? []);
  byId("verdict-detail").textContent = words(loss?.text ?? ofWin);
  byId("daily-streak").textContent = words(standing?.streak ?? []);
  byId("guesses").textContent = words(guesses);
  byId("hindsight").textContent = words(result.hindsight);
  byId("find-safe-move").hidden = !loss?.wasAvoidable;
  byId("why").hidden = !loss?.proof;
  byId("undo").hidden = !loss;
  const best = standing?.best;
  /** @type {import("../../ui/figures.js").Figure[]} */
  const shown = [
    [result.isTimePaused ? "timePaused" : "time", exactTime(figures.time)],
    [best?.paused ? "bestPaused" : "best", exactTime(best?.time ?? null)],
    ...gameFigures(figures),
  ];
  if (grade) shown.push(["logic", words(grade)]);
  if (!result.isWon) shown.push(["estimate", exactTime(figures.estimate)]);
  drawFigures(byId("figures"), [...shown, ["visit", clockTime(visitTime())]]);
}
