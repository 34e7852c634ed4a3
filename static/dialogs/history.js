// The history: every game, with filters, and the buttons that import, export and delete them.

import { onView, send } from "../engine/engine.js";
import { t } from "../i18n/i18n.js";
import { all, byId, chooser, make, onClick } from "../ui/dom.js";
import { onFilesPicked } from "../ui/files.js";
import { drawOptions, focusRow, listItem } from "./rows.js";

export function connectHistory() {
  onClick("#import", () => byId("import-file").click());
  onClick("#import-folder", () => byId("import-directory").click());
  for (const id of ["import-file", "import-directory"]) {
    onFilesPicked(id, (files) => send("import_files", files));
  }
  onView("importButtons", (names) => {
    byId("import-buttons").hidden = !names.length;
    const buttons = all("#import-buttons button");
    for (const button of buttons) button.hidden = !names.includes(button.dataset.press ?? "");
    if (names.length > 1) buttons[0].focus();
  });
  byId("history-filters").addEventListener("change", () => {
    const [category, outcome, order, days] = ["category", "outcome", "order", "period"].map(
      (name) => chooser(`listed-${name}`).value,
    );
    const showsRestarts = byId("shows-restarts").matches(":checked");
    send("filter_history", { category, outcome, order, days: Number(days), showsRestarts });
  });
  onView("history", ({ categories, category, rows, hasMore, total, restarts, focus }) => {
    drawOptions(chooser("listed-category"), categories, category);
    byId("history-filters").hidden = categories.length < 2;
    byId("games").replaceChildren(...rows.map(withBin));
    byId("more-games").hidden = !hasMore;
    byId("listed-count").textContent = t("gameCount", { count: total });
    byId("restarts-label").textContent = t("showRestarts", { count: restarts });
    byId("restarts-row").hidden = !restarts;
    focusRow("games", focus);
  });
  onView("isHistoryBusy", (isBusy) => {
    for (const button of all("#history-tools button")) button.ariaDisabled = String(isBusy);
  });
}

/** @param {import("../engine/app.js").Row} row */
function withBin(row) {
  const [item, onclick] = [listItem("history", row), () => send("delete_game", row.id)];
  const icon = make("i", { className: "icon bin" });
  const bin = make("button", { className: "round", title: t("delete"), onclick }, icon);
  bin.setAttribute("aria-description", item.querySelector("strong")?.textContent ?? "");
  item.append(bin);
  return item;
}
