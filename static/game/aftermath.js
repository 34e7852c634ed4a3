// What the history makes of the game that has just ended: best time, daily streak and try.

import { engine } from "../engine/engine.js";
import { nextTask } from "../engine/slices.js";
import { today } from "../i18n/format.js";
import { loadHistory } from "../records/records.js";
import { askForLastingStorage } from "../store/lasting.js";
import { isAnythingOwed } from "../store/owed.js";
import { currentJournal } from "./games.js";
import { currentState, onState, showStanding } from "./live.js";

/** @typedef {import("../engine/types.js").Standing} Standing */

/** @type {Promise<Standing | null>} */
let latest = Promise.resolve(null);

/** Of the live game, once it is over. Null if the history cannot be read. */
export const currentStanding = () => latest;

/** Call after games have been deleted or imported. */
export function refreshStanding(isJustOver = false) {
  const journal = currentJournal();
  if (!journal || !currentState().result) return;
  latest = standingOf(journal, isJustOver).then((standing) => {
    if (journal !== currentJournal() || !currentState().result) return standing;
    showStanding(standing, isJustOver);
    if (currentState().status === "won") askForLastingStorage(Boolean(standing?.isNewBest));
    return standing;
  });
}

export function followResults() {
  onState((state, previous) => state.result && !previous?.result && refreshStanding(true));
}

/** @type {(journal: import("./journal.js").Journal, isJustOver: boolean) => Promise<Standing | null>} */
async function standingOf(journal, isJustOver) {
  const { category, daily, time } = currentState();
  await nextTask(); // The click's own task only draws.
  journal.save();
  const kept = await journal.settled;
  const id = kept?.outcome === "behind" ? null : (kept?.id ?? journal.game.id);
  const describe = (/** @type {import("../store/types.js").Bests} */ bests) => ({
    best: bests[category] ?? null,
    isNewBest: bests[category]?.id === id,
    wasKnown: false,
    daily: null,
  });
  if (isJustOver && kept?.bests && !daily && !isAnythingOwed()) return describe(kept.bests);
  if (journal !== currentJournal()) return null;
  const { bests, isWhole } = await loadHistory();
  return isWhole ? { ...describe(bests), ...engine("history.standing", id, time, today()) } : null;
}
