// The history dialog: every game, and the ways in and out.

import { engine } from "../engine/engine.js";
import { inSlices } from "../engine/slices.js";
import { refreshStanding } from "../game/aftermath.js";
import { currentJournal } from "../game/games.js";
import { takeUp } from "../game/resuming.js";
import { categoryName, exactTime, levelName, percent, today } from "../i18n/format.js";
import { sentences, t } from "../i18n/i18n.js";
import { exportAll } from "../records/exporting.js";
import { importAll } from "../records/importing.js";
import { loadHistory } from "../records/records.js";
import { claim } from "../store/claims.js";
import {
  removeAllFinished,
  removeFinished,
  removeUnfinished,
  unfinishedGames,
} from "../store/games.js";
import { read, write } from "../store/web-storage.js";
import { openDialog } from "../ui/dialogs.js";
import { all, byId, make, openDialogs } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { saveFile } from "../ui/save-file.js";
import { gameRow, marks, watchStored } from "./rows.js";

const PAGE = 40;
const IMPORT_UNDER_WAY = "import-under-way";
const status = byId("history-status");
const picker = /** @type {HTMLInputElement} */ (byId("import-file"));
let shown = 0;
/** The import, export or deletion that is under way. Each waits for the one before. */
let working = Promise.resolve();

const isWorking = () => byId("import").ariaDisabled === "true";

export function openHistory() {
  openDialog("history-dialog");
  shown = 0;
  const name = isWorking() ? null : read(IMPORT_UNDER_WAY);
  if (name) write(IMPORT_UNDER_WAY, null);
  return refresh(name ? t("importInterrupted", { name }) : "");
}

async function refresh(message = "") {
  const { trouble } = await loadHistory();
  const others = (await unfinishedGames()).filter((game) => game.id !== currentJournal()?.game.id);
  byId("games").replaceChildren(...others.map(unfinishedRow));
  const count = shown || PAGE;
  shown = 0;
  showMore(count);
  const empty = byId("games").childElementCount ? "" : t("noGames");
  status.textContent = sentences([message, message.includes(trouble) ? "" : trouble]) || empty;
}

/** @param {number} count */
function showMore(count) {
  /** @type {import("../engine/types.js").Summary[]} */
  const games = engine("history.newest", shown, count + 1);
  byId("more-games").hidden = games.length <= count;
  byId("games").append(...games.slice(0, count).map(finishedRow));
  shown += count;
}

/** @param {import("../engine/types.js").Summary} game */
function finishedRow(game) {
  const title = `${t(game.won ? "outcomeWon" : "outcomeLost")} · ${exactTime(game.time)}`;
  const details = [categoryName(game.category), ...marks(game)];
  const row = gameRow(title, details, game.date, () => watchStored(game.id), status);
  row.classList.toggle("won", game.won);
  return deletable(row, () => removeFinished(game));
}

/** @param {import("../store/types.js").Heading} game */
function unfinishedRow({ id, size, date }) {
  const open = async () => {
    const refused = await takeUp(id);
    if (refused) await refresh();
    return refused;
  };
  const row = gameRow(t("unfinished"), [levelName(String(size))], date, open, status);
  return deletable(row, async () => {
    const release = await claim(id);
    if (!release) return t("inOtherTab");
    await removeUnfinished(id).finally(release);
  });
}

/**
 * @param {HTMLElement} row
 * @param {() => Promise<string | void>} remove answers with the reason, if it will not
 */
function deletable(row, remove) {
  const onclick = () => confirm(t("confirmDelete")) && deleteWith(remove);
  const icon = make("i", { className: "icon bin" });
  row.append(make("button", { className: "round", title: t("delete"), onclick }, icon));
  return row;
}

/** @param {() => Promise<string | void>} remove */
function deleteWith(remove) {
  work(async () => afterChange((await remove().catch(() => t("notDeleted"))) ?? ""));
}

/** @param {string} message */
async function afterChange(message) {
  // An import may have brought a further copy of the game on the screen.
  currentJournal()?.check();
  await refresh(message);
  refreshStanding();
}

/** The dialog's buttons are off meanwhile, so that a double click does it once. @param {() => Promise<void>} job */
function work(job) {
  const switchButtons = (/** @type {boolean} */ on) => {
    for (const button of all("#history-tools button")) button.ariaDisabled = String(!on);
  };
  working = working
    .then(() => switchButtons(false))
    .then(job)
    .catch(reportError)
    .finally(() => switchButtons(true));
  return working;
}

/** @param {string} text */
function showProgress(text) {
  status.textContent = text;
}

/**
 * @param {File} file an export
 * @returns {Promise<string>} what happened
 */
export async function importFile(file) {
  const onProgress = (/** @type {number} */ share) =>
    showProgress(t("importing", { share: percent(share) }));
  let outcome = "";
  await work(async () => {
    // If the page is closed meanwhile, this is still here when the history is next opened.
    write(IMPORT_UNDER_WAY, file.name);
    outcome = await importAll(file, onProgress);
    write(IMPORT_UNDER_WAY, null);
    await afterChange(outcome);
    if (!openDialogs().length) showNotice(t("fileRefused", { name: file.name, cause: outcome }));
  });
  return outcome;
}

async function exportGames() {
  const { parts, games, isWhole } = await exportAll((count) =>
    showProgress(t("exporting", { count })),
  );
  saveFile(`minesweeper-${today()}.jsonl`, parts);
  status.textContent = isWhole ? t("exported", { count: games }) : t("exportPartial");
}

async function exportSpreadsheet() {
  const { trouble } = await loadHistory();
  saveFile(`minesweeper-${today()}.csv`, [await inSlices(engine, ["history.spreadsheet"])]);
  status.textContent = trouble;
}

for (const [id, action] of Object.entries({
  export: () => work(exportGames),
  "export-csv": () => work(exportSpreadsheet),
  import: () => picker.click(),
  "delete-all": () => confirm(t("confirmDeleteAll")) && deleteWith(removeAllFinished),
  "more-games": () => showMore(PAGE),
})) {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled === "true" || action());
}
picker.addEventListener("change", () => {
  const [file] = picker.files ?? [];
  picker.value = "";
  if (file) importFile(file);
});
