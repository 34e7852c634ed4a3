import { all } from "../ui/dom.js";
import { en, zh } from "./catalogues.js";

/** @typedef {keyof typeof en} MessageKey */
/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, Record<string, string>>} */
const CATALOGUES = { en, zh };
let catalogue = CATALOGUES.en;

/**
 * Switches the catalogue and rewords the page's fixed text.
 * @param {string} choice a catalogue's name, or anything else to follow the browser
 */
export function setLanguage(choice) {
  const wanted = [choice, ...navigator.languages.map((tag) => tag.split("-")[0])];
  catalogue = CATALOGUES[wanted.find((name) => Object.hasOwn(CATALOGUES, name)) ?? "en"];
  document.documentElement.lang = catalogue.tag;
  document.title = catalogue.title;
  for (const element of all("[data-text]")) {
    element.textContent = catalogue[element.dataset.text ?? ""];
  }
  for (const element of all("[data-label]")) {
    const label = catalogue[element.dataset.label ?? ""];
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

/**
 * A message with its `{values}` filled in. `{count|cell|cells}` picks a form by that value.
 * @param {MessageKey} key
 * @param {Values} values
 */
export function t(key, values = {}) {
  return fill(catalogue[key], values);
}

/** @param {string[]} parts */
export const sentences = (parts) => parts.filter(Boolean).join(catalogue.sentenceSeparator);

/** @param {import("../engine/runtime.js").Refusal} refusal */
export const wordRefusal = ({ code, values }) => fill(catalogue[`refusal.${code}`], values);

/**
 * @param {string} template
 * @param {Values} values
 */
function fill(template, values) {
  return template.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) =>
    one === undefined ? String(values[name]) : values[name] === 1 ? one : many,
  );
}
