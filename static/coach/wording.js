// Puts the engine's proofs and verdicts into sentences.

import { oddsNumber, placeName } from "../format.js";
import { sentences, t } from "../i18n.js";

/** @typedef {import("../engine/types.js").Place} Place */
/** @typedef {import("../engine/types.js").Step} Step */
/** @typedef {import("../i18n.js").MessageKey} MessageKey */

/**
 * One press of the hint button: what it says, and the cells that it lights, by their look.
 * @typedef {{text: string, next?: MessageKey, lit: Record<string, Place[]>, depth?: number}} Page
 */

// Past this many, reading out places is no help.
const MOST_SPOKEN = 12;

/** @param {import("../engine/types.js").Verdict} verdict */
export function wordVerdict({ verdict, risk, best, instead }) {
  return t(`verdict.${verdict}`, {
    risk: oddsNumber(risk),
    best: oddsNumber(best),
    instead: instead ? placeName(instead) : "",
  });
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
 * @param {import("../engine/types.js").Advice | null} advice
 * @returns {Page[]}
 */
export function hintPages(advice) {
  if (!advice) return [{ text: t("undecided"), lit: {} }];
  if (!advice.hint) {
    const { guess, safest } = advice;
    if (!guess) return [{ text: t("hintCleared"), lit: {} }];
    const values = { count: safest.length, percent: oddsNumber(guess.least_risk) };
    return [
      { text: t("hintGuess", values), next: "showBestGuess", lit: { guess: safest } },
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
    const lit = {
      "was-safe": standing.flatMap((earlier) => earlier.safe),
      "was-mine": standing.flatMap((earlier) => earlier.mines),
      clue: clues,
      a: isPair ? [clues[0]] : [],
      b: isPair ? [clues[1]] : [],
      area,
      safe,
      mine: mines,
    };
    standing.push(step);
    return {
      text: wordStep(step),
      next: index + 1 < steps.length ? "next" : "showCell",
      lit,
      depth,
    };
  });
}

/** @param {Step} step */
function wordStep({ rule, clues, safe, mines, values }) {
  const counts = { clues: clues.length, safe: safe.length, mines: mines.length };
  const sum = clues.length > 1 ? `${values.sum} = ${values.held}` : values.held;
  const keys = [
    ...(values.pattern ? ["pattern"] : []),
    ...("left" in values ? ["step.count"] : []),
    ...("left" in values && clues.length ? ["step.count-held"] : []),
    `step.${rule}`,
    ...(rule === "overlap" && safe.length ? ["step.overlap-safe"] : []),
  ];
  return sentences(
    keys.map((key) => t(/** @type {MessageKey} */ (key), { ...values, ...counts, sum })),
  );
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
