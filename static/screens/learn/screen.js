// Learn: the list of lessons and puzzles, or one card of any of them.

import { onView, send } from "../../engine/engine.js";
import { words } from "../../i18n/i18n.js";
import { otherTabs } from "../../store/other-tabs.js";
import { all, byId, make } from "../../ui/dom.js";
import homeMarkup from "./home.html";
import { connectCourse } from "./home.js";
import cardMarkup from "./markup.html";

export const markup = homeMarkup + cardMarkup;

/** @param {import("../../ui/parts.js").Parts} parts */
export function connect({ board }) {
  connectCourse();
  otherTabs().addEventListener("message", () => send("hear", "progress-elsewhere"));
  for (const id of ["learn-home", "card-buttons"]) {
    // A click with no count comes from a key, and that player needs the cursor for the next task.
    const showCursor = (/** @type {MouseEvent} */ { detail }) => {
      if (!detail) board.grid.showsCursor = true;
    };
    byId(id).addEventListener("click", showCursor, true);
  }
  onView("card", (card) => {
    // The buttons are made anew, so that the second half of a double click does not skip a card.
    byId("card-buttons").replaceChildren(...(card?.buttons ?? []).map(cardButton));
    if (!card) return;
    document.body.dataset.learn = card.isTimed ? "timed" : "card";
    byId("learn-card").dataset.tone = card.tone;
    byId("card-title").textContent = words(card.title);
    byId("card-text").textContent = words(card.text);
    all("#card-buttons .primary")[0]?.focus({ preventScroll: true });
  });
}

/** @param {import("../../engine/app.js").CardButton} button */
function cardButton({ name, label, isMain, isBack }) {
  const button = make("button", { className: isMain ? "primary" : "chip" }, words(label));
  button.classList.toggle("card-back", isBack);
  button.dataset.press = name;
  return button;
}
