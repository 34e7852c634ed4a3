// Puts phrases into the player's language. A phrase is passed around as a key and its values, and
// becomes words only where it is drawn, so no code ever depends on a translation.

import { languageFor } from "./languages.js";

/** @import { Phrase, Place, Text } from "../engine/app.js" */

// The messages come in parts, and each is fetched when it is first wanted, in one language.
const PARTS = {
  en: {
    start: () => import("./en.js"),
    learn: () => import("../../py/minesweeper/messages/en/learn.json"),
    breakdown: () => import("../../py/minesweeper/messages/en/breakdown.json"),
    share: () => import("../../py/minesweeper/messages/en/share.json"),
    advice: () => import("../../py/minesweeper/messages/en/advice.json"),
    bot: () => import("../../py/minesweeper/messages/en/bot.json"),
  },
  zh: {
    start: () => import("./zh.js"),
    learn: () => import("../../py/minesweeper/messages/zh/learn.json"),
    breakdown: () => import("../../py/minesweeper/messages/zh/breakdown.json"),
    share: () => import("../../py/minesweeper/messages/zh/share.json"),
    advice: () => import("../../py/minesweeper/messages/zh/advice.json"),
    bot: () => import("../../py/minesweeper/messages/zh/bot.json"),
  },
};

/** @typedef {keyof typeof PARTS.en} Part */
/** @typedef {{[Of in Part]: keyof Awaited<ReturnType<(typeof PARTS.en)[Of]>>["default"]}[Part]} MessageKey */

/** @type {Set<Part>} */
const wantedParts = new Set(["start"]);
let language = languageFor(null);
/** @type {Record<string, string>} */
let catalogue = {};
/** `Intl`'s formats for the language, each of which is slow to make. @type {Map<string, any>} */
const formats = new Map();
/** What the player is using. A message may have a wording for it, under `KEY@touch` or the like. */
let input = "mouse";
/** @type {(place: Place) => Place} */
let placeOnScreen = (place) => place;
/** The phrases that no catalogue has, as their words depend on more. @type {Record<string, (values: any) => string>} */
const special = {};
// These name a cell of the board on show.
const PLACES = ["place", "refusal.contradiction"];

/** A turned board's cells are named by the rows and columns on the screen. @param {typeof placeOnScreen} turn */
export function namePlacesBy(turn) {
  placeOnScreen = turn;
}

/** @param {typeof special} formats */
export function wordSpecially(formats) {
  Object.assign(special, formats);
}

/** @param {"mouse" | "touch" | "keys"} kind */
export function setInput(kind) {
  if (kind === input) return;
  input = kind;
  for (const element of document.querySelectorAll("[data-by-input]")) wordText(element);
}

/** @param {string} key */
const template = (key) => catalogue[`${key}@${input}`] ?? catalogue[key];

/** @param {Element} element */
function wordText(element) {
  element.textContent = template(element.getAttribute("data-text") ?? "");
}

/**
 * One of `Intl`'s formats for the current language, made when it is first wanted.
 * @template Format
 * @param {string} name
 * @param {(tag: string) => Format} make
 * @returns {Format}
 */
export function intl(name, make) {
  if (!formats.has(name)) formats.set(name, make(catalogue.tag));
  return formats.get(name);
}

/** Fetches the messages of a screen or a dialog. @param {Part} part */
export async function loadMessages(part) {
  wantedParts.add(part);
  await fetchParts();
}

/** @param {string} choice a language, or anything else to follow the browser */
export async function setLanguage(choice) {
  language = languageFor(choice);
  await fetchParts();
  document.documentElement.lang = t("tag");
  document.title = t("title");
  wordMarkup(document);
}

/** @returns {Promise<void>} */
async function fetchParts() {
  const [asked, parts] = [language, [...wantedParts]];
  const modules = await Promise.all(parts.map((part) => PARTS[asked][part]()));
  if (asked !== language || parts.length < wantedParts.size) return fetchParts();
  catalogue = Object.assign({}, ...modules.map((module) => module.default));
  formats.clear();
}

/**
 * Fills in the fixed text and the labels that the markup asks for.
 * @param {ParentNode} root
 */
export function wordMarkup(root) {
  for (const element of root.querySelectorAll("[data-text]")) wordText(element);
  for (const element of root.querySelectorAll("[data-label]")) {
    const label = catalogue[element.getAttribute("data-label") ?? ""];
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

/** @type {(key: MessageKey, values?: Phrase["values"]) => string} */
export const t = (key, values = {}) => word({ key, values });

/** For a key that Python has chosen. @param {string} key */
export const named = (key) => template(key);

/** @param {Phrase | Text | string | null} text */
export const words = (text) => [text ?? []].flat().map(word).join(catalogue.sentenceSeparator);

/** @param {import("../engine/app.js").Label} label */
export const dotted = (label) => label.map(word).join(" · ");

/**
 * In a catalogue, `{name}` stands for a value, and `{count|cell|cells}` picks a form by it.
 * @param {Phrase["values"][string]} value
 * @returns {string}
 */
function word(value) {
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return value.map(word).join(catalogue.listSeparator);
  const { key, values } = value;
  if (key in special) return special[key](values);
  const [row, column] = placeOnScreen([Number(values.row), Number(values.column)]);
  const fillers = PLACES.includes(key) && !values.isOnScreen ? { row, column } : values;
  return template(key).replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, other) => {
    const filler = /** @type {typeof values} */ (fillers)[name];
    if (one === undefined) return word(filler);
    const plurals = intl("plurals", (tag) => new Intl.PluralRules(tag));
    return plurals.select(Number(filler)) === "one" ? one : other;
  });
}
