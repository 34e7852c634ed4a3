// The live game: hands input to the engine and draws its answer, within the same event.

import { grid, viewport } from "../board/board.js";
import { centreOf, placeAt } from "../board/units.js";
import { Refusal } from "../engine/runtime.js";
import { levelName } from "../format.js";
import { t, wordRefusal } from "../i18n.js";
import { hideNotice, showNotice } from "../notice.js";
import { changeSetting, DEFAULTS, settings } from "../store/settings.js";
import { addVisitTime, offerBestTime } from "../store/times.js";
import { cancelOrder, fillOrder, offerInstead } from "./dealing.js";
import { earlyInput } from "./loading.js";
import { previewState } from "./preview.js";
import { drawScreen } from "./screen.js";
import { say, sayChange } from "./speech.js";

/** @typedef {import("../engine/types.js").State} State */

/** @type {import("../engine/runtime.js").Engine | null} */
let engine = null;
/** @type {State} */
let state;
let stateMoment = 0;
let isNewBest = false;
/** Announces each new state, as a `change` event. */
export const changes = new EventTarget();

export const currentState = () => state;
export const isUnderWay = () => state.status === "playing" || state.status === "paused";
/** Whether a new game of the same size would be no different from this one. */
export const isBlank = () => state.blank;

/** Paints the covered board that the engine is expected to deal. */
export function preview() {
  const { board, size } = linkFields();
  show(previewState([board, size, settings.size]), 0);
}

/** @param {import("../engine/runtime.js").Engine} loaded */
export function begin(loaded) {
  engine = loaded;
  const expected = state.cells;
  const input = earlyInput.splice(0);
  if (!openLink() && start(settings.size)) start(DEFAULTS.size);
  grid.highlight("touched", []);
  if (state.cells !== expected) return;
  // The wait for the engine is not on the player's clock.
  for (const [kind, x, y] of input) send(performance.now(), kind, x, y);
}

/**
 * @param {string} size
 * @returns {string | null} the reason, if the engine refuses and the current game stays
 */
export function newGame(size = settings.size) {
  hideNotice();
  if (engine) return start(size);
  earlyInput.length = 0;
  grid.highlight("touched", []);
  forgetLink();
  changeSetting("size", size);
  preview();
  return null;
}

/** @returns {boolean} whether the address named a game that is now open */
export function openLink() {
  if (!engine) {
    earlyInput.length = 0;
    preview();
    return false;
  }
  const link = linkFields();
  if (!("board" in link || "size" in link)) return false;
  forgetLink();
  hideNotice();
  const refusal = start(DEFAULTS.size, link);
  if (refusal) showNotice(refusal);
  return !refusal;
}

/** @type {import("../input/mouse.js").Send} */
export function send(time, kind, x, y) {
  if (engine) return command("input", time, kind, x, y);
  earlyInput.push([kind, x, y]);
  const clicked = earlyInput.filter(([made]) => made === "lr" || made === "dig");
  const places = clicked.map(([, ...at]) => placeAt(...at));
  grid.highlight(
    "touched",
    places.filter((place) => grid.contains(place)),
  );
}

export const pause = () => command("pause", performance.now());
export const resume = () => command("resume", performance.now());
export const giveUp = () => command("resign", performance.now());
export const applyOptions = () =>
  command("options", performance.now(), settings.questions, settings.clickChords);

export function redraw() {
  drawScreen(state, stateMoment, isNewBest);
}

/**
 * @param {string} size
 * @param {Record<string, string>} link
 * @param {Partial<typeof settings>} choices for this game only
 */
function start(size, link = {}, choices = {}) {
  if (!engine) return null;
  const seed = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  /** @type {State} */
  let fresh;
  try {
    fresh = engine("new", { ...settings, ...choices, size }, link, seed);
  } catch (error) {
    if (error instanceof Refusal) return wordRefusal(error);
    throw error;
  }
  cancelOrder();
  if (isUnderWay()) {
    addVisitTime(state.time + (state.status === "playing" ? performance.now() - stateMoment : 0));
  }
  changeSetting("size", fresh.size);
  show(fresh, 0);
  if (fresh.start) {
    grid.moveCursor(fresh.start);
    viewport.show(fresh.start);
  }
  say(t("sayNewGame", { level: levelName(fresh.size), mines: fresh.minesLeft }));
  return null;
}

/**
 * @param {string} name
 * @param {number} now
 * @param {unknown[]} details
 */
function command(name, now, ...details) {
  if (!engine) return;
  const previous = state;
  /** @type {State} */
  const next = engine(name, now, ...details);
  if (next.result && !previous.result) {
    addVisitTime(next.result.time);
    isNewBest = offerBestTime(next.result);
  }
  show(next, now);
  sayChange(next, previous);
  if (next.order && !previous.order) dealFor(next.order);
}

/** @param {import("../engine/types.js").Order} order */
async function dealFor(order) {
  if (!engine) return;
  hideNotice();
  try {
    const dealt = await fillOrder(engine, order);
    if (state.order?.seed !== order.seed) return;
    if (!dealt) return command("cancelOrder", performance.now());
    command("deal", performance.now(), dealt.board, dealt.grade);
    if (document.hidden || document.querySelector("dialog[open]")) pause();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (state.order?.seed !== order.seed) return;
    command("cancelOrder", performance.now());
    offerInstead(error, (choices) => {
      start(order.size, {}, choices);
      send(performance.now(), "dig", ...centreOf(order.start));
    });
  }
}

/**
 * @param {State} next
 * @param {number} now
 */
function show(next, now) {
  state = next;
  stateMoment = now;
  redraw();
  changes.dispatchEvent(new Event("change"));
}

function linkFields() {
  const fields = [...new URLSearchParams(location.hash.slice(1))];
  return Object.fromEntries(fields.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** A link is used once: left in the address, it would replace the game again at each reload. */
function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}
