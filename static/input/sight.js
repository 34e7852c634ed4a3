// A cell is dug only by a finished gesture that began on a board which the player could see. Input
// that was aimed at something else is "blind", like the second half of a double click on Paused.
// This module tells the mouse, the fingers and the keys which input to ignore.

/** @import { Point } from "../board/viewport.js" */

// The second half of a double click or tap comes this soon after the first, and this near to it.
const DOUBLE_MS = 450;
const DOUBLE_PIXELS = { mouse: 8, finger: 24 };

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Sends `lost` when the board is covered or replaced, which ends any gesture under way. */
export class Sight extends EventTarget {
  /**
   * Whether the latest press is the second half of a double click or tap whose first half was on
   * something that covered the board, such as Paused or a dialog. The player aimed it before the
   * board was there.
   */
  isBlindPress = false;
  #board;
  /** The end of the latest press that was not on the board. @type {PointerEvent | null} */
  #elsewhere = null;
  #beganElsewhere = false;
  /** During the second half of a double click, the first. @type {PointerEvent | null} */
  #firstHalf = null;
  #pointerType = "mouse";
  #keyElsewhereAt = -Infinity;

  /** @param {HTMLElement} board */
  constructor(board) {
    super();
    this.#board = board;
    addEventListener("pointerdown", (event) => this.#notePress(event), true);
    addEventListener("pointerup", (event) => this.#noteRelease(event), true);
    addEventListener("keydown", (event) => this.#noteKey(event), true);
    addEventListener("click", (event) => this.#dropStrayClick(event), true);
    addEventListener("blur", () => this.lose());
    document.addEventListener("visibilitychange", () => this.lose());
  }

  lose() {
    this.dispatchEvent(new Event("lost"));
  }

  /**
   * Whether this Space or Enter comes so soon after one on a button or in a dialog that it was
   * meant for that too.
   * @param {KeyboardEvent} event
   */
  isBlindKey(event) {
    const isSoon = event.timeStamp - this.#keyElsewhereAt < DOUBLE_MS;
    if (isSoon) this.#keyElsewhereAt = event.timeStamp;
    return isSoon;
  }

  /** Whether a finger or a pen made this click. @param {MouseEvent} click */
  isTap(click) {
    return this.#pointerType !== "mouse" && click.detail > 0;
  }

  /** @param {Event} event */
  isOnBoard(event) {
    return this.#board.contains(/** @type {Node} */ (event.target));
  }

  /** @param {PointerEvent} event */
  #notePress(event) {
    this.#pointerType = event.pointerType;
    const reach = DOUBLE_PIXELS[event.pointerType === "mouse" ? "mouse" : "finger"];
    const before = this.#elsewhere;
    const isSoon = before && event.timeStamp - before.timeStamp < DOUBLE_MS;
    const first = isSoon && distance(event, before) <= reach ? before : null;
    this.#firstHalf = first;
    this.isBlindPress = Boolean(first && this.#wasOverBoard(first));
    // A blind press counts as elsewhere too, so that a third tap is dropped like the second.
    this.#beganElsewhere = this.isBlindPress || !this.isOnBoard(event);
    this.#elsewhere = null;
  }

  /**
   * Whether a press was on something that covered the board. If it only missed the board's edge,
   * the player could see the cells, and the next press is meant.
   * @param {PointerEvent} press
   */
  #wasOverBoard({ target, clientX, clientY }) {
    const wasCover = target instanceof Element && target.closest("dialog, #resume, #notice");
    return wasCover || this.#board.contains(document.elementFromPoint(clientX, clientY));
  }

  /** @param {PointerEvent} event */
  #noteRelease(event) {
    if (this.#beganElsewhere && event.isPrimary) this.#elsewhere = event;
  }

  /**
   * The first half of a double click often puts another button under the pointer, as Close does
   * with New game. The second half was not aimed at that button, so it is dropped. A button that
   * costs the game its best time, and a dialog's backdrop, drop it even if they were only near.
   * @param {MouseEvent} event
   */
  #dropStrayClick(event) {
    const [first, { target }] = [this.#firstHalf, event];
    if (!(event.detail && first?.target instanceof Node && target instanceof Element)) return;
    const isBackdrop = target instanceof HTMLDialogElement;
    const pressed = isBackdrop ? target : target.closest("button");
    if (!pressed || pressed.contains(first.target)) return;
    const hasMovedIn = pressed.contains(document.elementFromPoint(first.clientX, first.clientY));
    if (hasMovedIn || isBackdrop || pressed.matches("[data-costly]")) event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  #noteKey(event) {
    const isOnButton = event.target instanceof Element && event.target.closest("button, dialog");
    if (event.key !== "Enter" && event.key !== " ") this.#keyElsewhereAt = -Infinity;
    else if (isOnButton) this.#keyElsewhereAt = event.timeStamp;
  }
}
