// Connects the parts of the page.

import { arrive, followLink, loaded } from "./app/arrival.js";
import { connectControls } from "./app/controls.js";
import { reload } from "./app/loading.js";
import { setTheme } from "./app/theme.js";
import { holdUpdates, keepUpToDate } from "./app/updates.js";
import { grid } from "./board/board.js";
import { drawHelpPictures } from "./dialogs/help.js";
import { setUpLevelDialog } from "./dialogs/level.js";
import { setUpSettingControls } from "./dialogs/setting-controls.js";
import { followResults } from "./game/aftermath.js";
import { preview } from "./game/games.js";
import * as live from "./game/live.js";
import { explainLosses } from "./game/loss.js";
import { keepInStep } from "./game/resuming.js";
import { setLanguage } from "./i18n/i18n.js";
import { answerOrders } from "./screens/play/ordering.js";
import { redrawViewer } from "./screens/replay/screen.js";
import { currentMode, modeChanges } from "./shell/switcher.js";
import { onSetting, settings } from "./store/settings.js";
import { setUpDialogs } from "./ui/dialogs.js";
import { drawFlagMode } from "./ui/hud.js";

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
