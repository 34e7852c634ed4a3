// Sharing a finished game: its race's table, a sentence and a link to send, and other links and files.

import { onView } from "../engine/engine.js";
import { dotted, named, t, words } from "../i18n/i18n.js";
import { changeSetting, settings } from "../store/settings.js";
import { all, byId, make } from "../ui/dom.js";
import { Chart, gainsChart } from "./charts.js";

export { default as markup } from "./share.html";

export function connect() {
  const chart = new Chart(byId("gains-chart"));
  const nickname = /** @type {HTMLInputElement} */ (byId("nickname"));
  nickname.addEventListener("input", () => changeSetting("nickname", nickname.value));
  nickname.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) setTimeout(() => byId("send").focus());
  });
  onView("table", (table) => {
    byId("share-title").textContent = t(table ? "results" : "share");
    byId("send").textContent = t(
      table ? "sendBack" : "share" in navigator ? "sendLink" : "copyLink",
    );
    byId("send").autofocus = !table; // It would scroll a long table out of sight.
    byId("share-others").toggleAttribute("open", false);
    Object.assign(nickname, { value: settings.nickname, placeholder: t("optional") });
    for (const id of ["standings", "race-again"]) byId(id).hidden = !table;
    byId("gains").hidden = !table?.gains;
    if (!table) return;
    byId("race-verdict").textContent = words(table.verdict);
    all("#racers tbody")[0].replaceChildren(...table.rows.map(racerRow));
    if (!table.gains) return;
    byId("gains-title").textContent = words(table.gains.title);
    chart.draw(gainsChart(table.gains.points));
  });
  onView("share", ({ text, links, isRace }) => {
    byId("share-text").textContent = words(text);
    byId("nickname-row").hidden = !isRace;
    byId("shares").replaceChildren(...Object.entries(links).map(linkRow));
  });
  onView("spoiler", (text) => {
    byId("spoiler-text").textContent = words(text);
  });
}

/** @param {import("../engine/app.js").RacerRow} row */
function racerRow({ place, name, isOwn, result, gap, notes }) {
  const quietly = (/** @type {string} */ text) => make("small", { className: "quiet" }, text);
  return make(
    "tr",
    { className: isOwn ? "own" : "" },
    make("td", {}, make("b", { className: place === "1" ? "winner" : "" }, place)),
    make("th", { scope: "row" }, make("bdi", {}, words(name)), quietly(dotted(notes))),
    make("td", {}, words(result), quietly(words(gap))),
  );
}

/** @param {[name: string, link: string]} entry */
function linkRow([name, value]) {
  const field = Object.assign(document.createElement("input"), { readOnly: true, value });
  const button = make("button", { className: "chip", onclick: () => field.select() }, t("copy"));
  button.dataset.press = name;
  return make("div", { className: "share" }, make("label", {}, named(name), field), button);
}
