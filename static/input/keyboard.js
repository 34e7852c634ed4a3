// Keys on the board, and the page's shortcuts.

import { grid, viewport } from "../board/board.js";
import { centreOf } from "../board/units.js";
import { openDialogs } from "../ui/dom.js";
import { isBlindKey } from "./sight.js";

/** @typedef {import("../engine/types.js").Place} Place */

/** Rows and columns to move by. @type {Record<string, Place | undefined>} */
const STEPS = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
  pageup: [-Infinity, 0],
  pagedown: [Infinity, 0],
};
/** @type {Record<string, string | undefined>} */
const ACTIONS = { enter: "dig", " ": "dig", f: "mark" };

/**
 * @param {import("./mouse.js").Send} send
 * @param {(key: string) => (() => void) | undefined} shortcutFor given the key in lower case
 */
export function listenToKeyboard(send, shortcutFor) {
  grid.element.addEventListener("focusin", (event) => {
    const place = grid.placeOf(event.target);
    if (!place) return;
    grid.cursor = place;
    grid.showsCursor = true;
  });

  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("select, textarea, input:not([type])");
    if (typing || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.altKey || openDialogs().length) {
      return;
    }
    const key = latinKey(event);
    const [step, action, shortcut] = [STEPS[key], ACTIONS[key], shortcutFor(key)];
    const onBoard = event.target === document.body || grid.element.matches(":focus-within");
    if (shortcut) {
      if (!event.repeat) shortcut();
    } else if (onBoard && (step || action)) {
      const wasSeen = isCursorInSight();
      moveBy(step ?? [0, 0]);
      const isBlind = !wasSeen || (action === "dig" && isBlindKey(event));
      if (action && !event.repeat && !isBlind)
        send(event.timeStamp, action, ...centreOf(grid.cursor));
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * In lower case. A layout for another script gives the key that a US keyboard has in that place.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code }) {
  const isOtherScript = key === "Process" || /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key);
  if (!isOtherScript) return key.toLowerCase();
  return { Comma: ",", Period: "." }[code] ?? code.replace(/^(Key|Digit)/, "").toLowerCase();
}

/** The marked start of a board shows its place as well as the cursor does. */
function isCursorInSight() {
  const cell = grid.cell(grid.cursor);
  const isMarked = cell === document.activeElement || cell.classList.contains("start");
  return isMarked && viewport.isInSight(grid.cursor);
}

/** @param {Place} step */
function moveBy([rows, columns]) {
  const [row, column] = grid.cursor;
  grid.showsCursor = true;
  grid.moveCursor([
    Math.max(1, Math.min(grid.height, row + rows)),
    Math.max(1, Math.min(grid.width, column + columns)),
  ]);
  grid.cell(grid.cursor).focus({ preventScroll: true });
  viewport.show(grid.cursor);
}
