// Input counts only if the player could see what it would hit. For a moment after the page has
// changed, some input was aimed at what was there before. That input is "blind", and does nothing:
//   - The last press or key comes again and meets something else, as in a double click on Paused.
//   - A finger or a key meets a control marked `data-costly`, just after the board was replaced or
//     covered, or its game ended. A mouse does not stray there, since its pointer can be seen.

/** @import { Point } from "../board/viewport.js" */

/**
 * @typedef {object} Aim
 * @property {Element | null} control the board, a control or a dialog's backdrop
 * @property {Point} [point] of a press
 * @property {string} [key]
 */

// How long that moment lasts, from the frame in which the change is drawn.
const BLIND_MS = 500;
// The second half of a double click or tap lands this near to the first.
const DOUBLE_PIXELS = { mouse: 8, finger: 24 };
const CONTROLS = "[role=grid], button, a, label, summary";

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Sends `lost` when the board is covered or replaced, which ends any gesture under way. */
export class Sight extends EventTarget {
  /** Whether the latest press or key is blind. */
  isBlind = false;
  #board;
  #changed = new Drawing();
  #replaced = new Drawing();
  /** @type {Aim} */
  #latest = { control: null };
  /** The last input that counted, once the page has changed after it. @type {Aim | null} */
  #beforeChange = null;
  #pointerType = "mouse";

  /** @param {HTMLElement} board */
  constructor(board) {
    super();
    this.#board = board;
    addEventListener("pointerdown", (event) => this.#notePress(event), true);
    addEventListener("keydown", (event) => this.#noteKey(event), true);
    addEventListener("click", (event) => this.#noteClick(event), true);
    addEventListener("hashchange", () => this.#judge({ control: null }, false), true);
    addEventListener("blur", () => this.#lose());
    document.addEventListener("visibilitychange", () => this.#lose());
  }

  /** Call this when the board is replaced or covered, or its game ends. */
  replace() {
    this.noteChange();
    this.#replaced.begin();
    // The engine may be in the middle of answering the gesture that is to be ended.
    queueMicrotask(() => this.#lose());
  }

  /** Call this when controls may have come, gone or moved. A click on a control does so itself. */
  noteChange() {
    this.#beforeChange ??= this.#latest;
    this.#changed.begin();
  }

  /** Whether a finger or a pen made this click. @param {MouseEvent} click */
  isTap(click) {
    return this.#pointerType !== "mouse" && click.detail > 0;
  }

  /** @param {Event} event */
  isOnBoard(event) {
    return this.#board.contains(/** @type {Node} */ (event.target));
  }

  #lose() {
    this.dispatchEvent(new Event("lost"));
  }

  /** @param {PointerEvent} event */
  #notePress(event) {
    this.#pointerType = event.pointerType;
    const isMouse = event.pointerType === "mouse";
    const [control, point] = [controlOf(event.target), this.#beforeChange?.point];
    const isNear = point && distance(event, point) <= DOUBLE_PIXELS[isMouse ? "mouse" : "finger"];
    // A press just beside the last one may be meant for a neighbour that was there all along. But
    // if the last control has gone, a browser draws a finger to whichever is now the nearest.
    const wasAimedHere = () => {
      const under = point && controlOf(document.elementFromPoint(point.clientX, point.clientY));
      const hasGone = !isMouse && under !== this.#beforeChange?.control;
      return control?.matches("dialog, [data-costly]") || control === under || hasGone;
    };
    const isRepeat = this.#meetsAnother(event, control) && isNear && wasAimedHere();
    const isStray = !isMouse && this.#meetsCostly(event, control);
    this.#judge({ control, point: event }, Boolean(isRepeat), isStray);
  }

  /** @param {KeyboardEvent} event */
  #noteKey(event) {
    const control = event.target === document.body ? this.#board : controlOf(event.target);
    const key = event.key === " " ? "Enter" : event.key;
    const isHeldOver = event.repeat && control !== this.#beforeChange?.control;
    const isRepeat =
      (isHeldOver || this.#meetsAnother(event, control)) && key === this.#beforeChange?.key;
    this.#judge({ control, key }, isRepeat, key === "Enter" && this.#meetsCostly(event, control));
  }

  /** @type {(event: Event, control: Element | null) => boolean} */
  #meetsAnother({ timeStamp }, control) {
    const isAnother = control === this.#board || control !== this.#beforeChange?.control;
    return isAnother && this.#changed.isFreshAt(timeStamp);
  }

  /** @type {(event: Event, control: Element | null) => boolean} */
  #meetsCostly({ timeStamp }, control) {
    return Boolean(control?.closest("[data-costly]")) && this.#replaced.isFreshAt(timeStamp);
  }

  /** @type {(aim: Aim, isRepeat: boolean, isStray?: boolean) => void} */
  #judge(aim, isRepeat, isStray = false) {
    this.isBlind = isRepeat || isStray;
    this.#latest = aim;
    if (!isRepeat) this.#beforeChange = null;
  }

  /** @param {MouseEvent} event */
  #noteClick(event) {
    const control = controlOf(event.target);
    if (!event.isTrusted || !control || control === this.#board) return;
    if (!(this.isBlind && control === this.#latest.control)) return this.noteChange();
    this.isBlind = false;
    event.preventDefault();
    event.stopPropagation();
  }
}

/** The latest change of one kind. Input that is made before its frame cannot have seen it either. */
class Drawing {
  #drawnAt = -Infinity;

  begin() {
    this.#drawnAt = Infinity;
    requestAnimationFrame(() => {
      this.#drawnAt = performance.now();
    });
  }

  /** @param {number} moment */
  isFreshAt(moment) {
    return moment - this.#drawnAt < BLIND_MS;
  }
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  if (target instanceof HTMLDialogElement) return target;
  return target instanceof Element ? target.closest(CONTROLS) : null;
}
