// Taking up stored games, and keeping the live one in step with what other tabs do.

import { holdUpdates } from "../app/updates.js";
import { isReady } from "../engine/engine.js";
import { t } from "../i18n/i18n.js";
import { saveCursor } from "../screens/play/cursor.js";
import { unfinishedGame, unfinishedGames } from "../store/games.js";
import { payOwed } from "../store/owed.js";
import { describeTrouble } from "../store/trouble.js";
import { read } from "../store/web-storage.js";
import { setAside } from "../store/writing.js";
import { stayPaused } from "../ui/dialogs.js";
import { showNotice } from "../ui/notice.js";
import { currentJournal, restore, startFresh } from "./games.js";
import { journalEvents, oweUnsettled } from "./journal.js";
import { isUnderWay, pause } from "./live.js";

/** @typedef {import("../store/types.js").Unfinished} Unfinished */

/** @returns {Promise<Unfinished[]>} this tab's own first, then the newest */
export async function gamesToResume() {
  const own = read("current-game", "sessionStorage");
  const headings = (await unfinishedGames()).filter((game) => !game.aside);
  headings.sort((first, second) => Number(second.id === own) - Number(first.id === own));
  const games = await Promise.all(headings.map(({ id }) => unfinishedGame(id).catch(() => null)));
  return games.filter((game) => game !== null);
}

/** @param {Unfinished[]} games */
export async function resumeOneOf(games) {
  for (const game of games) {
    const cause = await restore(game);
    if (!cause) return true;
    if (cause === t("inOtherTab")) continue;
    showNotice(t("notRestored", { cause }));
    setAside(game.id).catch(() => {}); // Or it is reported again at the next visit.
  }
  return false;
}

/**
 * Takes up a game as it is stored now, paused.
 * @param {string} id
 * @returns {Promise<string | null>} the reason, if it cannot
 */
export async function takeUp(id) {
  const game = await unfinishedGame(id).catch(describeTrouble);
  if (typeof game === "string") return game;
  const refused = game ? await restore(game) : t("noLongerUnfinished");
  if (!refused) stayPaused();
  return refused;
}

export function keepInStep() {
  document.addEventListener("visibilitychange", () => (document.hidden ? stepAway() : comeBack()));
  // A page may wait in the back/forward cache. Some browsers let it keep its locks there and others
  // drop them unannounced, so it gives them up itself and asks for them again.
  addEventListener("pagehide", () => {
    stepAway();
    currentJournal()?.release();
    holdUpdates(false);
  });
  addEventListener("pageshow", async ({ persisted }) => {
    const journal = currentJournal();
    if (!persisted || !journal) return;
    holdUpdates(isUnderWay());
    if (!(await journal.reclaim()) && journal.isOpen) giveWayTo(journal.game.id);
  });
  journalEvents.addEventListener("behind", (event) => {
    giveWayTo(/** @type {CustomEvent<string>} */ (event).detail);
  });
}

function stepAway() {
  pause();
  currentJournal()?.save();
  oweUnsettled();
  saveCursor(currentJournal()?.game.id);
}

function comeBack() {
  if (!isReady()) return;
  currentJournal()?.check();
  payOwed();
}

/**
 * The copy on the screen is stale, and has no move of its own.
 * @param {string} id the copy that stands for it
 */
async function giveWayTo(id) {
  const journal = currentJournal();
  pause();
  stayPaused();
  await journal?.close("as-stored");
  const refused = journal === currentJournal() ? await takeUp(id) : null;
  if (refused && journal === currentJournal()) startFresh({});
  showNotice(t(refused ? "playedElsewhere" : "caughtUp"), [], true);
}
