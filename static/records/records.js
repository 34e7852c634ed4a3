// Hands the history to the engine, whose history commands then work on it.

import { engine } from "../engine/engine.js";
import { inSlices, nextTask } from "../engine/slices.js";
import { currentJournal } from "../game/games.js";
import { allSettled } from "../game/journal.js";
import { sentences, t } from "../i18n/i18n.js";
import { readCache, reserveCache } from "../store/cache.js";
import { owedFinished } from "../store/games.js";
import { isAnythingOwed, owedFacts, payOwed } from "../store/owed.js";
import { countFinished, idBatches, readFacts, summaryPages } from "../store/reading.js";
import { describeTrouble } from "../store/trouble.js";
import { isBeyondRepair, rebuildLater, rebuildNow } from "./rebuilding.js";

/**
 * @typedef {object} Overview
 * @property {string[]} categories the most played first
 * @property {import("../store/types.js").Bests} bests
 * @property {import("../store/types.js").Facts["seen"]} seen
 * @property {boolean} isWhole whether every game that can be read was counted
 * @property {string} trouble what the player should be told
 */

// More lost summaries than this are made again in the background, and not waited for.
const MOST_AWAITED = 100;

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** @returns {Promise<Overview>} */
export function loadHistory() {
  // The engine gathers one load at a time. Waiting also lets every listener hear of the last move.
  const loading = latest.then(load, load);
  latest = loading;
  return loading;
}

/** @returns {Promise<Overview>} */
async function load() {
  currentJournal()?.save();
  await allSettled();
  await payOwed();
  let found = (await fromCache()) ?? (await fromSummaries());
  if (found.lost.length && found.lost.length <= MOST_AWAITED) {
    await rebuildNow(found.lost);
    found = await fromSummaries();
  }
  const { categories, bests, seen, failure, damaged, lost, outdated } = found;
  rebuildLater([...lost, ...outdated]);
  const trouble = sentences([
    failure,
    damaged ? t("damagedGames", { count: damaged }) : "",
    lost.length ? t("recounting", { count: lost.length }) : "",
  ]);
  await nextTask();
  return { categories, bests, seen, isWhole: !failure && !lost.length, trouble };
}

async function fromCache() {
  const reading = readCache().catch(() => null);
  const handOver = await beginHandOver();
  const cache = await reading;
  if (!cache) return null;
  const found = await handOver(cache.pages);
  const { counted, damaged } = cache.contents;
  return found.counted === counted ? { ...found, damaged, lost: [] } : null;
}

async function fromSummaries() {
  const wasOwing = isAnythingOwed();
  const fillCache = await reserveCache();
  const handOver = await beginHandOver();
  const found = await handOver(summaryPages());
  let { failure } = found;
  /** @type {string[]} */
  let uncounted = [];
  try {
    if (!failure && (await countFinished()) !== found.counted) uncounted = await uncountedGames();
  } catch (error) {
    failure = describeTrouble(error);
  }
  const lost = uncounted.filter((id) => !isBeyondRepair(id));
  const [{ bests, counted, pages }, damaged] = [found, uncounted.length - lost.length];
  if (!failure && !wasOwing && !lost.length) fillCache({ bests, counted, damaged }, pages);
  return { ...found, failure, damaged, lost };
}

/** Python imports its modules here, which the caller can overlap with its first read. */
async function beginHandOver() {
  let failure = "";
  const fail = (/** @type {unknown} */ error) => {
    failure = describeTrouble(error);
    return { times: [], seen: [] };
  };
  // What is owed is noted first, so that a game which is stored meanwhile is in one or the other.
  const [owed, late] = [owedFinished().map((game) => game.summary), owedFacts()];
  const reading = readFacts().catch(fail);
  await nextTask();
  engine("history.begin");
  return async (/** @type {Iterable<string> | AsyncIterable<string>} */ source) => {
    /** @type {string[]} */
    const pages = [];
    try {
      for await (const page of source) {
        pages.push(page);
        await inSlices(engine, ["history.add", page]);
        await nextTask();
      }
    } catch (error) {
      fail(error);
    }
    const { times, seen } = await reading;
    const facts = { times: [...times, ...late.times], seen: [...seen, ...late.seen] };
    /** @type {Pick<Overview, "categories" | "bests"> & {counted: number, outdated: string[]}} */
    const found = await inSlices(engine, ["history.end", owed, facts]);
    return { ...found, seen: facts.seen, pages, failure };
  };
}

/** The games whose summaries are damaged or gone. */
async function uncountedGames() {
  /** @type {string[]} */
  const found = [];
  for await (const ids of idBatches()) found.push(...engine("history.missing", ids));
  return found;
}
