// Keys on the board, and the page's shortcuts.

import { centreOf } from "../board/units.js";
import { isTyping } from "../ui/dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Place } from "../engine/app.js" */

/** Rows and columns to move by. @type {Record<string, Place | undefined>} */
const ARROWS = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
  pageup: [-Infinity, 0],
  pagedown: [Infinity, 0],
};
/** @type {Record<string, import("./types.js").InputKind | undefined>} */
const ACTIONS = { enter: "dig", " ": "dig", f: "mark" };

/**
 * @param {import("./types.js").InputParts} parts
 * @param {(key: string) => (() => void) | undefined} shortcutFor given the key in lower case
 */
export function listenToKeyboard({ board, sight, dialogs, sendInput }, shortcutFor) {
  const { grid } = board;
  const hideCursor = () => {
    grid.showsCursor = false;
  };
  addEventListener("pointerdown", hideCursor, true);
  grid.element.addEventListener("focusin", (event) => {
    const place = grid.placeOf(event.target);
    if (!place) return;
    grid.cursor = place;
    grid.showsCursor = true;
  });

  document.addEventListener("keydown", (event) => {
    // Escape leaves a field first, and only a second one leaves the screen.
    if (isTyping(event) && event.key === "Escape" && !dialogs.isOpen) return board.focus();
    if (isTyping(event) || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.altKey || dialogs.isOpen) return;
    const key = latinKey(event);
    const [arrow, action, shortcut] = [ARROWS[key], ACTIONS[key], shortcutFor(key)];
    const onBoard = event.target === document.body || grid.element.matches(":focus-within");
    if (shortcut) {
      if (!event.repeat) shortcut();
    } else if (onBoard && (arrow || action)) {
      const wasSeen = isCursorInSight(board);
      moveBy(board, grid.fromScreen(arrow ?? [0, 0], 0));
      if (action && !event.repeat && wasSeen && !sight.isBlind)
        sendInput(event.timeStamp, action, ...centreOf(grid.cursor));
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * The key in lower case. If the keyboard types another script, such as Cyrillic, this is the key
 * that a US keyboard has in that place, so that the shortcuts still work.
 * @param {KeyboardEvent} event
 */
export function latinKey({ key, code }) {
  const isOtherScript = key === "Process" || /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key);
  // A French keyboard gives its digits only with Shift.
  if (/^Digit[1-3]$/.test(code) && /^[&é"]$/.test(key)) return code.slice(-1);
  if (!isOtherScript) return key.toLowerCase();
  return { Comma: ",", Period: "." }[code] ?? code.replace(/^(Key|Digit)/, "").toLowerCase();
}

/**
 * A cursor on the marked start counts as seen, since the mark shows where it is.
 * @param {Board} board
 */
function isCursorInSight({ grid, viewport }) {
  const cell = grid.cell(grid.cursor);
  const isMarked = cell === document.activeElement || cell.classList.contains("start");
  return isMarked && viewport.isInSight(grid.cursor);
}

/** @type {(board: Board, rowsAndColumns: Place) => void} */
function moveBy({ grid, viewport }, [rows, columns]) {
  const [row, column] = grid.cursor;
  grid.showsCursor = true;
  /** @type {(index: number, length: number) => number} */
  const onBoard = (index, length) =>
    grid.variant === "wrap" && Number.isFinite(index)
      ? ((index + length - 1) % length) + 1
      : Math.max(1, Math.min(length, index));
  grid.moveCursor([onBoard(row + rows, grid.height), onBoard(column + columns, grid.width)]);
  grid.cell(grid.cursor).focus({ preventScroll: true });
  viewport.show(grid.cursor);
}
