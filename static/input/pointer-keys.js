// Keys that act where the pointer is, for players who have switched that on. Z, X and C are the
// left, right and middle button. Space flags a covered cell and chords a number.

import { placeAt } from "../board/units.js";
import { inForce } from "../store/settings.js";
import { isTyping } from "../ui/dom.js";
import { latinKey } from "./keyboard.js";

/** @import { InputKind, InputParts } from "./types.js" */

/** What a key's press and its release send. @type {Record<string, [InputKind, InputKind?] | undefined>} */
const KEYS = { z: ["lc", "lr"], x: ["rc", "rr"], c: ["mc", "mr"], " ": ["flag"] };

/**
 * @param {InputParts} parts
 * @param {Map<number | string, InputKind>} held shared with the mouse, so that the two can combine
 */
export function listenToPointerKeys({ board, sight, dialogs, sendInput }, held) {
  const { grid, viewport } = board;
  /** Null while the pointer is outside the window. @type {MouseEvent | null} */
  let pointer = null;
  let isNavigatingByKeys = false;
  /** @returns {[x: number, y: number]} */
  const locate = () => (pointer ? viewport.locate(pointer) : [-1, -1]);
  document.addEventListener("mousemove", (event) => {
    pointer = event;
    isNavigatingByKeys = false;
  });
  document.documentElement.addEventListener("mouseleave", () => {
    pointer = null;
  });

  /** @param {KeyboardEvent} event */
  const press = (event) => {
    isNavigatingByKeys ||= /^(Tab|Arrow|Page|Home|End)/.test(event.key);
    const [down, up] = KEYS[latinKey(event)] ?? [];
    if (!down || !inForce("pointerKeys") || dialogs.isOpen || isTyping(event)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!grid.contains(placeAt(...locate()))) return;
    if (!up && isNavigatingByKeys) return; // Space then acts at the cursor, or presses a button.
    board.focus();
    event.preventDefault();
    if (event.repeat || sight.isBlind) return;
    if (up) held.set(event.code, up);
    sendInput(event.timeStamp, down, ...locate());
  };
  // This comes before the keyboard's listener, which leaves alone a key that has been taken.
  document.addEventListener("keydown", press, true);

  document.addEventListener("keyup", (event) => {
    const release = held.get(event.code);
    held.delete(event.code);
    if (release) sendInput(event.timeStamp, release, ...locate());
  });
}
