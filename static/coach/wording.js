// Puts the engine's proofs and verdicts into sentences.

import { en } from "../i18n/catalogues.js";
import { oddsNumber, placeName } from "../i18n/format.js";
import { sentences, t } from "../i18n/i18n.js";

/** @typedef {import("../engine/types.js").Place} Place */
/** @typedef {import("../engine/types.js").Step} Step */
/** @typedef {import("../i18n/i18n.js").MessageKey} MessageKey */

/**
 * One press of the hint button: what it says, and the cells that it lights, by their look.
 * @typedef {{text: string, next?: MessageKey, lit: Record<string, Place[]>, depth?: number}} Page
 */

// Past this many, reading out places is no help.
const MOST_SPOKEN = 12;

/** @param {import("../engine/types.js").Verdict} verdict */
export function wordVerdict({ verdict, risk, best, instead, guess, is_best_guess: isBest }) {
  const values = {
    risk: oddsNumber(risk),
    best: oddsNumber(best),
    instead: instead ? placeName(instead) : "",
  };
  const parts = [t(`verdict.${verdict}`, values)];
  if (verdict !== "forced") return parts[0];
  if (isBest) parts.push(t("wasBestGuess"));
  else if (risk <= best) parts.push(t("noneSafer"));
  // The safest cell is not always the best guess, so it is held up only once that is known.
  else if (guess && values.best < values.risk) parts.push(t("safestHad", values));
  return sentences(parts);
}

/** @param {import("../engine/types.js").Guess} guess */
export function wordGuess({ cell, risk, least_risk: least, reason, chance, advantage }) {
  const [percent, safest, outlook] = [risk, least, chance ?? 0].map(oddsNumber);
  const values = { place: placeName(cell), percent, safest, outlook };
  const parts = [t("bestGuess", values)];
  if (risk > least) parts.push(t(percent > safest ? "saferExists" : "barelySafer", values));
  if (advantage) parts.push(t(`advantage.${advantage}`));
  else if (reason !== "safest") parts.push(t(`guess.${reason}`, values));
  return sentences(parts);
}

/**
 * @param {import("../engine/types.js").Advice} advice
 * @returns {Page[]}
 */
export function hintPages(advice) {
  if (!advice.hint) {
    const { guess, safest, tied } = advice;
    if (!guess) return [{ text: t("hintCleared"), lit: {} }];
    const values = { count: safest.length, tied, percent: oddsNumber(guess.least_risk) };
    const text = sentences([
      t("hintGuess"),
      t(tied > safest.length ? "hintTied" : "hintSafest", values),
    ]);
    return [
      { text, next: "showBestGuess", lit: { guess: safest } },
      { text: wordGuess(guess), lit: { guess: [guess.cell] } },
    ];
  }
  const { cell, mine, clues, steps, uses_total: usesTotal, wrong_flag: wrongFlag } = advice.hint;
  const where = !clues.length ? "hintTotal" : usesTotal ? "hintCluesAndTotal" : "hintClues";
  return [
    {
      text: t(mine ? "hintMineExists" : wrongFlag ? "hintWrongFlag" : "hintExists"),
      next: "showWhere",
      lit: {},
    },
    { text: t(where, { count: clues.length }), next: "showWhy", lit: { clue: clues } },
    ...stepPages(steps),
    {
      text: t(mine ? "hintMine" : wrongFlag ? "hintUnflag" : "hintSafe", {
        place: placeName(cell),
      }),
      lit: { [mine ? "mine" : "safe"]: [cell] },
    },
  ];
}

/**
 * What follows only from a supposition has a look of its own, unlike that of what is proved.
 * Earlier conclusions stay on the board, faintly, until the supposition that they rest on falls.
 * @param {Step[]} steps
 * @returns {Page[]}
 */
function stepPages(steps) {
  /** @type {Step[]} */
  let standing = [];
  return steps.map((step, index) => {
    standing = standing.filter(({ depth }) => depth <= step.depth);
    const { clues, safe, mines, area, depth } = step;
    const isPair = "b" in step.values;
    /** @type {(isSupposed: boolean, kind: "safe" | "mines") => Place[]} */
    const earlier = (isSupposed, kind) =>
      standing.filter((one) => one.depth > 0 === isSupposed).flatMap((one) => one[kind]);
    const lit = {
      "was-safe": earlier(false, "safe"),
      "was-mine": earlier(false, "mines"),
      "was-if-safe": earlier(true, "safe"),
      "was-if-mine": earlier(true, "mines"),
      clue: clues,
      a: isPair ? [clues[0]] : [],
      b: isPair ? [clues[1]] : [],
      area,
      [depth ? "if-safe" : "safe"]: safe,
      [depth ? "if-mine" : "mine"]: mines,
    };
    standing.push(step);
    return {
      text: wordStep(step),
      next: index + 1 < steps.length ? "next" : "sumUp",
      lit,
      depth,
    };
  });
}

/** @param {Step} step */
function wordStep({ rule, depth, clues, safe, mines, values }) {
  const counts = { clues: clues.length, safe: safe.length, mines: mines.length };
  const sum = clues.length > 1 ? `${values.sum} = ${values.held}` : values.held;
  const [foundA, foundB] = ["A", "B"].map((name) =>
    "b" in values ? Number(values[name.toLowerCase()]) - Number(values[`need${name}`]) : 0,
  );
  const variant = values.a === 0 && !("b" in values) ? "-zero" : values.flagged ? "-flagged" : "";
  const isAllFound = rule === "count-safe" && !clues.length;
  const keys = [
    foundA && "reduced-a",
    foundB && "reduced-b",
    values.pattern && (values.reduced ? "pattern-reduced" : "pattern"),
    "left" in values && "count",
    "left" in values && clues.length && (clues.length > 1 ? "count-held-each" : "count-held"),
    isAllFound ? "count-none" : rule + variant,
    rule === "overlap" && safe.length && "overlap-safe",
  ];
  // Under a supposition, a sentence that would otherwise state a fact has another wording.
  const word = (/** @type {unknown} */ key) => {
    const supposed = `supposed.${key}`;
    const name = /** @type {MessageKey} */ (depth && supposed in en ? supposed : `step.${key}`);
    return t(name, { ...values, ...counts, sum, foundA, foundB });
  };
  return sentences(keys.filter(Boolean).map(word));
}

/**
 * Where the lit cells are, for those who cannot see them.
 * @param {Page} page
 */
export function legend({ lit }) {
  const [first, second] = [lit.a?.[0], lit.b?.[0]];
  /** @type {[MessageKey, Place[] | undefined][]} */
  const kinds = [
    ["legendNumbers", first ? [] : lit.clue],
    ["legendArea", lit.area],
    ["legendMines", lit.mine],
    ["legendSafe", lit.safe],
    ["legendIfMines", lit["if-mine"]],
    ["legendIfSafe", lit["if-safe"]],
    ["legendGuess", lit.guess],
  ];
  const lists = kinds.flatMap(([key, places = []]) => {
    const names = places.slice(0, MOST_SPOKEN).map(placeName);
    if (places.length > MOST_SPOKEN) names.push("…");
    return names.length ? t(key, { places: names.join(t("listSeparator")) }) : [];
  });
  const pair = first
    ? [t("legendPair", { first: placeName(first), second: placeName(second) })]
    : [];
  return [...pair, ...lists].join(" ");
}
