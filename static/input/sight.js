// The one rule for all input: a cell is dug only by a finished gesture that began on a board which
// the player could see. This tells the mouse, the fingers and the keys when that is not so.

import { grid } from "../board/board.js";
import { onState } from "../game/live.js";
import { modeChanges } from "../shell/switcher.js";
import { all } from "../ui/dom.js";

/** @typedef {import("../board/viewport.js").Point} Point */

// The second half of a double click or tap comes this soon after the first, and this near to it.
const DOUBLE_MS = 450;
const DOUBLE_PIXELS = { mouse: 8, finger: 24 };

/** Sends `lost` when the board is covered or replaced, which ends any gesture under way. */
export const sight = new EventTarget();

/** Where and when a press on something other than the board was last let go. @type {PointerEvent | null} */
let elsewhere = null;
let beganElsewhere = false;
let isBlind = false;
/** What the first half of a double click or tap was on. @type {EventTarget | null} */
let echoOf = null;
let pointerType = "mouse";
let keyElsewhereAt = -Infinity;

/**
 * Whether the latest press is the second half of a double click or tap whose first half was on
 * something that covered the board, such as Paused or a dialog. The player aimed it before the
 * board was there.
 */
export const isBlindPress = () => isBlind;

/** The same for Space or Enter, when the first press was on a button. @param {KeyboardEvent} event */
export function isBlindKey(event) {
  const isSoon = event.timeStamp - keyElsewhereAt < DOUBLE_MS;
  if (isSoon) keyElsewhereAt = event.timeStamp;
  return isSoon;
}

/** Whether a finger or a pen made this click. @param {Event} event */
export const isTap = (event) =>
  pointerType !== "mouse" && /** @type {UIEvent} */ (event).detail > 0;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {Event} event */
export const isOnBoard = (event) => grid.element.contains(/** @type {Node} */ (event.target));

export function watchSight() {
  addEventListener("pointerdown", notePress, true);
  addEventListener("pointerup", noteRelease, true);
  addEventListener("keydown", noteKey, true);
  addEventListener("click", dropCostlyEcho, true);

  const lose = () => sight.dispatchEvent(new Event("lost"));
  addEventListener("blur", lose);
  document.addEventListener("visibilitychange", lose);
  modeChanges.addEventListener("change", lose);
  const opening = new MutationObserver(lose);
  for (const dialog of all("dialog")) opening.observe(dialog, { attributeFilter: ["open"] });
  let shown = { status: "", cells: "" };
  onState((state, previous) => {
    // The board that stood in while the engine loaded looks the same as the real one.
    const isSame = previous || (shown.status === "loading" && shown.cells === state.cells);
    const isCovered = state.status === "paused" && shown.status !== "paused";
    shown = state;
    if (!isSame || isCovered) queueMicrotask(lose);
  });
}

/** @param {PointerEvent} event */
function notePress(event) {
  ({ pointerType } = event);
  const reach = DOUBLE_PIXELS[pointerType === "mouse" ? "mouse" : "finger"];
  const isSoon = elsewhere && event.timeStamp - elsewhere.timeStamp < DOUBLE_MS;
  const first = elsewhere && isSoon && distance(event, elsewhere) <= reach ? elsewhere : null;
  echoOf = first?.target ?? null;
  isBlind = Boolean(first && wasOverBoard(first));
  // A blind press counts as elsewhere too, so that a third tap is dropped like the second.
  beganElsewhere = isBlind || !isOnBoard(event);
  elsewhere = null;
  grid.showsCursor = false;
}

/**
 * A press that only just missed the board hid nothing, so the next one is meant.
 * @param {PointerEvent} press
 */
function wasOverBoard({ target, clientX, clientY }) {
  const wasCover = target instanceof Element && target.closest("dialog, #resume, #notice");
  return wasCover || grid.element.contains(document.elementFromPoint(clientX, clientY));
}

/** @param {PointerEvent} event */
function noteRelease(event) {
  if (beganElsewhere && event.isPrimary) elsewhere = event;
}

/**
 * Help costs the game its best time, so its buttons also ignore a click that was aimed at what stood
 * there before. So do Give up and a dialog's backdrop.
 * @param {MouseEvent} event
 */
function dropCostlyEcho(event) {
  if (!(event.detail && echoOf instanceof Node && event.target instanceof Element)) return;
  const isBackdrop = event.target instanceof HTMLDialogElement;
  const costly = isBackdrop ? event.target : event.target.closest("#aids button, #give-up");
  if (costly && !costly.contains(echoOf)) event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function noteKey(event) {
  const isOnButton = event.target instanceof Element && event.target.closest("button, dialog");
  if (event.key !== "Enter" && event.key !== " ") keyElsewhereAt = -Infinity;
  else if (isOnButton) keyElsewhereAt = event.timeStamp;
}
