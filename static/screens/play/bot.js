// The bot plays on in the live game, a move at a time or by itself.

import { focusBoard, grid, viewport } from "../../board/board.js";
import { centreOf } from "../../board/units.js";
import { think } from "../../engine/think.js";
import { currentState, markAssisted, onState, resume, send } from "../../game/live.js";
import { t } from "../../i18n/i18n.js";
import { currentMode, modeChanges } from "../../shell/switcher.js";
import { byId } from "../../ui/dom.js";
import { showNotice } from "../../ui/notice.js";

const MOVE_MS = 300;
let isRunning = false;
let isThinking = false;
/** @type {ReturnType<typeof setTimeout>} */
let nextMove;

export function startBot() {
  resume();
  byId("bot").hidden = false;
  setRunning(true);
}

export const toggleBot = () => setRunning(!isRunning);

export function stepBot() {
  setRunning(false);
  move();
}

export function dismissBot() {
  if (byId("bot").hidden) return;
  setRunning(false);
  if (byId("bot").contains(document.activeElement)) focusBoard();
  byId("bot").hidden = true;
}

/** @param {boolean} running */
function setRunning(running) {
  isRunning = running;
  byId("bot-toggle").textContent = t(running ? "stop" : "play");
  clearTimeout(nextMove);
  if (running) nextMove = setTimeout(keepPlaying, MOVE_MS);
}

async function keepPlaying() {
  await move(() => isRunning);
  setRunning(isRunning);
}

async function move(isWanted = () => !byId("bot").hidden) {
  const { status, size, cells, last, start, order, opening } = currentState();
  if (isThinking || order || !(status === "playing" || status === "ready")) return;
  isThinking = true;
  /** @type {import("../../engine/types.js").Place | null} */
  let cell = start;
  let excuse = "";
  try {
    const details = [size, cells, last ?? [1, 1], opening];
    if (!cell) ({ answer: cell, excuse } = await think("move", cells.length, details));
  } finally {
    isThinking = false;
  }
  if (currentState().cells !== cells || !isWanted()) return;
  if (!cell) {
    dismissBot();
    return showNotice(excuse, [], true);
  }
  markAssisted();
  viewport.show(cell);
  // Flags are not trusted, so one may stand in its way.
  if (grid.sign(cell) === "F") send(performance.now(), "mark", ...centreOf(cell));
  send(performance.now(), "dig", ...centreOf(cell));
}

onState((state, previous) => (state.result || !previous) && dismissBot());
modeChanges.addEventListener("change", () => currentMode() === "play" || dismissBot());
