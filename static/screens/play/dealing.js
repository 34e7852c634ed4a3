// Getting a no-guess board for the first click, without ever freezing the page.

import { askWorker, startWorker } from "../../engine/background.js";
import { engine } from "../../engine/engine.js";
import { inSlices } from "../../engine/slices.js";
import { t, wordRefusal } from "../../i18n/i18n.js";
import { byId } from "../../ui/dom.js";
import { showNotice } from "../../ui/notice.js";
import { say } from "../../ui/speech.js";

/** @typedef {import("../../engine/types.js").Grade} Grade */

const PATIENCE_MS = 150;
let running = new AbortController();

export function cancelOrder() {
  running.abort();
  byId("dealing").hidden = true;
}

byId("cancel-dealing").addEventListener("click", cancelOrder);

/**
 * Work begins on the page. A long run moves to the worker once that has started, and goes on here
 * if it never does. The seed gives the same board in either place.
 * @param {import("../../engine/types.js").Order} order
 * @returns {Promise<{board: string, grade: string} | null>} null if it is cancelled
 */
export async function fillOrder(order) {
  running = new AbortController();
  const { signal } = running;
  const bar = /** @type {HTMLProgressElement} */ (byId("dealing-progress"));
  const onProgress = (/** @type {number} */ share) => {
    bar.value = Math.max(bar.value, share);
  };
  bar.value = 0;
  const request = ["dealing.fill", order];
  const here = new AbortController();
  signal.addEventListener("abort", () => here.abort());
  /** @type {Worker | undefined} */
  let worker;
  const impatience = setTimeout(async () => {
    byId("dealing").hidden = false;
    say(t("dealing"));
    if (Object.values(RULES.levels).includes(order.size)) return;
    worker = await startWorker().catch(() => undefined);
    if (worker) here.abort();
  }, PATIENCE_MS);
  try {
    let dealt = await inSlices(engine, request, { onProgress, signal: here.signal });
    if (worker) dealt ??= await askWorker(worker, request, { onProgress, signal });
    dealt ??= await inSlices(engine, request, { onProgress, signal });
    return signal.aborted ? null : dealt;
  } finally {
    clearTimeout(impatience);
    if (signal === running.signal) byId("dealing").hidden = true;
  }
}

/**
 * Says that no board was found, and offers what can be had.
 * @param {import("../../engine/runtime.js").Refusal} refusal
 * @param {(choices: {noGuess: boolean, grade?: string}) => void} play
 */
export function offerInstead(refusal, play) {
  const { grade, possible } = refusal.values;
  const grades = /** @type {Grade[]} */ (possible ? String(possible).split(", ") : []);
  /** @type {[string, () => void][]} */
  const offers = grades.map((other) => [t(other), () => play({ noGuess: true, grade: other })]);
  offers.push([t("offerClassic"), () => play({ noGuess: false })]);
  const asked = /** @type {Grade | undefined} */ (grade);
  showNotice(asked ? t("noGrade", { grade: t(asked) }) : wordRefusal(refusal), offers, true);
}
