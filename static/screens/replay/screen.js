// The replay viewer, on the page's one board.

import { drawBoard, focusBoard, grid } from "../../board/board.js";
import { attempt, engine } from "../../engine/engine.js";
import { pause } from "../../game/live.js";
import { exactTime } from "../../i18n/format.js";
import { t } from "../../i18n/i18n.js";
import { currentMode, modeChanges, setMode } from "../../shell/switcher.js";
import { noteSighting } from "../../store/owed.js";
import { byId } from "../../ui/dom.js";
import { drawFigures, gameFigures } from "../../ui/figures.js";
import { drawHud } from "../../ui/hud.js";
import { forgetLink } from "../../ui/link.js";
import { hidePassingNotice } from "../../ui/notice.js";
import { drawPointer } from "./pointer.js";
import { drawVerdict, showReview } from "./review.js";

/** @typedef {import("../../engine/types.js").Frame} Frame */
/** @typedef {{duration: number, end: number, units: number, isOwn: boolean, sighted: number | null}} Opened */

const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
let replay = { duration: 0, end: 0, units: 1 };
/** @type {Frame} */
let frame;
/** The animation frame that playback is waiting for, or 0. */
let playback = 0;

/**
 * @param {string} source the engine's command that opens the replay
 * @param {unknown[]} details
 * @returns {string | null} the reason, if the engine refuses
 */
export function openViewer(source, ...details) {
  return attempt(() => showViewer(engine(`viewer.${source}`, ...details), source === "open_link"));
}

/**
 * @param {Opened} opened the replay that the engine's viewer has just taken
 * @param {boolean} isLinked whether it is the one in the page's address
 */
export function showViewer(opened, isLinked = false) {
  replay = opened;
  hidePassingNotice();
  if (!isLinked) forgetLink();
  if (opened.sighted) noteSighting(opened.sighted, "");
  pause();
  setMode("replay");
  byId("keep-replay").hidden = opened.isOwn;
  scrubber.max = String(replay.duration);
  showReview(replay.duration, goTo);
  goTo(replay.end);
  focusBoard();
}

/** @param {number} position */
export const goTo = (position) => go("go", position);
export const currentPosition = () => frame.position;

/** @param {boolean} forward */
export const step = (forward) => go("step", frame.position, forward);

export function togglePlayback() {
  if (playback) return stop();
  let time = frame.time < replay.duration ? frame.time : 0;
  let last = performance.now();
  const advance = () => {
    // A hidden tab gets no frames, and must not leap ahead when it comes back.
    const elapsed = Math.min(performance.now() - last, 250);
    last = performance.now();
    time += elapsed * Number(speed.value);
    draw(engine("viewer.seek", time));
    if (time < replay.duration) playback = requestAnimationFrame(advance);
    else stop();
  };
  playback = requestAnimationFrame(advance);
  drawPlaybackButton();
}

export function redrawViewer() {
  if (currentMode() === "replay") goTo(frame.position);
}

/** @type {(command: string, ...details: unknown[]) => void} */
function go(command, ...details) {
  stop();
  draw(engine(`viewer.${command}`, ...details));
}

function stop() {
  cancelAnimationFrame(playback);
  playback = 0;
  drawPlaybackButton();
}

function drawPlaybackButton() {
  byId("playback").setAttribute("aria-label", t(playback ? "pause" : "play"));
  byId("playback").classList.toggle("playing", Boolean(playback));
}

/** @param {Frame} next */
function draw(next) {
  frame = next;
  drawBoard(frame);
  grid.highlight("sunk", frame.sunk);
  grid.highlight("start", []);
  drawHud(frame, null);
  drawVerdict(frame.position, frame.position === replay.end);
  drawPointer(frame.trail, replay.units);
  scrubber.value = String(frame.time);
  scrubber.setAttribute("aria-valuetext", exactTime(frame.time));
  drawFigures(byId("replay-figures"), [
    ["time", exactTime(frame.time)],
    ...gameFigures(frame.figures),
  ]);
}

scrubber.addEventListener("input", () => go("seek", Number(scrubber.value)));
byId("playback").addEventListener("click", togglePlayback);
byId("step-back").addEventListener("click", () => step(false));
byId("step-on").addEventListener("click", () => step(true));
modeChanges.addEventListener("change", () => {
  stop();
  if (currentMode() !== "replay") forgetLink();
});
