// The one place for a message that needs the player's attention. It heads the message under the
// board, so it covers nothing.

import { onView, send } from "../engine/engine.js";
import { words } from "../i18n/i18n.js";
import { byId, make } from "./dom.js";

export function connectNotice() {
  onView("notice", (notice) => {
    byId("notice").hidden = !notice;
    byId("notice").classList.toggle("passing", Boolean(notice?.isPassing));
    if (!notice) return;
    byId("notice-text").textContent = words(notice.text);
    byId("notice-offers").replaceChildren(
      ...notice.offers.map((label, index) => {
        const onclick = () => send("take_offer", index);
        return make("button", { className: "chip", onclick }, words(label));
      }),
    );
  });
  // Each dialog has a line of its own for what it has to report.
  onView("status", (lines) => {
    for (const [dialog, text] of Object.entries(lines)) {
      byId(`${dialog}-status`).textContent = words(text);
    }
  });
}
