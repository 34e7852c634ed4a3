// Hints: one step further at each press.

import { boardChanges, focusBoard, grid, shownBoard, viewport } from "../board/board.js";
import { think } from "../engine/think.js";
import { markAssisted, onState } from "../game/live.js";
import { t } from "../i18n/i18n.js";
import { currentMode, modeChanges } from "../shell/switcher.js";
import { byId } from "../ui/dom.js";
import { say } from "../ui/speech.js";
import { hintPages, legend } from "./wording.js";

/** @typedef {import("../engine/types.js").Place} Place */

const LOOKS = ["was-safe", "was-mine", "clue", "a", "b", "area", "safe", "mine", "guess"];
LOOKS.push("if-safe", "if-mine", "was-if-safe", "was-if-mine");
const FIRST_STEP = 2;

/** Empty while there is no hint. @type {import("./wording.js").Page[]} */
let pages = [];
let page = 0;

/** @param {Place | null} about a cell to explain, rather than the simplest one */
export function askForHint(about) {
  if (pages.length) turnTo(page + 1);
  else open(about, 0);
}

/** @param {Place | null} about */
export const explain = (about) => open(about, FIRST_STEP);

export const stepHintBack = () => turnTo(page - 1);

/** @returns {boolean} whether there was one to close */
export function closeHint() {
  if (!pages.length) return false;
  pages = [];
  if (byId("coach").contains(document.activeElement)) focusBoard();
  byId("coach").hidden = true;
  light({});
  return true;
}

/**
 * @param {Place | null} about
 * @param {number} firstPage
 */
async function open(about, firstPage) {
  const { status, size, cells, last } = shownBoard();
  if (status !== "playing") return;
  if (currentMode() === "play") markAssisted();
  const waiting = [{ text: t("thinking"), lit: {} }];
  pages = waiting;
  turnTo(0);
  const { answer, excuse } = await think("hint", cells.length, [
    size,
    cells,
    last ?? [1, 1],
    about,
  ]);
  if (pages !== waiting) return; // The board has moved on.
  pages = answer ? hintPages(answer) : [{ text: excuse, lit: {} }];
  turnTo(firstPage);
}

/** @param {number} wanted */
function turnTo(wanted) {
  page = Math.max(0, Math.min(pages.length - 1, wanted));
  const { text, next, lit, depth } = pages[page];
  const pressed = document.activeElement?.closest("[data-hints], #coach button");
  byId("coach").hidden = false;
  byId("coach-text").textContent = text;
  byId("coach-text").classList.toggle("supposing", Boolean(depth));
  byId("hint-next").hidden = !next;
  byId("hint-next").textContent = next ? t(next) : "";
  byId("hint-back").hidden = !page;
  // The button that was pressed may have gone, and Enter would then open a cell.
  if (pressed && !(pressed.id === "hint-back" && page))
    byId(next ? "hint-next" : "hint-close").focus();
  light(lit);
  const looks = ["clue", "safe", "mine", "if-safe", "if-mine", "guess"];
  const [subject] = looks.flatMap((look) => lit[look] ?? []);
  if (subject) viewport.show(subject);
  if (subject && !next) grid.moveCursor(subject);
  say(`${text} ${legend(pages[page])}`);
}

/** @param {Record<string, Place[]>} lit */
function light(lit) {
  for (const look of LOOKS) grid.highlight(`lit-${look}`, lit[look] ?? []);
  // The odds step aside, or the ticks of a proof would be lost among theirs.
  grid.element.classList.toggle(
    "proving",
    ["clue", "safe", "mine"].some((look) => look in lit),
  );
}

boardChanges.addEventListener("change", closeHint);
modeChanges.addEventListener("change", closeHint);
onState(({ status }) => status !== "playing" && currentMode() === "play" && closeHint());
