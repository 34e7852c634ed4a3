// Hands the stored summaries to the engine, whose history commands then work on them.

import { engine } from "../engine/engine.js";
import { inSlices, nextTask } from "../engine/slices.js";
import { sentences, t } from "../i18n.js";
import { unstored } from "../play/journal.js";
import { currentJournal } from "../play/starting.js";
import { describeFailure, summaryLines } from "../store/database.js";

/** @returns {Promise<{categories: [string, number][], trouble: string}>} */
export async function loadHistory() {
  await null; // Every listener hears of the last move first.
  currentJournal()?.save();
  await currentJournal()?.settled;
  /** @type {string[]} */
  const troubles = [];
  const reading = summaryLines().catch((error) => {
    troubles.push(describeFailure(error));
    return "";
  });
  await nextTask();
  engine("history.newest", 0, 0); // Has Python import its modules while the browser reads.
  const stored = await reading;
  const lines = [stored, ...unstored.map((game) => game.summary)].filter(Boolean).join("\n");
  const { categories, damaged } = await inSlices(engine, ["history.load", lines]);
  await nextTask();
  if (damaged) troubles.push(t("damagedGames", { count: damaged }));
  return { categories, trouble: sentences(troubles) };
}
