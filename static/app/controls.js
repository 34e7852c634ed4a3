// Passes on what the player does: on the board, with buttons and keys, and with the tab itself.

import { isReady, onView, ready, send, view } from "../engine/engine.js";
import { nextTask } from "../engine/timing.js";
import { setInput } from "../i18n/i18n.js";
import { lightCountedCells } from "../input/counted.js";
import { keepCursor } from "../input/cursor.js";
import { listenToKeyboard } from "../input/keyboard.js";
import { listenToMouse } from "../input/mouse.js";
import { listenToTouch } from "../input/touch.js";
import { settings } from "../store/settings.js";
import { all, onClick } from "../ui/dom.js";
import { linkText } from "../ui/link.js";
import { zoom } from "./looks.js";

/** @import { Parts } from "../ui/parts.js" */

/** @param {Parts} parts */
export function connectControls(parts) {
  const { board, sight, dialogs, standIn } = parts;
  /** @type {import("../input/types.js").InputParts} */
  const inputParts = {
    ...parts,
    sendInput: (time, ...input) =>
      isReady() ? send("input", time, ...input) : standIn.note(...input),
  };
  listenToMouse(inputParts);
  listenToTouch(inputParts);
  listenToKeyboard(inputParts, (key) => shortcutFor(key, parts));
  keepCursor(board);
  lightCountedCells(board);
  followInput();
  followSight(parts);

  onClick("[data-press]", async ({ dataset }, { detail }) => {
    if (detail > 1 && "once" in dataset) return;
    // Such a button is worth waiting for Python. It gets a task of its own, as closing its dialog
    // has already restyled the whole board.
    if ("waits" in dataset) await ready().then(nextTask);
    send("press", dataset.press ?? "");
  });
  onClick("#new-game", (_, click) => {
    if (isReady()) send("press", sight.isTap(click) ? "new-game-by-tap" : "new-game");
    else standIn.startOver(settings.size);
  });
  onClick("#zoom-in", () => zoom(board, 1));
  onClick("#zoom-out", () => zoom(board, -1));
  // A browser remembers a module that failed, so only a reload really tries again.
  onClick("#retry", () => standIn.reload());
  onView("screen", ({ menu }) => {
    for (const item of all("[data-of-screen]")) {
      item.toggleAttribute("disabled", !menu.includes(item.dataset.press ?? ""));
    }
  });
  // The browser gives the focus to any button whose id is the fragment, as with `#daily`.
  const blurTarget = () => all(":target")[0]?.blur();
  ready().then(blurTarget);
  addEventListener("hashchange", () => {
    if (linkText() === view.screen?.link) return; // Back has only closed a dialog over it.
    blurTarget();
    if (isReady()) send("open_address", linkText());
    else standIn.startOver();
  });
  ready().then(() => dialogs.isOpen && send("change_sight", "dialog-open"));
}

/** @type {(key: string, parts: Parts) => (() => void) | undefined} */
function shortcutFor(key, { board, dialogs, standIn }) {
  if (view.screen?.keys.includes(key)) return () => send("press_key", key, board.grid.cursor);
  const level = Object.values(RULES.levels[board.grid.variant])[Number(key) - 1];
  if (level && !isReady()) return () => standIn.startOver(level);
  return {
    "+": () => zoom(board, 1),
    "=": () => zoom(board, 1),
    "-": () => zoom(board, -1),
    "?": () => dialogs.open("help-dialog"),
  }[key];
}

/** @param {Parts} parts */
function followSight({ board, dialogs, sight }) {
  dialogs.addEventListener("open", () => {
    sight.replace();
    send("change_sight", "dialog-open");
    board.pacing.setBehindDialog(true);
  });
  dialogs.addEventListener("close", () => {
    sight.noteChange();
    send("change_sight", "dialog-closed");
    board.pacing.setBehindDialog(false);
    // Someone who has reached More by the keyboard keeps their place among the actions.
    if (!document.activeElement?.matches("#actions :focus-visible")) board.focus();
  });
  document.addEventListener("visibilitychange", () =>
    send("change_sight", document.hidden ? "hidden" : "shown"),
  );
  addEventListener("pagehide", () => send("change_sight", "closing"));
  addEventListener("pageshow", ({ persisted }) => persisted && send("change_sight", "restored"));
}

/** Keeps the wording of help in step with what the player is using. */
function followInput() {
  if (matchMedia("(pointer: coarse)").matches) setInput("touch");
  const onPress = (/** @type {PointerEvent} */ { pointerType }) =>
    setInput(pointerType === "mouse" ? "mouse" : "touch");
  addEventListener("pointerdown", onPress, true);
  addEventListener("keydown", ({ key }) => /^(Tab|Arrow)/.test(key) && setInput("keys"), true);
}
