// Makes the parts of the page and connects them. No module adds a listener just by being imported.

import { BackButton } from "./app/back-button.js";
import { connectControls } from "./app/controls.js";
import { followMessage, placeControls } from "./app/layout.js";
import { followDetailed, followTheme } from "./app/looks.js";
import { MainBoard } from "./app/main-board.js";
import { loadPython, runPython } from "./app/python.js";
import { browserRequests } from "./app/requests.js";
import { Screens } from "./app/screens.js";
import { StandIn } from "./app/stand-in.js";
import { Updates } from "./app/updates.js";
import { drawPicture } from "./board/picture.js";
import { connectHints } from "./coach/hints.js";
import { Odds } from "./coach/odds.js";
import { connectFiles } from "./dialogs/files.js";
import { connectHistory } from "./dialogs/history.js";
import { LevelDialog } from "./dialogs/level.js";
import { connectSettingControls } from "./dialogs/setting-controls.js";
import { connectStatistics } from "./dialogs/statistics.js";
import { draw, ready, send, view } from "./engine/engine.js";
import { afterPaint } from "./engine/timing.js";
import { wordFigures } from "./i18n/format.js";
import { loadMessages, setLanguage } from "./i18n/i18n.js";
import { Sight } from "./input/sight.js";
import * as play from "./screens/play/screen.js";
import { followChoices, onSetting, settings } from "./store/settings.js";
import { connectActions } from "./ui/actions.js";
import { Dialogs } from "./ui/dialogs.js";
import { all } from "./ui/dom.js";
import { connectHud } from "./ui/hud.js";
import { connectNotice } from "./ui/notice.js";

/** @type {<Module>(code: Promise<Module>, words: Parameters<typeof loadMessages>[0]) => Promise<Module>} */
const withWords = (code, words) => Promise.all([code, loadMessages(words)]).then(() => code);
// Only the first screen is part of the start.
const LATE_PARTS = {
  replay: () => import("./screens/replay/screen.js"),
  analyser: () => import("./screens/analyser/screen.js"),
  learn: () => withWords(import("./screens/learn/screen.js"), "learn"),
  calendar: () => import("./dialogs/calendar.js"),
  breakdown: () => withWords(import("./dialogs/breakdown.js"), "breakdown"),
  share: () => withWords(import("./dialogs/share.js"), "share"),
  advice: () => withWords(import("./dialogs/advice.js"), "advice"),
  workshop: async () => {
    const code = await withWords(import("./screens/workshop/bot-screen.js"), "bot");
    return code.prepare().then(() => code);
  },
};

const loading = loadPython(); // The download takes longest, so it goes first.
followChoices();
followTheme();
await setLanguage(settings.language);
wordFigures();

const board = new MainBoard();
connectHud();
const [dialogs, sight, standIn] = [new Dialogs(), new Sight(board.grid.element), new StandIn()];
const parts = { board, dialogs, sight, standIn };
const screens = new Screens(parts, LATE_PARTS);
followDetailed(board);
placeControls();
followMessage();
screens.mount("play", play);
standIn.show();

connectControls(parts);
connectActions(dialogs);
connectNotice();
connectHints(parts);
new Odds(board);
new LevelDialog(parts);
connectSettingControls();
connectStatistics();
connectHistory();
connectFiles();
new BackButton(dialogs);
for (const picture of all("[data-picture]")) {
  drawPicture(picture, picture.dataset.picture?.split(" ") ?? []);
}

const updates = new Updates(() => standIn.reload());
/** Play goes on without effects, should their code not come. @type {import("./engine/app.js").Requests["play_effect"] | undefined} */
let playEffect;
const requests = browserRequests(parts, {
  load: (name) => screens.load(name),
  reload: () => location.reload(),
  take_update: () => updates.take(),
  take_early_input: () => standIn.takeInput(),
  play_effect: (...effect) => playEffect?.(...effect),
});
runPython(loading, requests, parts);

// A gesture on the stand-in carries on only if the real board looks the same.
ready().then(() => view.board?.cells === standIn.cells || sight.replace());
ready()
  .then(afterPaint)
  .then(async () => {
    screens.fetch(["replay", "analyser", "learn"]);
    playEffect = (await import("./feel/feel.js")).effectPlayer(parts);
  })
  .catch(console.warn);

// Words and places depend on these, so the screen is drawn again. A dialog is when it next opens.
const SCREEN_PARTS =
  /^(screen|board|play|challenge|pacer|replay|badges|analyser|course|workshop|botStatus|card|mistakes|actions|hint|notice|streak)$/;
const redraw = () =>
  draw(Object.fromEntries(Object.entries(view).filter(([name]) => SCREEN_PARTS.test(name))));
board.addEventListener("turn", () => {
  sight.replace();
  redraw();
});
onSetting(["detailed", "skin"], () => queueMicrotask(redraw));
onSetting(["language"], async () => {
  const failure = () => send("hear", navigator.onLine ? "code-missing" : "code-offline");
  await setLanguage(settings.language).catch(failure);
  board.grid.reword();
  redraw();
});
