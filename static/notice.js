// The one place for a message that needs the player's attention. It stays until it is dismissed.

import { byId, make } from "./dom.js";

/**
 * @param {string} text
 * @param {[label: string, action: () => void][]} offers
 */
export function showNotice(text, offers = []) {
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
  byId("notice-offers").replaceChildren(
    ...offers.map(([label, action]) => {
      const onclick = () => {
        hideNotice();
        action();
      };
      return make("button", { className: "chip", onclick }, label);
    }),
  );
}

export function hideNotice() {
  byId("notice").hidden = true;
}

byId("notice-close").addEventListener("click", hideNotice);
