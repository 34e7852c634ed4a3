// Forwards presses and releases. What they mean is the engine's business.
// Pointer events will not do here: a second button fires no `pointerdown`.

import { focusBoard, grid, viewport } from "../board/board.js";
import { centreOf, placeAt } from "../board/units.js";
import { isBlindPress, isOnBoard, sight } from "./sight.js";

/** @typedef {(time: number, kind: string, x: number, y: number) => void} Send */

const BUTTONS = ["l", "m", "r"];
const RIGHT = 2;

const TRACE_MS = 30;

/**
 * @param {Send} send
 * @param {(time: number, x: number, y: number) => void} trace for moves with no button down
 */
export function listenToMouse(send, trace) {
  let tracedAt = 0;
  /** Each physical button that is down, with the one that it stands for. @type {Map<number, string>} */
  const held = new Map();
  let justReleased = false;

  /** @type {(event: MouseEvent, kind: string) => void} */
  const forward = (event, kind) => send(event.timeStamp, kind, ...viewport.locate(event));

  /** @param {Event} event */
  const cancel = (event) => {
    if (held.size) send(event.timeStamp, "cancel", -1, -1);
    held.clear();
  };

  document.addEventListener("mousedown", (event) => {
    if (!(event.button in BUTTONS && (isOnBoard(event) || held.size))) return;
    event.preventDefault();
    if (!held.size && isBlindPress()) return;
    // Control-click or Command-click is the right button of a one-button mouse.
    const isModified = event.button === 0 && (event.ctrlKey || event.metaKey);
    const button = BUTTONS[isModified ? RIGHT : event.button];
    held.set(event.button, button);
    forward(event, button === "l" && event.shiftKey ? "sc" : `${button}c`);
    const place = placeAt(...viewport.locate(event));
    if (grid.contains(place)) grid.cursor = place;
    focusBoard();
  });

  document.addEventListener("mouseup", (event) => {
    const button = held.get(event.button);
    if (!button) return;
    held.delete(event.button);
    forward(event, `${button}r`);
    justReleased = true;
    setTimeout(() => {
      justReleased = false;
    });
  });

  document.addEventListener("mousemove", (event) => {
    if (!held.size) {
      if (event.timeStamp - tracedAt < TRACE_MS) return;
      tracedAt = event.timeStamp;
      return trace(event.timeStamp, ...viewport.locate(event));
    }
    // A release can be swallowed, by a system menu for one.
    if (event.buttons) forward(event, "mv");
    else cancel(event);
  });

  // Assistive technology may send a click with no press before it.
  grid.element.addEventListener("click", (event) => {
    const place = justReleased || event.detail ? null : grid.placeOf(event.target);
    if (place) send(event.timeStamp, "dig", ...centreOf(place));
  });

  document.addEventListener("contextmenu", (event) => {
    const nearBoard = event.target instanceof Element && event.target.closest(".frame");
    if (held.size || justReleased || nearBoard) event.preventDefault();
  });
  sight.addEventListener("lost", cancel);
}
