// Everything as one file, and back. It is JSON Lines, so one damaged line costs only that game.

import { attempt, engine } from "../engine/engine.js";
import { nextTask } from "../engine/slices.js";
import { t } from "../i18n.js";
import { unstored } from "../play/journal.js";
import * as database from "../store/database.js";
import { adoptSettings, settings } from "../store/settings.js";
import { allBestTimes, isCategory, offerBestTime } from "../store/times.js";

const FORMAT = "minesweeper-export";
const VERSION = 1;
const MAX_MB = 500;
const SLICE_MS = 25;

/** @returns {Promise<string[]>} the file's lines */
export async function exportAll() {
  const header = { format: FORMAT, version: VERSION, settings, bestTimes: allBestTimes() };
  const finished = await database.finishedGames().catch(() => []);
  const unfinished = await Promise.all(
    (await database.unfinishedGames().catch(() => [])).map(async ({ id, head, size, date }) => {
      return { id, head, size, date, moves: await database.journalOf(id) };
    }),
  );
  return [header, ...finished, ...unstored, ...unfinished].map(
    (line) => `${JSON.stringify(line)}\n`,
  );
}

/**
 * Adds what is missing here, and replaces nothing.
 * @param {File} file
 * @param {(text: string) => void} onProgress
 * @returns {Promise<string>} what happened
 */
export async function importAll(file, onProgress) {
  if (file.size > MAX_MB * 1e6) return t("exportTooLarge", { limit: MAX_MB });
  const [first, ...lines] = (await file.text()).split(/[\r\n]+/).filter((line) => line.trim());
  const header = parse(first);
  if (header?.format !== FORMAT) return t("notAnExport");
  if (!(header.version <= VERSION)) return t("exportNewer");
  try {
    const outcome = await importGames(lines, onProgress);
    for (const [category, best] of Object.entries(header.bestTimes ?? {})) {
      if (isCategory(category) && Number.isFinite(best?.time)) offerBestTime(category, best);
    }
    adoptSettings(header.settings ?? {});
    return outcome;
  } catch (error) {
    return database.describeFailure(error);
  }
}

/**
 * @param {string[]} lines
 * @param {(text: string) => void} onProgress
 */
async function importGames(lines, onProgress) {
  const finished = await database.finishedIds();
  const unfinished = new Set((await database.unfinishedGames()).map((game) => game.id));
  const counts = { added: 0, present: 0, damaged: 0 };
  for (let done = 0; done < lines.length; await nextTask()) {
    /** @type {database.Finished[]} */
    const batch = [];
    for (
      const end = performance.now() + SLICE_MS;
      done < lines.length && performance.now() < end;
    ) {
      const game = parse(lines[done++]);
      if (finished.has(game?.id) || (game?.head && unfinished.has(game.id))) {
        counts.present++;
      } else if (!isSound(game)) {
        counts.damaged++;
      } else if (game.head) {
        const { id, head, size, date, moves } = game;
        const entry = { id, head, size: String(size), date: Number(date), aside: true };
        if (!(await database.saveUnfinished(entry, moves, 0))) return t("importStopped", counts);
        unfinished.add(id);
        counts.added++;
      } else {
        finished.add(game.id);
        batch.push(game);
      }
    }
    if (!(await database.saveFinished(batch))) return t("importStopped", counts);
    counts.added += batch.length;
    onProgress(t("importing", { done, count: lines.length }));
  }
  return t("imported", counts);
}

/**
 * Has the engine check a game, and mend its summary if need be.
 * @param {any} game
 */
function isSound(game) {
  if (typeof game?.id !== "string") return false;
  return !attempt(() => {
    if (game.head) engine("starting.restore", game.head, game.moves);
    else Object.assign(game, engine("history.adopt", game));
  });
}

/** @param {string} line */
function parse(line) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}
