// Forwards presses and releases. What they mean is the engine's business.
// Pointer events will not do here: a second button fires no `pointerdown`.

import { centreOf, placeAt } from "../board/units.js";
import { listenToPointerKeys } from "./pointer-keys.js";

/** @import { InputKind, InputParts } from "./types.js" */

/** The left, middle and right button, as the browser numbers them. @type {{down: InputKind, up: InputKind}[]} */
const BUTTONS = [
  { down: "lc", up: "lr" },
  { down: "mc", up: "mr" },
  { down: "rc", up: "rr" },
];
const RIGHT = 2;

// With no button down, the pointer's path gets a point at most this often.
const TRACE_MS = 30;

/** @param {InputParts} parts */
export function listenToMouse(parts) {
  const { board, sight, sendInput } = parts;
  const { grid, viewport } = board;
  let tracedAt = 0;
  /** Each button or key that is down, with what its release means. @type {Map<number | string, InputKind>} */
  const held = new Map();
  let justReleased = false;

  /** @type {(event: MouseEvent, kind: InputKind) => void} */
  const forward = (event, kind) => sendInput(event.timeStamp, kind, ...viewport.locate(event));

  /** @param {Event} event */
  const cancel = (event) => {
    if (held.size) sendInput(event.timeStamp, "cancel", -1, -1);
    held.clear();
  };

  document.addEventListener("mousedown", (event) => {
    if (!(event.button in BUTTONS && (sight.isOnBoard(event) || held.size))) return;
    event.preventDefault();
    if (!held.size && sight.isBlind) return;
    // Control-click or Command-click is the right button of a one-button mouse.
    const isModified = event.button === 0 && (event.ctrlKey || event.metaKey);
    const { down, up } = BUTTONS[isModified ? RIGHT : event.button];
    held.set(event.button, up);
    forward(event, down === "lc" && event.shiftKey ? "sc" : down);
    const place = placeAt(...viewport.locate(event));
    if (grid.contains(place)) grid.cursor = place;
    board.focus();
  });

  document.addEventListener("mouseup", (event) => {
    const release = held.get(event.button);
    if (!release) return;
    held.delete(event.button);
    forward(event, release);
    justReleased = true;
    setTimeout(() => {
      justReleased = false;
    });
  });

  document.addEventListener("mousemove", (event) => {
    if (!held.size) {
      if (event.timeStamp - tracedAt < TRACE_MS) return;
      tracedAt = event.timeStamp;
      return forward(event, "hover");
    }
    // If no button is down after all, something such as a system menu has swallowed the release.
    const isKeyDown = [...held.keys()].some((one) => typeof one === "string");
    if (event.buttons || isKeyDown) forward(event, "mv");
    else cancel(event);
  });

  listenToPointerKeys(parts, held);

  // Assistive technology may send a click with no press before it.
  grid.element.addEventListener("click", (event) => {
    const place = justReleased || event.detail ? null : grid.placeOf(event.target);
    if (place) sendInput(event.timeStamp, "dig", ...centreOf(place));
  });

  document.addEventListener("contextmenu", (event) => {
    const nearBoard = event.target instanceof Element && event.target.closest(".frame");
    if (held.size || justReleased || nearBoard) event.preventDefault();
  });
  sight.addEventListener("lost", cancel);
}
