// Replays, boards, positions and exports that are dropped on the page or picked.

import { loaded, playLink } from "../app/arrival.js";
import { engine } from "../engine/engine.js";
import { Refusal } from "../engine/runtime.js";
import { inSlices, nextTask } from "../engine/slices.js";
import { exactTime, levelName } from "../i18n/format.js";
import { t, wordRefusal } from "../i18n/i18n.js";
import { addToHistory } from "../records/adding.js";
import { analyse } from "../screens/analyser/screen.js";
import { showViewer } from "../screens/replay/screen.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { hideNotice, showNotice, withdrawNotice } from "../ui/notice.js";
import { importFile, openHistory } from "./history.js";
import { gameRow } from "./rows.js";

/**
 * @typedef {import("../screens/replay/screen.js").Opened} Opened
 * @typedef {{name: string, content: string}} Part one game of a set, as base64
 * @typedef {File | Part} Source
 * @typedef {{kind: "replay", size: string, outcome: "won" | "lost" | null, time: number,
 *   doubt: ConstructorParameters<typeof Refusal>[0] | null, replay: Opened}} FoundReplay
 * @typedef {{kind: "refused" | "export", cause: string}
 *   | {kind: "board", size: string, link: Record<string, string>}
 *   | {kind: "position", size: string, cells: string}
 *   | FoundReplay} Single
 * @typedef {Single | {kind: "set", parts: Part[]}} Found
 */

const PATIENCE_MS = 300;
const OUTCOMES = /** @type {const} */ ({ won: "outcomeWon", lost: "outcomeLost" });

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
  /** @type {Found} */
  const found = await ask("open", file).finally(() => clearTimeout(impatience));
  withdrawNotice(reading);
  if (found.kind === "set") return list(found.parts);
  if (found.kind === "export") return openHistory().then(() => importFile(file));
  const cause = await show(found, file);
  closeDialogs();
  if (cause) showNotice(t("fileRefused", { name: file.name, cause }), [], true);
}

/** @param {Source[]} given */
async function list(given) {
  const request = ++latest;
  const status = byId("files-status");
  const files = [...given];
  /** @type {Source[]} */
  const replays = [];
  byId("file-list").replaceChildren();
  byId("keep-files").hidden = true;
  openDialog("files-dialog");
  for (const [done, file] of files.entries()) {
    if (request !== latest) return;
    status.textContent = t("readingFiles", { done, count: files.length });
    /** @type {Found} */
    const found = await ask("describe", file);
    if (found.kind === "set") {
      files.splice(done + 1, 0, ...found.parts);
      continue;
    }
    const isExport = found.kind === "export";
    const details = isExport ? [await importFile(/** @type {File} */ (file))] : describe(found);
    if (request !== latest) return;
    if (found.kind === "replay") replays.push(file);
    const open = async () => show(await ask("open", file), file);
    const action = isExport || found.kind === "refused" ? null : open;
    byId("file-list").append(gameRow(file.name, details, null, action, status));
    // Small replays are each read within one slice, and a set can have thousands.
    await nextTask();
  }
  if (request !== latest) return;
  status.textContent = "";
  byId("keep-files").hidden = !replays.length;
  byId("keep-files").onclick = async () => {
    status.textContent = await addToHistory(replays.map((file) => () => asGame(file)));
  };
}

/**
 * Each command reads a file afresh, so a long list of them holds no content.
 * @param {"describe" | "open" | "entry"} command
 * @param {Source} file
 * @param {unknown[]} details
 */
async function ask(command, file, ...details) {
  const content = file instanceof File ? await asBase64(file) : file.content;
  if (content === null) return { kind: "refused", cause: t("fileUnreadable") };
  try {
    return await inSlices(engine, [`files.${command}`, file.name, content, ...details]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: error.code === "file-export" ? "export" : "refused", cause: wordRefusal(error) };
  }
}

/** @param {File} file */
async function asBase64(file) {
  // One byte past the limit is enough for the engine to refuse it.
  const reader = new FileReader();
  reader.readAsDataURL(file.slice(0, RULES.maxFileBytes + 1));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return reader.error ? null : (String(reader.result).split(",")[1] ?? "");
}

/**
 * @param {Single} found
 * @param {Source} file
 * @returns {Promise<string | null>} the reason, if it cannot be opened
 */
async function show(found, { name }) {
  if ("cause" in found) return found.cause;
  if (found.kind === "board") return playLink(found.link);
  if (found.kind === "position") return analyse(found);
  showViewer(found.replay);
  for (const cause of doubts(found)) showNotice(t("fileRefused", { name, cause }), [], true);
  return null;
}

/** @param {Single} found */
function describe(found) {
  if ("cause" in found) return [found.cause];
  if (found.kind !== "replay") return [levelName(found.size), t(`file.${found.kind}`)];
  const outcome = t(found.outcome ? OUTCOMES[found.outcome] : "unfinished");
  return [levelName(found.size), outcome, exactTime(found.time), ...doubts(found)];
}

/** @param {FoundReplay} found */
const doubts = ({ doubt }) => (doubt ? [wordRefusal(new Refusal(doubt))] : []);

/** @param {Source} file */
async function asGame(file) {
  const game = await ask("entry", file, Date.now());
  return game.cause ? t("fileRefused", { name: file.name, cause: game.cause }) : game;
}
