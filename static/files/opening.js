// Replays, boards and positions that are dropped on the page or picked.

import { analyse } from "../analyser/analyser.js";
import { loaded } from "../arrival.js";
import { closeDialogs, openDialog } from "../dialogs/dialogs.js";
import { byId } from "../dom.js";
import { engine } from "../engine/engine.js";
import { Refusal } from "../engine/runtime.js";
import { inSlices } from "../engine/slices.js";
import { exactTime, levelName } from "../format.js";
import { t, wordRefusal } from "../i18n.js";
import { hideNotice, showNotice, withdrawNotice } from "../notice.js";
import { startFresh } from "../play/starting.js";
import { gameRow } from "../records/rows.js";
import { showViewer } from "../replay/viewer.js";
import { DEFAULTS } from "../store/settings.js";
import { addToHistory } from "./keeping.js";

/**
 * @typedef {import("../replay/viewer.js").Opened} Opened
 * @typedef {{kind: "refused", cause: string}
 *   | {kind: "board", size: string, board: string}
 *   | {kind: "position", size: string, cells: string}
 *   | {kind: "replay", size: string, won: boolean, time: number, replay: Opened}} Found
 */

const PATIENCE_MS = 300;

const picker = /** @type {HTMLInputElement} */ (byId("files"));
let latest = 0;

export function acceptFiles() {
  const take = (/** @type {File[]} */ files) =>
    files.length && loaded().then(() => (files.length > 1 ? list(files) : openOne(files[0])));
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
  hideNotice();
  const reading = t("readingFile", { name: file.name });
  const impatience = setTimeout(showNotice, PATIENCE_MS, reading);
  const cause = await open(file).finally(() => clearTimeout(impatience));
  withdrawNotice(reading);
  closeDialogs();
  if (cause) showNotice(t("fileRefused", { name: file.name, cause }), [], true);
}

/** @param {File[]} files */
async function list(files) {
  const request = ++latest;
  const status = byId("files-status");
  /** @type {File[]} */
  const replays = [];
  byId("file-list").replaceChildren();
  byId("keep-files").hidden = true;
  openDialog("files-dialog");
  for (const [done, file] of files.entries()) {
    status.textContent = t("readingFiles", { done, count: files.length });
    /** @type {Found} */
    const found = await ask("describe", file);
    if (request !== latest) return;
    if (found.kind === "replay") replays.push(file);
    const action = found.kind === "refused" ? null : () => open(file);
    byId("file-list").append(gameRow(file.name, describe(found), null, action, status));
  }
  status.textContent = "";
  byId("keep-files").hidden = !replays.length;
  byId("keep-files").onclick = async () => {
    status.textContent = await addToHistory(replays.map((file) => () => asGame(file)));
  };
}

/**
 * Each command reads the file afresh, so a long list holds no content.
 * @param {"describe" | "open" | "entry"} command
 * @param {File} file
 * @param {unknown[]} details
 */
async function ask(command, file, ...details) {
  // One byte past the limit is enough for the engine to refuse it.
  const reader = new FileReader();
  reader.readAsDataURL(file.slice(0, RULES.maxFileBytes + 1));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) return { kind: "refused", cause: t("fileUnreadable") };
  try {
    const content = String(reader.result).split(",")[1] ?? "";
    return await inSlices(engine, [`files.${command}`, file.name, content, ...details]);
  } catch (error) {
    if (error instanceof Refusal) return { kind: "refused", cause: wordRefusal(error) };
    throw error;
  }
}

/**
 * @param {File} file
 * @returns {Promise<string | null>} the reason, if it cannot be opened
 */
async function open(file) {
  /** @type {Found} */
  const found = await ask("open", file);
  if (found.kind === "refused") return found.cause;
  if (found.kind === "board") return startFresh({ size: DEFAULTS.size }, { board: found.board });
  if (found.kind === "position") return analyse(found);
  showViewer(found.replay);
  return null;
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

/** @param {File} file */
async function asGame(file) {
  const game = await ask("entry", file, Date.now());
  return game.cause ? t("fileRefused", { name: file.name, cause: game.cause }) : game;
}
