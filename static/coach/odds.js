// Each covered cell's chance of a mine, laid over the board.

import { boardChanges, grid, shownBoard } from "../board/board.js";
import { afterPaint, think } from "../engine/think.js";
import { markAssisted, onState } from "../game/live.js";
import { oddsNumber } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { currentMode, modeChanges } from "../shell/switcher.js";
import { all } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";

let isOn = false;
let isBusy = false;
/** The position that the numbers on the board belong to. */
let drawnFor = "";

const position = () => `${shownBoard().size} ${shownBoard().cells}`;

export function toggleOdds() {
  if (isOn || shownBoard().status === "playing" || currentMode() !== "play") switchTo(!isOn);
}

/** @param {boolean} on */
function switchTo(on) {
  if (on === isOn) return;
  isOn = on;
  for (const button of all("[data-odds-switch]")) button.setAttribute("aria-pressed", String(on));
  if (on && currentMode() === "play") markAssisted();
  if (on) refresh();
  else draw([]);
}

/** The old numbers go at once. The new ones wait until the move has been painted. */
async function refresh() {
  if (!isOn) return;
  grid.element.classList.remove("odds");
  drawnFor = "";
  if (isBusy) return;
  isBusy = true;
  try {
    while (isOn && drawnFor !== position()) {
      await afterPaint();
      const [asked, { status, size, cells }] = [position(), shownBoard()];
      const isLive = status === "playing" || status === "paused";
      const { answer: chances, excuse } = isLive
        ? await think("odds", cells.length, [size, cells])
        : { answer: [], excuse: "" };
      if (!isOn || asked !== position()) continue;
      if (excuse) showNotice(excuse, [], true);
      draw(chances ?? []);
      drawnFor = asked;
    }
  } finally {
    isBusy = false;
  }
}

/** @param {(number | null)[]} chances */
function draw(chances) {
  grid.cells.forEach((cell, index) => {
    const chance = chances[index] ?? null;
    const text = chance === null ? undefined : String(oddsNumber(chance));
    if (cell.dataset.odds === text) return;
    if (text) {
      cell.dataset.odds = text;
      cell.title = t("oddsOfCell", { percent: text });
    } else {
      delete cell.dataset.odds;
      cell.removeAttribute("title");
    }
  });
  grid.element.classList.toggle("odds", chances.length > 0);
}

boardChanges.addEventListener("change", refresh);
// Left on, they would make the next game an assisted one unasked.
modeChanges.addEventListener("change", () => switchTo(currentMode() === "analyse"));
onState((_, previous) => previous || switchTo(false));
