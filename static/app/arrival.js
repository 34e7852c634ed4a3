// What the player finds once the engine runs: a link's game, the last game, or a new one.

import { engine, engineEvents } from "../engine/engine.js";
import { openDaily } from "../game/daily.js";
import { currentJournal, preview, startFresh } from "../game/games.js";
import { currentState, send, show } from "../game/live.js";
import { gamesToResume, resumeOneOf } from "../game/resuming.js";
import { today } from "../i18n/format.js";
import { openViewer } from "../screens/replay/screen.js";
import { setMode } from "../shell/switcher.js";
import { owedGames, payOwed } from "../store/owed.js";
import { DEFAULTS } from "../store/settings.js";
import { closeDialogs } from "../ui/dialogs.js";
import { forgetLink, linkText } from "../ui/link.js";
import { showNotice } from "../ui/notice.js";
import { loadEngine, showFailure, takeEarlyInput } from "./loading.js";

const STORE_PATIENCE_MS = 4000;

/** @type {Promise<unknown>} */
let loading;

/** Settles once there is a game to play. After an interpreter has failed, that is awaited anew. */
export const loaded = () => loading;

/** Starts the engine, and meanwhile looks for a game to resume. */
export function arrive() {
  // What the last visit could not save comes first, and storing that takes the engine.
  const booting = loadEngine();
  const games = owedGames().length ? booting.then(payOwed).then(gamesToResume) : gamesToResume();
  // A store that never answers must not keep the game from starting.
  const giveUp = () => new Promise((resolve) => setTimeout(resolve, STORE_PATIENCE_MS, []));
  loading = booting
    .then(() => Promise.race([games, giveUp()]))
    .then(begin)
    .catch(showFailure);
}

export function followLink() {
  if (currentState().status !== "loading") return openLink();
  takeEarlyInput();
  return preview();
}

/** @returns {Record<string, string> | null} */
const linkInAddress = () => (linkText() ? engine("starting.link", linkText()) : null);

async function openLink() {
  const link = linkInAddress();
  if (!link) return;
  // A replay's link stays while it is shown, so that a reload brings it back.
  if (!("replay" in link)) forgetLink();
  let refused = "replay" in link ? openViewer("open_link", link.replay) : playLink(link);
  if (refused instanceof Promise) refused = await refused;
  if (!refused) return;
  forgetLink();
  showNotice(refused, [], true);
}

/**
 * Answers with the reason, if it cannot. Only a daily board has to be waited for.
 * @param {Record<string, string>} link
 */
export function playLink(link) {
  if ("daily" in link) return openDaily(link.daily || today());
  return startFresh({ size: DEFAULTS.size }, link);
}

/** @param {import("../store/types.js").Unfinished[]} games */
async function begin(games) {
  const expected = currentState().cells;
  await resumeOneOf(games);
  // A daily board takes a moment to open, and no other should flash by meanwhile.
  if ("daily" in (linkInAddress() ?? {})) await openLink();
  if (currentState().status === "loading" && startFresh({})) startFresh({ size: DEFAULTS.size });
  await openLink();
  const input = takeEarlyInput(currentState().start);
  if (currentState().status !== "ready" || currentState().cells !== expected) return;
  // The wait for the engine is not on the player's clock.
  for (const [kind, x, y] of input) send(performance.now(), kind, x, y);
}

engineEvents.addEventListener("died", () => {
  if (currentState().status === "loading") return;
  const journal = currentJournal();
  const games = journal?.isOpen ? [journal.game] : [];
  closeDialogs(); // What they show was held by the old interpreter.
  setMode("play");
  show({ ...currentState(), status: "loading", order: null, result: null });
  loading = Promise.all([loadEngine(), journal?.close("as-stored")])
    .then(() => begin(games))
    .catch(showFailure);
});
