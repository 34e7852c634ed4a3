// The live game: hands input to the engine and draws its answer, within the same event.

import { keepEarlyInput } from "../app/loading.js";
import { engine, isReady } from "../engine/engine.js";
import { sayChange, sayResult } from "../screens/play/announcing.js";
import { drawScreen } from "../screens/play/screen.js";
import { currentMode } from "../shell/switcher.js";
import { settings } from "../store/settings.js";
import { hidePassingNotice } from "../ui/notice.js";
import { addVisitTime } from "./visit.js";

/** @typedef {import("../engine/types.js").State} State */

/** @type {State} */
let state;
let stateMoment = 0;
/** The game's time when its clock last started. */
let runningSince = 0;
/** It comes a moment after the result. @type {import("../engine/types.js").Standing | null} */
let standing = null;
/** @type {((state: State, previous: State | null) => void)[]} */
const listeners = [];

export const currentState = () => state;
export const isUnderWay = () => state.status === "playing" || state.status === "paused";

/** @param {(typeof listeners)[0]} listener `previous` is null when the game is another one */
export function onState(listener) {
  listeners.push(listener);
}

/** @type {import("../input/mouse.js").Send} */
export function send(time, kind, x, y) {
  if (state.status === "loading") keepEarlyInput(kind, x, y);
  else if (!state.result) command("input", time, kind, x, y);
}

/** @type {(time: number, x: number, y: number) => void} */
export function trace(time, x, y) {
  if (state.status === "playing" && isReady()) engine("play.trace", time, x, y);
}

/** @param {[x: number, y: number] | null} at */
export function showMark(at) {
  if (!state.result) command("hold", performance.now(), at);
}

export const chooseKind = () => command("choose_kind", performance.now(), settings);
export const pause = () => command("pause", performance.now());
export const resume = () => command("resume", performance.now());
export const markAssisted = () => command("assist", performance.now());
export const giveUp = () => command("resign", performance.now());
export const applyOptions = () =>
  command("options", performance.now(), settings.questions, settings.clickChords);

export function redraw() {
  if (currentMode() === "play") drawScreen(state, stateMoment, standing);
}

/** A fuller verdict on the losing move. @param {import("../engine/types.js").Verdict} verdict */
export function showVerdict(verdict) {
  if (state.result) state.result.loss = verdict;
  redraw();
  if (state.result && verdict.is_best_guess) sayResult(state.result);
}

/** @type {(next: typeof standing, isNews: boolean) => void} */
export function showStanding(next, isNews) {
  standing = next;
  redraw();
  if (isNews && state.result && next?.isNewBest) sayResult(state.result);
}

/**
 * @param {string} name
 * @param {number} now
 * @param {unknown[]} details
 */
export function command(name, now, ...details) {
  if (state.status === "loading") return;
  const previous = state;
  /** @type {State} */
  const next = engine(`play.${name}`, now, ...details);
  if (previous.result) next.result = previous.result; // It may have been filled in since.
  // Counted as it passes, so that a game that is set aside or resumed adds only its own share.
  if (previous.status === "playing" && next.status !== "playing") {
    addVisitTime(next.time - runningSince);
  }
  if (previous.status !== "playing") runningSince = previous.time;
  if (next.move) hidePassingNotice();
  show(next, now, previous);
  sayChange(next, previous);
}

/**
 * @param {State} next
 * @param {number} now
 * @param {State | null} previous
 */
export function show(next, now = 0, previous = null) {
  state = next;
  stateMoment = now;
  if (!next.result) standing = null;
  redraw();
  for (const listener of listeners) listener(next, previous);
}
