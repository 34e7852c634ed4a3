// Connects the parts of the page.

import { arrive, followLink, loaded } from "./arrival.js";
import { grid } from "./board/board.js";
import { connectControls } from "./controls.js";
import { setUpDialogs } from "./dialogs/dialogs.js";
import { drawHelpPictures } from "./dialogs/help.js";
import { setUpLevelDialog } from "./dialogs/level.js";
import { setUpSettingControls } from "./dialogs/setting-controls.js";
import { setLanguage } from "./i18n.js";
import { currentMode, modeChanges } from "./mode.js";
import { drawFlagMode } from "./play/hud.js";
import * as live from "./play/live.js";
import { reload } from "./play/loading.js";
import { explainLosses } from "./play/loss.js";
import { answerOrders } from "./play/ordering.js";
import { keepInStep } from "./play/resuming.js";
import { preview } from "./play/starting.js";
import { followResults } from "./records/standing.js";
import { redrawViewer } from "./replay/viewer.js";
import { onSetting, settings } from "./store/settings.js";
import { setTheme } from "./theme.js";
import { holdUpdates, keepUpToDate } from "./updates.js";

arrive();
setTheme(settings.theme);
setLanguage(settings.language);
preview();
drawFlagMode();
drawHelpPictures();
setUpDialogs();
setUpLevelDialog();
setUpSettingControls();
connectControls();
answerOrders();
keepInStep();
followResults();
explainLosses();

addEventListener("hashchange", followLink);
modeChanges.addEventListener("change", live.redraw);

const isIdle = () => live.currentState().blank && currentMode() === "play";

onSetting(["theme"], () => setTheme(settings.theme));
onSetting(["flagMode"], drawFlagMode);
onSetting(["questions", "clickChords"], live.applyOptions);
onSetting(["opening", "noGuess", "grade"], live.chooseKind);
onSetting(["language"], () => {
  setLanguage(settings.language);
  grid.reword();
  live.redraw();
  redrawViewer();
});

live.onState(() => holdUpdates(live.isUnderWay()));
keepUpToDate({ isIdle, reload, loaded: loaded() });
