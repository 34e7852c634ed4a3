// Replacing the live game with another. The engine prepares the new one first, so that a refusal
// leaves the old one as it was; and the old one is always saved.

import { takeEarlyInput } from "../app/loading.js";
import { attempt, engine } from "../engine/engine.js";
import { levelName } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { placeCursor } from "../screens/play/cursor.js";
import { setMode } from "../shell/switcher.js";
import { claim } from "../store/claims.js";
import { changeSetting, DEFAULTS, settings } from "../store/settings.js";
import { forgetLink, linkFields } from "../ui/link.js";
import { hidePassingNotice, showNotice } from "../ui/notice.js";
import { say } from "../ui/speech.js";
import { Journal } from "./journal.js";
import { noteLeft, noteTakenUp, resignLeftGame } from "./left-game.js";
import {
  applyOptions,
  chooseKind,
  currentState,
  giveUp,
  isUnderWay,
  onState,
  pause,
  resume,
  show,
} from "./live.js";
import { previewState } from "./preview.js";

/** @typedef {import("../store/types.js").Unfinished} Unfinished */
/** @typedef {"keep" | "leave" | "resign"} Fate of a game under way: set aside, left for now, or lost */
/** @typedef {string | null} Refused the reason, if the engine refused and the current game stays */

/** @type {Journal | null} */
let journal = null;

/**
 * The size of the next new game. A link or a resumed game sets it for this visit alone.
 * @type {string | null}
 */
let levelInPlay = null;

export const currentJournal = () => journal;

onState((state, previous) => {
  if (previous) journal?.saveSoon(state);
  if (state.result && !previous?.result) setTimeout(resignLeftGame);
});

/** Paints the covered board that the engine is expected to deal. */
export function preview() {
  const { board, size, daily } = linkFields();
  const dailySize = daily === undefined ? undefined : RULES.dailySize;
  show(previewState([board, dailySize, size, settings.size]));
}

/** The player is done with the current game, which counts as lost if it is under way. */
export function newGame() {
  if (currentState().status === "loading") return changeLevel(settings.size);
  return startFresh({}, {}, "resign");
}

/** The same, with a way back. */
export function newGameByTap() {
  if (isUnderWay()) startFresh({}, {}, "leave");
  // The second half of a double tap must not take the way back with it.
  else if (!currentState().blank || currentState().status === "loading") newGame();
}

/** @param {string} size */
export function changeLevel(size) {
  if (currentState().status !== "loading") {
    const refused = startFresh({ size });
    if (!refused) changeSetting("size", currentState().size);
    return refused;
  }
  takeEarlyInput();
  forgetLink();
  changeSetting("size", size);
  preview();
  return null;
}

/**
 * @param {Partial<typeof settings>} choices for this game only
 * @param {Record<string, string>} link
 * @param {Fate} fate
 */
export function startFresh(choices, link = {}, fate = "keep") {
  const size = levelInPlay ?? settings.size;
  return start(["starting.fresh", { ...settings, size, ...choices }, link], { fate });
}

/** @param {boolean} ofReplay the viewer's board rather than the live game's */
export function retry(ofReplay) {
  const choices = { ...settings, size: DEFAULTS.size };
  if (ofReplay) start(["viewer.retry", choices]);
  else if (isUnderWay() || currentState().result)
    start(["starting.retry", choices], { fate: "resign" });
}

/**
 * Plays on, unranked, from a position of the replay, or from just before the live game's last move.
 * @param {number | null} position
 */
export function tryAgain(position) {
  start(position === null ? ["viewer.undo"] : ["viewer.try_again", position]);
  resume();
}

/**
 * Takes up an unfinished game, paused.
 * @param {Unfinished} game
 * @returns {Promise<Refused>}
 */
export async function restore(game) {
  const release = await claim(game.id);
  if (!release) return t("inOtherTab");
  const refused = start(["starting.restore", game], { game, release });
  if (refused) await release();
  else {
    noteTakenUp(game.id);
    chooseKind(); // The choice may have changed while it waited for its first click.
  }
  return refused;
}

/**
 * @param {unknown[]} request prepares the game in the engine
 * @param {{fate?: Fate, game?: Unfinished, release?: import("../store/claims.js").Release}} how
 * @returns {Refused}
 */
export function start([name, ...details], { fate = "keep", game, release } = {}) {
  const refused = attempt(() => engine(String(name), ...details));
  if (refused) return refused;
  hidePassingNotice();
  leaveGame(fate);
  const seed = crypto.getRandomValues(new BigUint64Array(2));
  const id = `${Date.now().toString(36)}-${seed[1].toString(36)}`;
  const fresh = { id, head: "", size: "", date: 0, aside: false, moves: [] };
  journal = new Journal(game ?? fresh, release);
  /** @type {import("../engine/types.js").State} */
  const state = engine("starting.begin", String(seed[0]), Boolean(game));
  if (!["given", "daily"].includes(state.kind)) levelInPlay = state.size;
  show(state);
  setMode("play");
  applyOptions();
  placeCursor(journal.game.id, state);
  const newness = t("sayNewGame", { level: levelName(state.size), mines: state.minesLeft });
  say(state.status === "paused" ? t("paused") : newness);
  return null;
}

/**
 * @param {string} text
 * @param {Unfinished} game
 * @param {Promise<unknown>} released
 */
function offerWayBack(text, game, released) {
  const goBack = async () => {
    await released;
    const refused = await restore(game);
    if (refused) showNotice(refused);
  };
  showNotice(text, [[t("goBack"), goBack]], true);
}

/** @param {Fate} fate */
function leaveGame(fate) {
  if (!journal || journal.isClosed) return;
  const keep = isUnderWay() && fate !== "resign";
  if (keep) pause();
  else if (isUnderWay()) giveUp();
  const released = journal.close(keep ? "keep" : "discard");
  if (!keep) return;
  if (fate === "leave") noteLeft(journal.game.id);
  offerWayBack(t(fate === "leave" ? "leftGame" : "setAside"), journal.game, released);
}
