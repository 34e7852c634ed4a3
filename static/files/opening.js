// Replays, boards and positions that are dropped on the page or picked.

import { analyse } from "../analyser/analyser.js";
import { closeDialogs, openDialog } from "../dialogs/dialogs.js";
import { byId } from "../dom.js";
import { engine } from "../engine/engine.js";
import { Refusal } from "../engine/runtime.js";
import { exactTime, levelName } from "../format.js";
import { t, wordRefusal } from "../i18n.js";
import { hideNotice, showNotice } from "../notice.js";
import { startFresh } from "../play/starting.js";
import { gameRow } from "../records/rows.js";
import { openViewer } from "../replay/viewer.js";
import { saveFinished } from "../store/database.js";
import { DEFAULTS } from "../store/settings.js";

/**
 * @typedef {{kind: "refused", cause: string}
 *   | {kind: "board", size: string, board: string}
 *   | {kind: "position", size: string, cells: string}
 *   | {kind: "replay", size: string, record: string, won: boolean, time: number}} Found
 */

const picker = /** @type {HTMLInputElement} */ (byId("files"));
let latest = 0;

/** @param {Promise<unknown>} loaded */
export function acceptFiles(loaded) {
  const take = (/** @type {File[]} */ files) =>
    files.length && loaded.then(() => (files.length > 1 ? list(files) : openOne(files[0])));
  byId("open-files").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    take([...(picker.files ?? [])]);
    picker.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
}

/** @param {File} file */
async function openOne(file) {
  const found = await read(file);
  hideNotice();
  closeDialogs();
  const cause = open(found);
  if (cause) showNotice(t("fileRefused", { name: file.name, cause }), [], true);
}

/** @param {File[]} files */
async function list(files) {
  const request = ++latest;
  const status = byId("files-status");
  /** @type {string[]} */
  const records = [];
  byId("file-list").replaceChildren();
  byId("keep-files").hidden = true;
  openDialog("files-dialog");
  for (const [done, file] of files.entries()) {
    status.textContent = t("readingFiles", { done, count: files.length });
    const found = await read(file);
    if (request !== latest) return;
    if (found.kind === "replay") records.push(found.record);
    const action = found.kind === "refused" ? null : async () => open(found);
    byId("file-list").append(gameRow(file.name, describe(found), null, action, status));
  }
  status.textContent = "";
  byId("keep-files").hidden = !records.length;
  byId("keep-files").onclick = async () => {
    status.textContent = await keep(records);
  };
}

/**
 * @param {File} file
 * @returns {Promise<Found>}
 */
async function read(file) {
  // One byte past the limit is enough for the engine to refuse it.
  const reader = new FileReader();
  reader.readAsDataURL(file.slice(0, RULES.maxFileBytes + 1));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) return { kind: "refused", cause: t("fileUnreadable") };
  try {
    return engine("files.read", file.name, String(reader.result).split(",")[1] ?? "");
  } catch (error) {
    if (error instanceof Refusal) return { kind: "refused", cause: wordRefusal(error) };
    throw error;
  }
}

/**
 * @param {Found} found
 * @returns {string | null} the reason, if it cannot be opened
 */
function open(found) {
  if (found.kind === "refused") return found.cause;
  if (found.kind === "board") return startFresh({ size: DEFAULTS.size }, { board: found.board });
  if (found.kind === "position") return analyse(found);
  const refused = openViewer("open_stored", found.record);
  byId("keep-replay").hidden = Boolean(refused);
  byId("keep-replay").onclick = async () => {
    const outcome = await keep([found.record]);
    if (outcome) showNotice(outcome, [], true);
  };
  return refused;
}

/** @param {Found} found */
function describe(found) {
  if (found.kind === "refused") return [found.cause];
  if (found.kind !== "replay") return [levelName(found.size), t(`file.${found.kind}`)];
  return [
    levelName(found.size),
    t(found.won ? "outcomeWon" : "outcomeLost"),
    exactTime(found.time),
  ];
}

/** @param {string[]} records */
async function keep(records) {
  for (const record of records) {
    if (!(await saveFinished([engine("files.entry", record, Date.now())]))) return "";
  }
  return t("addedToHistory", { count: records.length });
}
