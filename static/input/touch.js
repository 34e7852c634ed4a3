// Fingers and pens: tap, hold, pan and pinch.

import { grid, viewport } from "../board/board.js";
import { placeAt } from "../board/units.js";
import { settings } from "../store/settings.js";

/** @typedef {import("../board/viewport.js").Point} Point */

// How far a finger may wobble, in CSS pixels, and still be tapping.
const WOBBLE = 8;
// A finger that is still travelling when its hold comes due is dragging slowly.
const DRIFT = 3.5;

/** @param {import("./mouse.js").Send} send */
export function listenToTouch(send) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** The touch that may still become a tap or a hold. @type {{from: Point, at: [number, number]} | null} */
  let press = null;
  /** @type {ReturnType<typeof setTimeout>} */
  let holdTimer;
  /** @type {((fingers: Point[]) => void) | null} */
  let pinch = null;

  const cancelPress = () => {
    clearTimeout(holdTimer);
    press = null;
    grid.highlight("touched", []);
  };

  /** @type {(time: number, isHold: boolean) => void} */
  const act = (time, isHold) => {
    if (!press) return;
    const { at } = press;
    cancelPress();
    send(time, isHold === settings.flagMode ? "dig" : "flag", ...at);
    if (isHold) navigator.vibrate?.(15);
  };

  /** @param {Point} seenAt where the finger was when this wait began */
  const awaitHold = (seenAt) => {
    holdTimer = setTimeout(() => {
      const [finger] = fingers.values();
      if (distance(finger, seenAt) > DRIFT) awaitHold(finger);
      else act(performance.now(), true);
    }, settings.holdMs);
  };

  grid.element.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    event.preventDefault(); // Or the browser would follow up with mouse events.
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, event);
    cancelPress();
    pinch = fingers.size === 2 ? startPinch([...fingers.values()]) : null;
    const at = viewport.locate(event);
    if (fingers.size > 1 || !grid.contains(placeAt(...at))) return;
    press = { from: event, at };
    grid.highlight("touched", [placeAt(...at)]);
    awaitHold(event);
  });

  document.addEventListener("pointerdown", (event) => {
    if (!fingers.has(event.pointerId)) cancelPress();
  });

  document.addEventListener("pointermove", (event) => {
    const previous = fingers.get(event.pointerId);
    if (!previous) return;
    fingers.set(event.pointerId, event);
    if (pinch) return pinch([...fingers.values()]);
    const from = press?.from ?? previous;
    if (press && distance(event, from) <= WOBBLE) return;
    cancelPress();
    viewport.pan(from.clientX - event.clientX, from.clientY - event.clientY);
  });

  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    pinch = null;
    if (event.type === "pointerup") act(event.timeStamp, false);
    else cancelPress();
  };
  document.addEventListener("pointerup", lift);
  document.addEventListener("pointercancel", lift);
  grid.element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  document.addEventListener("visibilitychange", cancelPress);
  addEventListener("blur", cancelPress);
}

/** @param {Point[]} fingers */
function startPinch([first, second]) {
  const spread = Math.max(1, distance(first, second));
  const zoom = viewport.grab(midpoint(first, second));
  return (/** @type {Point[]} */ [a, b]) => zoom(distance(a, b) / spread, midpoint(a, b));
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @type {(a: Point, b: Point) => Point} */
const midpoint = (a, b) => ({
  clientX: (a.clientX + b.clientX) / 2,
  clientY: (a.clientY + b.clientY) / 2,
});
