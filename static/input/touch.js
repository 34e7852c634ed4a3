// Fingers and pens: tap, hold, pan and pinch. Every finger is followed, wherever it lands, and
// nothing is dug or flagged until a lone one lifts from where it landed.

import { placeAt } from "../board/units.js";
import { send } from "../engine/engine.js";
import { settings } from "../store/settings.js";
import { byId, make } from "../ui/dom.js";
import { vibrate } from "../ui/vibration.js";
import { distance } from "./sight.js";

/** @typedef {import("../board/viewport.js").Point} Point */

/**
 * A touch that may still become a tap or a hold.
 * @typedef {object} Press
 * @property {Point} from
 * @property {[x: number, y: number]} at
 * @property {boolean} doesTapFlag as things stood when it landed, since a hold can close a hint
 * @property {boolean} isHeld
 * @property {boolean} showsMark whether its flag is on show, to be made when it lifts
 * @property {boolean} usesBarrel
 */

// How far a finger may wobble, in CSS pixels, and still be tapping.
const WOBBLE = 8;
// A finger that has moved more pixels than this during the hold time is dragging slowly, so the
// wait for a hold starts again.
const DRIFT = 3.5;
// In flag mode a hold digs, which cannot be undone. So it takes this much longer than a hold that
// flags, and a ring closes round the finger meanwhile.
const DIG_WARNING_MS = 500;
// A hold that lasts this much longer still is a finger at rest, and does nothing.
const LONGEST_DIG_MS = 2000;
// Among a pointer's buttons: a pen's barrel button and its eraser.
const BARREL = 2 | 32;

/** @param {import("./types.js").InputParts} parts */
export function listenToTouch({ board: { grid, viewport }, sight, dialogs, sendInput }) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {Press | null} */
  let press = null;
  /** Whether a lone finger drags the board. */
  let pans = false;
  /** @type {ReturnType<typeof setTimeout>} */
  let holdTimer;
  /** @type {((fingers: Point[]) => void) | null} */
  let pinch = null;

  const ring = make("i", { id: "dig-ring" });
  ring.style.animationDuration = `${DIG_WARNING_MS}ms`;

  const endPress = () => {
    ring.remove();
    const ended = press;
    clearTimeout(holdTimer);
    press = null;
    grid.highlight("touched", []);
    if (ended?.showsMark) sendInput(performance.now(), "let-go", -1, -1);
    return ended;
  };

  /** @type {(held: Press, seenAt: Point) => void} `seenAt` is where it was when this wait began */
  const awaitHold = (held, seenAt) => {
    holdTimer = setTimeout(() => {
      const [finger] = fingers.values();
      if (distance(finger, seenAt) > DRIFT) return awaitHold(held, finger);
      if (held.doesTapFlag) return warnOfDig(held);
      held.isHeld = held.showsMark = true;
      sendInput(performance.now(), "hold", ...held.at);
      vibrate(15, settings);
    }, settings.holdMs);
  };

  /** @param {Press} held */
  const warnOfDig = (held) => {
    ring.className = "";
    ring.style.translate = `${held.from.clientX}px ${held.from.clientY}px`;
    byId("effects").append(ring);
    holdTimer = setTimeout(() => {
      held.isHeld = true;
      ring.className = "closed";
      vibrate(15, settings);
      holdTimer = setTimeout(endPress, LONGEST_DIG_MS);
    }, DIG_WARNING_MS);
  };

  /** @param {PointerEvent} event */
  const land = (event) => {
    if (event.pointerType === "mouse") return;
    const onBoard = sight.isOnBoard(event);
    if (onBoard) event.preventDefault(); // Or the browser would follow up with mouse events.
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, event);
    endPress();
    pans = onBoard || (pans && !event.isPrimary);
    const canZoom = fingers.size === 2 && !dialogs.isOpen;
    pinch = canZoom ? startPinch(viewport, [...fingers.values()]) : null;
    // Only a lone finger can tap. One that is not the primary finger is not alone, even if the
    // other is missing from `fingers` because the browser has taken it over, as for a scroll.
    if (!onBoard || !event.isPrimary || sight.isBlind) return;
    const at = viewport.locate(event);
    if (!grid.contains(placeAt(...at))) return;
    const usesBarrel = Boolean(event.buttons & BARREL);
    const doesTapFlag = Boolean(send("does_tap_flag", placeAt(...at)));
    press = { from: event, at, doesTapFlag, isHeld: false, showsMark: false, usesBarrel };
    grid.highlight("touched", [placeAt(...at)]);
    awaitHold(press, event);
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    const previous = fingers.get(event.pointerId);
    if (!previous) return;
    fingers.set(event.pointerId, event);
    if (pinch) return pinch([...fingers.values()]);
    if (press) press.usesBarrel ||= Boolean(event.buttons & BARREL);
    const from = press?.from ?? previous;
    if (press && distance(event, from) <= WOBBLE) return;
    endPress();
    if (pans) viewport.pan(from.clientX - event.clientX, from.clientY - event.clientY);
  };

  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    pinch = null;
    const ended = endPress();
    if (!ended || event.type !== "pointerup" || distance(event, ended.from) > WOBBLE) return;
    const intent = ended.isHeld === ended.doesTapFlag ? "dig" : "flag";
    sendInput(event.timeStamp, ended.usesBarrel ? "mark" : intent, ...ended.at);
  };

  document.addEventListener("pointerdown", land);
  document.addEventListener("pointermove", move);
  document.addEventListener("pointerup", lift);
  document.addEventListener("pointercancel", lift);
  grid.element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  sight.addEventListener("lost", endPress);
}

/**
 * @param {import("../board/viewport.js").Viewport} viewport
 * @param {Point[]} fingers
 */
function startPinch(viewport, [first, second]) {
  const spread = Math.max(1, distance(first, second));
  const zoom = viewport.grab(midpoint(first, second));
  return (/** @type {Point[]} */ [a, b]) => zoom(distance(a, b) / spread, midpoint(a, b));
}

/** @type {(a: Point, b: Point) => Point} */
const midpoint = (a, b) => ({
  clientX: (a.clientX + b.clientX) / 2,
  clientY: (a.clientY + b.clientY) / 2,
});
