// The first screen: the live game's controls and its result.

import { onView } from "../../engine/engine.js";
import { sizeParts } from "../../i18n/format.js";
import { named, t, words } from "../../i18n/i18n.js";
import { changeSetting, onSetting, settings } from "../../store/settings.js";
import { byId, onClick, setText } from "../../ui/dom.js";
import { drawFigures } from "../../ui/figures.js";
import { connectCounters } from "./counters.js";
import { connectPace } from "./pace.js";

export { default as markup } from "./markup.html";

/** @import { PlayView } from "../../engine/app.js" */

/** @param {import("../../ui/parts.js").Parts} parts */
export function connect({ board }) {
  connectCounters();
  connectPace();
  onClick("#dig-mode", () => changeSetting("flagMode", false));
  onClick("#flag-mode", () => changeSetting("flagMode", true));
  onSetting(["flagMode"], drawTapSwitch);
  drawTapSwitch();
  onView("board", ({ marks }) =>
    byId("new-game").classList.toggle("tense", marks.sunk?.length > 0),
  );
  // On a variant, its lesson takes the place of the standard rules.
  onView("screen", ({ level }) => {
    const { variant } = sizeParts(level);
    byId("tip-help").hidden = variant !== "standard";
    const rule = { variant: named(`variant.${variant}`), counts: named(`counts.${variant}`) };
    byId("help-variant").textContent = variant === "standard" ? "" : t("helpVariant", rule);
  });
  onView("challenge", (text) => {
    byId("challenge").textContent = words(text);
    byId("challenge").hidden = !text.length;
  });
  onView("play", ({ tip, lesson, result, isNewGameMain, bot, search }) => {
    if (tip.length) setText(byId("tip-text"), words(tip));
    if (tip.length) byId("first-lesson").hidden = !lesson;
    if (lesson) setText(byId("first-lesson"), words(lesson));
    byId("new-game").classList.toggle("is-main", isNewGameMain);
    if (bot === "away" && byId("bot").contains(document.activeElement)) board.focus();
    byId("bot").hidden = bot === "away";
    setText(byId("bot-toggle"), t(bot === "running" ? "stop" : "play"));
    drawResult(result);
    drawSearch(search);
  });
}

/** @param {PlayView["result"]} result */
function drawResult(result) {
  byId("result").hidden = !result;
  if (!result) return;
  byId("result").classList.toggle("new-best", result.isNewBest);
  byId("verdict").textContent = words(result.headline);
  byId("result-time").textContent = words(result.time);
  byId("race-result").textContent = words(result.race);
  byId("verdict-detail").textContent = words(result.detail);
  byId("hindsight").textContent = words(result.hindsight);
  byId("daily-streak").textContent = words(result.streak);
  byId("guesses").textContent = words(result.guesses);
  drawFigures(byId("figures"), result.figures);
}

/** @param {PlayView["search"]} search */
function drawSearch(search) {
  byId("dealing").hidden = !search;
  if (!search) return;
  const [text, value] = [words(search[0]), search[1]];
  setText(byId("dealing-text"), text);
  Object.assign(byId("dealing-progress"), { ariaLabel: text, value });
}

function drawTapSwitch() {
  byId("flag-mode").ariaPressed = String(settings.flagMode);
  byId("dig-mode").ariaPressed = String(!settings.flagMode);
}
