// A hint under the board.

import { onView, send, view } from "../engine/engine.js";
import { words } from "../i18n/i18n.js";
import { byId, onClick } from "../ui/dom.js";

/** @param {import("../ui/parts.js").Parts} parts */
export function connectHints({ board }) {
  onClick("#hint-lesson", () => send("learn", "lesson", view.hint?.lesson ?? ""));
  onView("hint", (hint) => {
    const pressed = document.activeElement?.closest("[data-press=hint], #coach-buttons button");
    if (!hint && byId("coach-buttons").contains(document.activeElement)) board.focus();
    byId("coach").hidden = byId("coach-buttons").hidden = !hint;
    // Whatever is marked `gives-way` makes room for it.
    byId("panel").classList.toggle("is-coaching", Boolean(hint));
    board.grid.element.classList.toggle("proving", Boolean(hint?.isProving));
    if (!hint) return;
    byId("coach-text").textContent = words(hint.text);
    byId("coach-text").classList.toggle("supposing", hint.isSupposed);
    byId("hint-next").hidden = !hint.next;
    byId("hint-next").textContent = words(hint.next);
    byId("hint-lesson").hidden = !hint.lesson;
    byId("hint-back").hidden = !hint.hasBack;
    // The button that was pressed may have gone, and Enter would then open a cell.
    const isStillThere = pressed?.id === "hint-back" && hint.hasBack;
    if (pressed && !isStillThere) byId(hint.next ? "hint-next" : "hint-close").focus();
  });
}
