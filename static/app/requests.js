// Carries out what Python asks of the browser. browser/requests.py says what each request means.

import { ready, send } from "../engine/engine.js";
import { afterPaint, nextTask } from "../engine/timing.js";
import { callWorker, startWorker } from "../engine/worker-calls.js";
import { words } from "../i18n/i18n.js";
import { enterGame } from "../input/cursor.js";
import { Database } from "../store/database.js";
import { lock, unlock } from "../store/locks.js";
import { otherTabs } from "../store/other-tabs.js";
import { byId } from "../ui/dom.js";
import { piecesOf, readFile, saveFile } from "../ui/files.js";
import { forgetLink, linkText } from "../ui/link.js";

/** @import { Requests } from "../engine/app.js" */

/**
 * @param {import("../ui/parts.js").Parts} parts
 * @param {Pick<Requests, "load" | "reload" | "take_update" | "take_early_input" | "play_effect">} others
 * @returns {Requests}
 */
export function browserRequests({ board, dialogs, sight }, others) {
  const onBlocked = (/** @type {boolean} */ isBlocked) =>
    ready().then(() => send("hear", isBlocked ? "store-blocked" : "store-free"));
  const names = Object.keys(RULES.databases);
  const databases = Object.fromEntries(names.map((name) => [name, new Database(name, onBlocked)]));
  // The games' database is opened while Python loads. Any failure shows when it is used.
  databases[names[0]].transact([], []).catch(() => {});
  return {
    ...others,
    sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    next_task: nextTask,
    next_frame: () => new Promise((resolve) => requestAnimationFrame(() => resolve())),
    after_paint: afterPaint,

    transact: (name, checks, operations) => databases[name].transact(checks, operations),
    lock,
    unlock,
    tell_other_tabs: () => otherTabs().postMessage(null),
    ask_to_persist: () => navigator.storage?.persist?.().catch(() => {}),
    start_worker: startWorker,
    call_worker: callWorker,

    read_file: readFile,
    prepend_to_file: (name, text) => piecesOf(name).unshift(new Blob([text])),
    append_to_file(name, text, isBase64) {
      const content = isBase64 ? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)) : text;
      piecesOf(name).push(new Blob([content]));
    },
    save_file: saveFile,
    copy: async (text) => navigator.clipboard.writeText(words(text)),
    async share(text, url) {
      await navigator.share?.({ text: words(text), url }).catch((error) => {
        // This one means that the sheet is open already, after a double tap.
        if (error.name !== "InvalidStateError") throw error;
      });
      return "share" in navigator;
    },
    address: linkText,
    forget_link: forgetLink,

    confirm: (question) => confirm(words(question)),
    open_dialog: (name) => dialogs.open(`${name}-dialog`),
    close_dialog: () => dialogs.close(),
    scroll_to_report: (dialog) => byId(`${dialog}-status`).scrollIntoView({ block: "nearest" }),
    // A fresh node is spoken even when its words are the same as the last one's.
    say: (text) => byId("speech").replaceChildren(words(text)),
    end_gestures: () => sight.replace(),
    focus_board: () => board.focus(),
    scroll_to: (cell, isCentred) => board.viewport[isCentred ? "follow" : "show"](cell),
    move_cursor(cell, takesFocus) {
      board.grid.moveCursor(cell);
      if (takesFocus) board.grid.cell(cell).focus({ preventScroll: true });
    },
    enter_game: (id, cell) => enterGame(board, id, cell),
  };
}
