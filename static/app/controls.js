// What each button, key and touch does, in each mode.

import { focusBoard, viewport } from "../board/board.js";
import { jumpToUnfinished, readNeighbours } from "../board/surroundings.js";
import { askForHint, closeHint, explain, stepHintBack } from "../coach/hints.js";
import { toggleOdds } from "../coach/odds.js";
import { acceptFiles } from "../dialogs/files.js";
import { openHistory } from "../dialogs/history.js";
import { openShareDialog, saveGameFile } from "../dialogs/share.js";
import { openStatistics } from "../dialogs/statistics.js";
import { nextTask } from "../engine/slices.js";
import { openDaily } from "../game/daily.js";
import { newGame, newGameByTap, retry, startFresh, tryAgain } from "../game/games.js";
import * as live from "../game/live.js";
import { today } from "../i18n/format.js";
import { listenToKeyboard } from "../input/keyboard.js";
import { listenToMouse } from "../input/mouse.js";
import { isTap, watchSight } from "../input/sight.js";
import { listenToTouch } from "../input/touch.js";
import {
  analyseShown,
  editKey,
  editWith,
  openText,
  savePosition,
} from "../screens/analyser/screen.js";
import { dismissBot, startBot, stepBot, toggleBot } from "../screens/play/bot.js";
import { proofCell } from "../screens/replay/review.js";
import { currentPosition, openViewer, step, togglePlayback } from "../screens/replay/screen.js";
import { currentMode, setMode } from "../shell/switcher.js";
import { changeSetting } from "../store/settings.js";
import { openDialog } from "../ui/dialogs.js";
import { all, byId } from "../ui/dom.js";
import { loaded } from "./arrival.js";
import { takeUpdate } from "./updates.js";

/** @param {Event} [event] */
function restart(event) {
  // From another mode the game is out of sight, so it is kept rather than given up.
  if (currentMode() !== "play") startFresh({});
  else if (event && isTap(event)) newGameByTap();
  else newGame();
  focusBoard();
  takeUpdate();
}

function retryBoard() {
  if (currentMode() !== "analyse") retry(currentMode() === "replay");
  focusBoard();
}

function togglePause() {
  if (live.currentState().status === "paused") live.resume();
  else live.pause();
  if (live.currentState().status === "paused") byId("resume").focus();
  else focusBoard();
}

function backToGame() {
  setMode("play");
  focusBoard();
}

/** Opens the review just before the fatal move, with the proof that it missed. */
function explainLoss() {
  const result = live.currentState().result;
  if (!result) return;
  openViewer("open_current");
  step(false);
  explain(result.loss?.proof ?? null);
}

/** In a replay, a hint is about the mistake that comes next, if there is one. */
const hint = () => askForHint(currentMode() === "replay" ? proofCell() : null);

/** @param {number | null} position */
function playOn(position) {
  tryAgain(position);
  focusBoard();
}

/** From a replay it plays on from the position shown, and after a game it plays a new one. */
function callBot() {
  if (currentMode() === "replay") tryAgain(currentPosition());
  else if (live.currentState().result) newGame();
  setMode("play");
  startBot();
}

const ANY_MODE = {
  a: readNeighbours,
  j: jumpToUnfinished,
  h: hint,
  o: toggleOdds,
  f2: restart,
  n: restart,
  f3: retryBoard,
  "+": () => viewport.step(1),
  "=": () => viewport.step(1),
  "-": () => viewport.step(-1),
  "?": () => openDialog("help-dialog"),
};

/** @type {Record<import("../shell/switcher.js").Mode, Record<string, () => void>>} */
const SHORTCUTS = {
  play: { ...ANY_MODE, p: togglePause, escape: closeHint },
  analyse: {
    ...ANY_MODE,
    ...Object.fromEntries([..."012345678"].map((digit) => [digit, () => editKey(digit)])),
    delete: () => editKey("H"),
    backspace: () => editKey("H"),
    escape: () => closeHint() || backToGame(),
  },
  replay: {
    ...ANY_MODE,
    p: togglePlayback,
    ",": () => step(false),
    ".": () => step(true),
    escape: () => closeHint() || backToGame(),
  },
};

/** @type {import("../input/mouse.js").Send} */
function send(...input) {
  if (currentMode() === "play") live.send(...input);
  else if (currentMode() === "analyse") editWith(...input);
}

export function connectControls() {
  watchSight();
  listenToMouse(send, live.trace);
  listenToTouch(send, (at) => live.showMark(currentMode() === "play" ? at : null));
  listenToKeyboard(send, (key) => SHORTCUTS[currentMode()][key]);
  acceptFiles();
  byId("new-game").addEventListener("click", restart);
  // In a task of its own, as closing the menu has already restyled the whole board.
  const whenLoaded = (/** @type {() => unknown} */ action) => () =>
    loaded().then(nextTask).then(action);
  for (const [selector, action] of Object.entries({
    "#back": backToGame,
    "#pause, #resume": togglePause,
    "#give-up": live.giveUp,
    "#menu": () => openDialog("menu-dialog"),
    "#dig-mode": () => changeSetting("flagMode", false),
    "#flag-mode": () => changeSetting("flagMode", true),
    "#watch": () => openViewer("open_current"),
    "#why": explainLoss,
    "#undo": () => playOn(null),
    "#try-again": () => playOn(currentPosition()),
    "[data-hints], #hint-next": hint,
    "#hint-back": stepHintBack,
    "#hint-close": closeHint,
    "[data-odds-switch]": toggleOdds,
    "[data-retries]": retryBoard,
    "[data-shares]": openShareDialog,
    "#save-evf": () => saveGameFile("evf"),
    "#save-mbf": () => saveGameFile("mbf"),
    "#save-position": savePosition,
    "#edit-text": openText,
    "#analyse": whenLoaded(analyseShown),
    "#start-bot": whenLoaded(callBot),
    "#bot-toggle": toggleBot,
    "#bot-step": stepBot,
    "#bot-close": dismissBot,
    "#daily": whenLoaded(() => openDaily(today())),
    "#open-statistics": whenLoaded(openStatistics),
    "#open-history": whenLoaded(openHistory),
  })) {
    for (const button of all(selector)) button.addEventListener("click", () => action());
  }
}
