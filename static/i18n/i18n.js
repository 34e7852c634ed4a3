// Puts phrases into the player's language. A phrase is passed around as a key and its values, and
// becomes words only where it is drawn, so no code ever depends on a translation.

import { en, zh } from "./catalogues.js";

/** @import { Phrase, Text } from "../engine/commands.js" */
/** @typedef {keyof typeof en | keyof typeof import("./learn-catalogues.js").learnCatalogues.en | keyof typeof import("./breakdown-catalogues.js").breakdownCatalogues.en} MessageKey */

/** @type {Record<string, Record<string, string>>} */
const CATALOGUES = { en, zh };

class Language {
  /** Each is slow to make. @type {Map<string, any>} */
  #formats = new Map();

  /** @param {Record<string, string>} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
  }

  /**
   * @template Format
   * @param {string} name
   * @param {(tag: string) => Format} make
   * @returns {Format}
   */
  format(name, make) {
    if (!this.#formats.has(name)) this.#formats.set(name, make(this.catalogue.tag));
    return this.#formats.get(name);
  }
}

let language = new Language(en);
/** What the player is using. A message may have a wording for it, under `KEY@touch` or the like. */
let input = "mouse";
let isBoardTurned = false;
// These name a cell of the board on show.
const PLACES = ["place", "refusal.contradiction"];

/** A turned board's cells are named by the rows and columns on the screen. @param {boolean} isTurned */
export function swapRowsAndColumns(isTurned) {
  isBoardTurned = isTurned;
}

/** @param {"mouse" | "touch" | "keys"} kind */
export function setInput(kind) {
  if (kind === input) return;
  input = kind;
  for (const element of document.querySelectorAll("[data-by-input]")) wordText(element);
}

/** @param {string} key */
const template = (key) => language.catalogue[`${key}@${input}`] ?? language.catalogue[key];

/** @param {Element} element */
function wordText(element) {
  element.textContent = template(element.getAttribute("data-text") ?? "");
}

/**
 * One of `Intl`'s formats for the current language, made when it is first wanted.
 * @type {Language["format"]}
 */
export const intl = (name, make) => language.format(name, make);

/** Adds the messages that come with a screen. @param {Record<string, Record<string, string>>} more by language */
export function addCatalogues(more) {
  for (const [name, messages] of Object.entries(more)) Object.assign(CATALOGUES[name], messages);
}

/** @param {string} choice a catalogue's name, or anything else to follow the browser */
export function setLanguage(choice) {
  const wanted = [choice, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const name = wanted.find((one) => Object.hasOwn(CATALOGUES, one)) ?? "en";
  language = new Language(CATALOGUES[name]);
  document.documentElement.lang = t("tag");
  document.title = t("title");
  wordMarkup(document);
}

/**
 * Fills in the fixed text and the labels that the markup asks for.
 * @param {ParentNode} root
 */
export function wordMarkup(root) {
  const { catalogue } = language;
  for (const element of root.querySelectorAll("[data-text]")) wordText(element);
  for (const element of root.querySelectorAll("[data-label]")) {
    const label = catalogue[element.getAttribute("data-label") ?? ""];
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

/** @type {(key: MessageKey, values?: Phrase["values"]) => Phrase} */
export const phrase = (key, values = {}) => ({ key, values });

/** @type {(key: MessageKey, values?: Phrase["values"]) => string} */
export const t = (key, values) => word(phrase(key, values));

/** @param {Phrase | Text | null} text */
export function words(text) {
  return [text ?? []].flat().map(word).join(language.catalogue.sentenceSeparator);
}

/**
 * In a catalogue, `{name}` stands for a value, and `{count|cell|cells}` picks a form by it.
 * @param {Phrase["values"][string]} value
 * @returns {string}
 */
function word(value) {
  if (typeof value !== "object") return String(value);
  const { catalogue } = language;
  if (Array.isArray(value)) return value.map(word).join(catalogue.listSeparator);
  const { key, values } = value;
  const isSwapped = isBoardTurned && PLACES.includes(key);
  const fillers = isSwapped ? { row: values.column, column: values.row } : values;
  return template(key).replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, other) => {
    const filler = /** @type {typeof values} */ (fillers)[name];
    if (one === undefined) return word(filler);
    const plurals = intl("plurals", (tag) => new Intl.PluralRules(tag));
    return plurals.select(Number(filler)) === "one" ? one : other;
  });
}
