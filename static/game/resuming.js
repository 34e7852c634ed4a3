// Takes up stored games, and keeps the live one in step with what other tabs do.

import { isReady } from "../engine/engine.js";
import { phrase } from "../i18n/i18n.js";
import { unfinishedGame, unfinishedGames } from "../store/games.js";
import { payOwed } from "../store/owed.js";
import { describeTrouble } from "../store/trouble.js";
import { read } from "../store/web-storage.js";
import { setAside } from "../store/writing.js";
import { showNotice, showPassingNotice } from "../ui/notice.js";

/** @import { Phrase } from "../engine/commands.js" */
/** @import { StoredUnfinished } from "../store/types.js" */
/** @import { Games, Refused } from "./games.js" */

/** @param {Phrase} cause */
export const isInOtherTab = (cause) => cause.key === phrase("inOtherTab").key;

/** @returns {Promise<StoredUnfinished[]>} this tab's own first, then the newest */
export async function gamesToResume() {
  const own = read("current-game", "sessionStorage");
  const headings = (await unfinishedGames()).filter((game) => !game.aside);
  headings.sort((first, second) => Number(second.id === own) - Number(first.id === own));
  const games = await Promise.all(headings.map(({ id }) => unfinishedGame(id).catch(() => null)));
  return games.filter((game) => game !== null);
}

/** @type {(games: Games, candidates: StoredUnfinished[]) => Promise<void>} */
export async function resumeOneOf(games, candidates) {
  for (const game of candidates) {
    const cause = await games.restore(game);
    if (!cause) return;
    if (isInOtherTab(cause)) continue;
    showNotice(phrase("notRestored", { cause }));
    setAside(game.id).catch(() => {}); // If this fails, it is reported again at the next visit.
  }
}

/**
 * Takes up a game as it is stored now, paused.
 * @type {(games: Games, id: string) => Promise<Refused>}
 */
export function takeUp(games, id) {
  return unfinishedGame(id).then(
    (game) => (game ? games.restore(game) : phrase("noLongerUnfinished")),
    describeTrouble,
  );
}

/** @param {Games} games */
export function keepInStep(games) {
  const stepAway = () => {
    games.live.pause();
    games.journal?.save();
    // The page may close before the database answers, so these writes also go to localStorage.
    for (const journal of games.writing) journal.owe();
  };
  const comeBack = () => {
    if (!isReady()) return;
    games.journal?.check();
    payOwed();
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? stepAway() : comeBack()));
  // A page may wait in the back/forward cache. Some browsers let it keep its locks there and others
  // drop them unannounced, so it gives them up itself and asks for them again.
  addEventListener("pagehide", () => {
    stepAway();
    games.journal?.release();
  });
  addEventListener("pageshow", async ({ persisted }) => {
    const { journal } = games;
    if (!persisted || !journal) return;
    if (!(await journal.reclaim()) && journal.isOpen) giveWayTo(games, journal.game.id);
  });
  games.addEventListener("behind", (event) => {
    giveWayTo(games, /** @type {CustomEvent<string>} */ (event).detail);
  });
}

/**
 * Replaces the copy on the screen, which is stale and has no move of its own, by the stored one.
 * @type {(games: Games, id: string) => Promise<void>}
 */
async function giveWayTo(games, id) {
  const { journal } = games;
  games.live.stayPaused();
  await journal?.close("as-stored");
  const refused = journal === games.journal ? await takeUp(games, id) : null;
  if (refused && journal === games.journal) games.startFresh();
  showPassingNotice(phrase(refused ? "playedElsewhere" : "caughtUp"));
}
