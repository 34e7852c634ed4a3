import { wordMarkup } from "../i18n/i18n.js";
import { byId } from "./dom.js";

/**
 * Puts each top element of some markup where the slot that it names is in index.html.
 * @param {string} markup
 */
export function mount(markup) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
  wordMarkup(content);
  const elements = [...content.children];
  for (const element of elements) byId(`slot-${element.getAttribute("data-slot")}`).before(element);
  return elements;
}
