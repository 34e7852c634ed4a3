// The one place for a message that needs the player's attention. It stays until it is dismissed.

import { byId } from "./dom.js";

/** @param {string} text */
export function showNotice(text) {
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
}

export function hideNotice() {
  byId("notice").hidden = true;
}

byId("notice-close").addEventListener("click", hideNotice);
