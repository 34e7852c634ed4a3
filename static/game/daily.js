// Opening a daily board: the try that is under way if there is one, or else a new try.

import { focusBoard } from "../board/board.js";
import { attempt, engine, isReady } from "../engine/engine.js";
import { t } from "../i18n/i18n.js";
import { loadHistory } from "../records/records.js";
import { setMode } from "../shell/switcher.js";
import { unfinishedGames } from "../store/games.js";
import { DEFAULTS, settings } from "../store/settings.js";
import { showNotice } from "../ui/notice.js";
import { currentJournal, start } from "./games.js";
import { takeUp } from "./resuming.js";

/**
 * @param {string} day
 * @returns {Promise<string | null>} the reason, if it cannot be opened
 */
export async function openDaily(day) {
  const journal = currentJournal();
  await loadHistory(); // It says whether the board is known.
  const waiting = (await unfinishedGames()).filter(({ size }) => size === RULES.dailySize);
  if (journal !== currentJournal() || !isReady()) return null; // The player has moved on.
  /** @type {string[]} */
  let tries = [];
  const refused = attempt(() => {
    const heads = waiting.map(({ id, head }) => [id, head]);
    tries = engine("daily.find", { ...settings, size: DEFAULTS.size }, day, heads);
  });
  if (refused) return refused;
  let isInOtherTab = false;
  for (const id of tries) {
    const cause = id === journal?.game.id ? setMode("play") : await takeUp(id);
    if (!cause) return null;
    isInOtherTab ||= cause === t("inOtherTab");
  }
  start(["daily.prepare"]);
  focusBoard();
  if (isInOtherTab) showNotice(t("dailyInOtherTab"), [], true);
  return null;
}
