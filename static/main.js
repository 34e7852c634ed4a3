// Makes the parts of the page and connects them. No module adds a listener just by being imported.

import { Arrival } from "./app/arrival.js";
import { connectControls } from "./app/controls.js";
import { DailyButton } from "./app/daily-button.js";
import { followDesk } from "./app/desk.js";
import { followMessage, placeControls } from "./app/layout.js";
import { loadEngine } from "./app/loading.js";
import { MainBoard } from "./app/main-board.js";
import { followTheme } from "./app/theme.js";
import { Updates } from "./app/updates.js";
import { drawPicture } from "./board/picture.js";
import { Hints } from "./coach/hints.js";
import { Odds } from "./coach/odds.js";
import { FilesDialog } from "./dialogs/files.js";
import { HistoryDialog } from "./dialogs/history.js";
import { LevelDialog } from "./dialogs/level.js";
import { breakdownOpener } from "./dialogs/open-breakdown.js";
import { connectSettingControls } from "./dialogs/setting-controls.js";
import { StatisticsDialog } from "./dialogs/statistics.js";
import { rehearseWhenIdle } from "./engine/rehearsal.js";
import { afterPaint } from "./engine/slices.js";
import { Aftermath } from "./game/aftermath.js";
import { Games } from "./game/games.js";
import { LiveGame } from "./game/live.js";
import { keepInStep } from "./game/resuming.js";
import { loadMessages, setLanguage } from "./i18n/i18n.js";
import { Sight } from "./input/sight.js";
import { Records } from "./records/records.js";
import * as play from "./screens/play/screen.js";
import { Switcher } from "./shell/switcher.js";
import { onSetting, settings } from "./store/settings.js";
import { Dialogs } from "./ui/dialogs.js";
import { all } from "./ui/dom.js";
import { Hud } from "./ui/hud.js";
import { rewordNotice, showFetchFailure } from "./ui/notice.js";
import { say } from "./ui/speech.js";

// Only the first screen is part of the start. The others are fetched afterwards.
const SCREENS = {
  play: () => play,
  replay: () => import("./screens/replay/screen.js"),
  analyser: () => import("./screens/analyser/screen.js"),
  learn: () =>
    Promise.all([import("./screens/learn/screen.js"), loadMessages("learn")]).then(
      ([screen]) => screen,
    ),
};
/** @typedef {typeof SCREENS} Screens */

const booting = loadEngine(); // The download takes longest, so it goes first.
followTheme();
await setLanguage(settings.language);

const board = new MainBoard();
const hud = new Hud();
followDesk(board, hud);
placeControls();
followMessage();
const dialogs = new Dialogs();
const sight = new Sight(board.grid.element);
const hints = new Hints(
  board,
  (aid) => switcher.screen.consult(aid),
  (about) => switcher.open("learn", { name: "lesson", about }),
);
const odds = new Odds(board, (aid) => switcher.screen.consult(aid));
const live = new LiveGame();
const games = new Games(live);
const records = new Records(() => games.settle());
const aftermath = new Aftermath(games, records);
/** @type {Switcher} */
const switcher = new Switcher(SCREENS, (Screen) => new Screen(parts), clearBoard);
/** @type {import("./screens/parts.js").Parts} */
const parts = {
  ...{ board, hud, dialogs, sight, hints, odds, switcher },
  ...{ records, live, games, aftermath },
  openBreakdown: (opener) => openBreakdown(opener),
};
const openBreakdown = breakdownOpener(parts);

const arrival = new Arrival(parts, booting);
const loaded = () => arrival.loaded;
games.preview();
switcher.goHome();
keepInStep(games);

const historyDialog = new HistoryDialog(parts);
const statisticsDialog = new StatisticsDialog(parts);
new FilesDialog(parts, historyDialog, loaded);
new LevelDialog(parts, loaded);
for (const picture of all("[data-picture]"))
  drawPicture(picture, picture.dataset.picture?.split(" ") ?? []);
connectSettingControls();
connectControls(parts, { historyDialog, statisticsDialog, loaded });
const dailyButton = new DailyButton(parts, loaded);
loaded()
  .then(afterPaint)
  .then(() => historyDialog.offerImport());
new Updates(parts, arrival);
rehearseWhenIdle(loaded());
// Play goes on without effects, should their code not come.
loaded()
  .then(afterPaint)
  .then(() => import("./feel/feel.js"))
  .then(({ addFeel }) => addFeel(parts), console.warn);

dialogs.addEventListener("open", () => {
  sight.replace();
  live.pauseForNow();
  board.pacing.setBehindDialog(true);
});
dialogs.addEventListener("close", () => {
  sight.noteChange();
  live.carryOn();
  board.pacing.setBehindDialog(false);
  // Someone who has reached More by the keyboard keeps their place among the actions.
  if (!document.activeElement?.matches("#actions :focus-visible")) board.focus();
});

board.addEventListener("turn", () => {
  sight.replace();
  switcher.screen.redraw();
});

onSetting(["questions", "clickChords", "autoFlags", "dimFinished"], () => live.applyOptions());
onSetting(["opening", "noGuess", "fair", "grade", "bbbvRanges"], () => live.chooseKind());
onSetting(["detailed"], () => aftermath.refresh());
onSetting(["detailed", "skin", "counters"], () => switcher.screen.redraw());
onSetting(["language"], async () => {
  await setLanguage(settings.language).catch(showFetchFailure);
  dailyButton.draw();
  rewordNotice();
  hints.close();
  board.grid.reword();
  switcher.screen.redraw();
});

function clearBoard() {
  sight.replace();
  hints.close();
  odds.switchTo(false);
  board.grid.clearHighlights();
  board.grid.dim("");
  hud.reset();
  say("");
}
