// Sharing a finished game: a sentence and a link to send, with every other link and file folded away.

import { onView } from "../engine/engine.js";
import { named, t, words } from "../i18n/i18n.js";
import { byId, make } from "../ui/dom.js";

export function connectShare() {
  onView("share", ({ text, links }) => {
    byId("share-text").textContent = words(text);
    byId("send").textContent = t("share" in navigator ? "sendLink" : "copyLink");
    byId("share-others").toggleAttribute("open", false);
    byId("shares").replaceChildren(...Object.entries(links).map(linkRow));
  });
}

/** @param {[name: string, link: string]} entry */
function linkRow([name, value]) {
  const field = Object.assign(document.createElement("input"), { readOnly: true, value });
  const button = make("button", { className: "chip", onclick: () => field.select() }, t("copy"));
  button.dataset.press = name;
  return make("div", { className: "share" }, make("label", {}, named(name), field), button);
}
