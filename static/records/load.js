// Hands the history to the engine, whose history commands then work on it.

import { engine } from "../engine/engine.js";
import { inSlices, nextTask } from "../engine/slices.js";
import { sentences, t } from "../i18n.js";
import { allSettled } from "../play/journal.js";
import { currentJournal } from "../play/starting.js";
import { reserveBests } from "../store/bests.js";
import { owedFinished } from "../store/games.js";
import { isAnythingOwed, owedFacts, payOwed } from "../store/owed.js";
import { countFinished, idBatches, readFacts, summaryBatches } from "../store/reading.js";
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

async function load() {
  currentJournal()?.save();
  await allSettled();
  await payOwed();
  let found = await handOver();
  const mendable = () => found.uncounted.filter((id) => !isBeyondRepair(id));
  if (mendable().length && mendable().length <= MOST_AWAITED) {
    await rebuildNow(mendable());
    found = await handOver();
  }
  rebuildLater([...mendable(), ...found.outdated]);
  const { categories, bests, seen, failure, uncounted } = found;
  const waiting = mendable().length;
  const damaged = uncounted.length - waiting;
  const trouble = sentences([
    failure,
    damaged ? t("damagedGames", { count: damaged }) : "",
    waiting ? t("recounting", { count: waiting }) : "",
  ]);
  await nextTask();
  return { categories, bests, seen, isWhole: !failure && !waiting, trouble };
}

async function handOver() {
  let failure = "";
  const fail = (/** @type {unknown} */ error) => {
    failure = describeTrouble(error);
    return null;
  };
  // What is owed is noted first, so that a game which is stored meanwhile is in one or the other.
  const [owed, facts, wasOwing] = [owedFinished(), owedFacts(), isAnythingOwed()];
  const reserved = reserveBests();
  const batches = summaryBatches();
  const next = () => batches.next().catch(fail);
  const [first, storedFacts, count] = [
    next(),
    readFacts().catch(fail),
    countFinished().catch(fail),
  ];
  await nextTask();
  engine("history.begin"); // Python imports its modules while the browser reads.
  for (let batch = await first; batch?.value; batch = await next()) {
    await inSlices(engine, ["history.add", batch.value]);
  }
  const { times = [], seen = [] } = (await storedFacts) ?? {};
  const allFacts = { times: [...times, ...facts.times], seen: [...seen, ...facts.seen] };
  /** @type {Pick<Overview, "categories" | "bests"> & {stored: number, outdated: string[]}} */
  const found = await inSlices(engine, ["history.end", owed.map((game) => game.summary), allFacts]);
  const isAllThere = (await count) === found.stored;
  const uncounted = (isAllThere || failure ? null : await uncountedGames().catch(fail)) ?? [];
  if (!failure && !wasOwing && uncounted.every(isBeyondRepair)) (await reserved)(found.bests);
  return { ...found, seen: allFacts.seen, uncounted, failure };
}

/** The games whose summaries are damaged or gone. */
async function uncountedGames() {
  /** @type {string[]} */
  const found = [];
  for await (const ids of idBatches()) found.push(...engine("history.missing", ids));
  return found;
}
