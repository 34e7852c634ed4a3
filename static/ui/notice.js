// The one place for a message that needs the player's attention.

import { byId, make } from "./dom.js";

let isPassing = false;

/**
 * @param {string} text
 * @param {[label: string, action: () => void][]} offers
 * @param {boolean} passing whether playing on is answer enough to it
 */
export function showNotice(text, offers = [], passing = false) {
  isPassing = passing;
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

export function hidePassingNotice() {
  if (isPassing) hideNotice();
}

/** Hides this notice, unless another has taken its place. @param {string} text */
export function withdrawNotice(text) {
  if (byId("notice-text").textContent === text) hideNotice();
}

export function hideNotice() {
  byId("notice").hidden = true;
}

byId("notice-close").addEventListener("click", hideNotice);
