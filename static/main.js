// Connects the parts of the page.

import { focusBoard, grid, viewport } from "./board/board.js";
import { openDialog, setUpDialogs } from "./dialogs/dialogs.js";
import { drawHelpPictures } from "./dialogs/help.js";
import { setUpLevelDialog } from "./dialogs/level.js";
import { setUpSettingControls } from "./dialogs/setting-controls.js";
import { byId } from "./dom.js";
import { setLanguage } from "./i18n.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToMouse } from "./input/mouse.js";
import { listenToTouch } from "./input/touch.js";
import { drawFlagMode } from "./play/hud.js";
import { loadEngine, reload, showFailure } from "./play/loading.js";
import * as play from "./play/play.js";
import { changeSetting, onSetting, settings } from "./store/settings.js";
import { setTheme } from "./theme.js";
import { holdUpdates, keepUpToDate, takeUpdate } from "./updates.js";

const loaded = loadEngine().then(play.begin).catch(showFailure);
setTheme(settings.theme);
setLanguage(settings.language);
play.preview();
drawFlagMode();
drawHelpPictures();
setUpDialogs();
setUpLevelDialog(loaded);
setUpSettingControls();

function restart() {
  play.newGame();
  focusBoard();
  takeUpdate();
}

function togglePause() {
  if (play.currentState().status === "paused") play.resume();
  else play.pause();
  if (play.currentState().status === "paused") byId("resume").focus();
  else focusBoard();
}

listenToMouse(play.send);
listenToTouch(play.send);
listenToKeyboard(play.send, {
  f2: restart,
  n: restart,
  p: togglePause,
  "+": () => viewport.step(1),
  "=": () => viewport.step(1),
  "-": () => viewport.step(-1),
  "?": () => openDialog("help-dialog"),
});
for (const [id, action] of Object.entries({
  "new-game": restart,
  pause: togglePause,
  resume: togglePause,
  "give-up": play.giveUp,
  menu: () => openDialog("menu-dialog"),
  "flag-mode": () => changeSetting("flagMode", !settings.flagMode),
})) {
  byId(id).addEventListener("click", action);
}
addEventListener("hashchange", play.openLink);
document.addEventListener("visibilitychange", () => document.hidden && play.pause());

onSetting(["theme"], () => setTheme(settings.theme));
onSetting(["flagMode"], drawFlagMode);
onSetting(["questions", "clickChords"], play.applyOptions);
onSetting(["opening", "noGuess", "grade"], () => play.isBlank() && play.newGame());
onSetting(["language"], () => {
  setLanguage(settings.language);
  grid.reword();
  play.redraw();
});

play.changes.addEventListener("change", () => holdUpdates(play.isUnderWay()));
keepUpToDate({ isIdle: play.isBlank, reload, loaded });
