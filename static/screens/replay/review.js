// The verdicts on a replay: marks along its timeline, and a sentence for the move that comes next.

import { grid, shownBoard } from "../../board/board.js";
import { wordGuess, wordVerdict } from "../../coach/wording.js";
import { engine } from "../../engine/engine.js";
import { nextTask } from "../../engine/slices.js";
import { afterPaint, think } from "../../engine/think.js";
import { exactTime, oddsNumber, placeName } from "../../i18n/format.js";
import { sentences, t } from "../../i18n/i18n.js";
import { modeChanges } from "../../shell/switcher.js";
import { byId, make, setText } from "../../ui/dom.js";

/** @typedef {import("../../engine/types.js").Place} Place */
/** @typedef {{position: number, time: number, kind: string, text: () => string, cell?: Place, proof?: Place | null}} Note */

/** @type {Record<string, string | undefined>} */
const GLYPHS = { forced: "?", needless: "!", mine: "✕", undecided: "…", flag: "⚑", wait: "‖" };
const MOST_MARKS = 200;

/** In order of position. @type {Note[]} */
let notes = [];
let summary = () => t("thinking");
let shown = { position: 0, atEnd: true };
let reviewing = new AbortController();

/**
 * Reviews the replay that has just been opened.
 * @param {number} duration
 * @param {(position: number) => void} goTo
 */
export async function showReview(duration, goTo) {
  reviewing.abort();
  reviewing = new AbortController();
  const { signal } = reviewing;
  [notes, summary] = [[], () => t("thinking")];
  byId("marks").replaceChildren();
  await afterPaint();
  if (signal.aborted) return;
  const [cells, record] = [shownBoard().cells.length, engine("viewer.record")];
  await nextTask();
  /** @type {{answer: import("../../engine/types.js").Review | null, excuse: string}} */
  const { answer: review, excuse } = await think("review", cells, [record], signal);
  if (signal.aborted) return;
  notes = review ? notesOf(review) : [];
  summary = () => (review ? summarize(review) : excuse);
  // A wait before a mistake would lie right under its mark, and lead to the same place.
  const marked = notes
    .filter(({ kind }) => GLYPHS[kind])
    .filter(({ position }, index, all) => position !== all[index - 1]?.position)
    .slice(-MOST_MARKS);
  byId("marks").replaceChildren(
    ...marked.map(({ position, time, kind, text }) => {
      const onclick = () => goTo(position);
      const mark = make("button", { className: `mark ${kind}`, title: text(), onclick });
      mark.setAttribute("aria-label", text());
      mark.append(GLYPHS[kind] ?? "");
      mark.style.left = `${(100 * time) / (duration || 1)}%`;
      return mark;
    }),
  );
  drawVerdict(shown.position, shown.atEnd);
}

/**
 * @param {number} position
 * @param {boolean} atEnd
 */
export function drawVerdict(position, atEnd) {
  shown = { position, atEnd };
  const coming = comingNotes();
  const cell = coming.find((note) => note.cell)?.cell;
  grid.highlight("coming", cell ? [cell] : []);
  const lead = cell ? [t("nextMove", { place: placeName(cell) })] : [];
  const texts = coming.length ? [...lead, ...coming.map((note) => note.text())] : [summary()];
  setText(byId("review-text"), sentences(texts));
}

/** The cell whose proof would have spared the coming mistake. */
export const proofCell = () => comingNotes().find((note) => note.proof)?.proof ?? null;

function comingNotes() {
  const next = shown.atEnd ? undefined : notes.find((note) => note.position >= shown.position);
  return notes.filter((note) => note.position === next?.position);
}

/** @param {import("../../engine/types.js").Review} review */
function notesOf({ moves, marks, wrong_flags: wrongFlags, hesitations }) {
  /** @type {Note[]} */
  const found = [
    ...moves.map((move) => ({
      ...move,
      kind: move.verdict,
      text: () =>
        sentences([
          wordVerdict(move),
          move.guess && !move.is_best_guess ? wordGuess(move.guess) : "",
        ]),
      proof: move.verdict === "safe" ? move.cell : move.proof,
    })),
    ...wrongFlags.map((flag) => ({
      ...flag,
      kind: "flag",
      text: () => t("wrongFlagMove"),
      proof: flag.cell,
    })),
    ...marks.map((mark) => ({ ...mark, kind: "mark", text: () => "" })),
    ...hesitations.map((wait) => ({
      ...wait,
      kind: "wait",
      text: () => t("hesitation", { time: exactTime(wait.duration) }),
    })),
  ];
  for (const note of found) note.position = Object(note).played;
  return found.sort((first, second) => first.position - second.position);
}

/** @param {import("../../engine/types.js").Review} review */
function summarize({ moves, mistakes, survival }) {
  const count = (/** @type {string} */ kind) =>
    moves.filter((move) => move.verdict === kind).length;
  const totals = t("reviewSummary", { safe: count("safe"), forced: count("forced"), mistakes });
  if (survival === 1) return totals;
  const risk =
    survival === null ? t("survivalUndecided") : t("survival", { percent: oddsNumber(survival) });
  return sentences([totals, risk]);
}

modeChanges.addEventListener("change", () => {
  reviewing.abort();
  grid.highlight("coming", []);
});
