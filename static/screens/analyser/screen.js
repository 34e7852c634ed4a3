// The analyser's controls: the signs to draw with, the total of mines, and a position as text.

import { cellLabel } from "../../board/cell.js";
import { onView, send, view } from "../../engine/engine.js";
import { words } from "../../i18n/i18n.js";
import { byId, isTyping, make, onClick } from "../../ui/dom.js";

export { default as markup } from "./markup.html";

/** @type {Record<string, string | undefined>} */
const LOOKS = { H: "covered", F: "flag" };

/** @param {import("../../ui/parts.js").Parts} parts */
export function connect({ dialogs }) {
  const total = /** @type {HTMLInputElement} */ (byId("total"));
  const textArea = /** @type {HTMLTextAreaElement} */ (byId("position-text"));
  const radios = [..."HF012345678"].map(addBrush);
  total.addEventListener("input", () => send("fill_in", "total", total.value));
  document.addEventListener("paste", (event) => {
    if (view.screen?.name !== "analyser" || isTyping(event)) return;
    send("paste", event.clipboardData?.getData("text") ?? "", false);
  });
  onClick("#use-text", () => {
    const refused = send("paste", textArea.value, true);
    if (refused) byId("text-error").textContent = words(refused);
    else dialogs.close();
  });
  onView("positionText", (text) => {
    textArea.value = text;
    byId("text-error").textContent = "";
  });
  onView("analyser", (analyser) => {
    if (total.value !== analyser.total) total.value = analyser.total;
    for (const radio of radios) {
      radio.checked = radio.value === analyser.brush;
      radio.ariaLabel = cellLabel(radio.value);
    }
    byId("fault").textContent = words(analyser.message);
    for (const tone of ["error", "quiet"])
      byId("fault").classList.toggle(tone, tone === analyser.tone);
  });
}

/** @param {string} sign */
function addBrush(sign) {
  const onchange = () => send("pick_brush", sign);
  const radio = Object.assign(document.createElement("input"), { type: "radio", name: "brush" });
  Object.assign(radio, { value: sign, onchange });
  const face = make("span", { ariaHidden: "true" }, LOOKS[sign] ? "" : sign);
  face.dataset.look = LOOKS[sign] ?? sign;
  byId("brushes").append(make("label", {}, radio, face));
  return radio;
}
