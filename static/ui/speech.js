// The live region that screen readers speak.

import { byId } from "./dom.js";

/** @param {string} text */
export function say(text) {
  // A fresh node is spoken even when its words are the same as the last one's.
  byId("speech").replaceChildren(text);
}
