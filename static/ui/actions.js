// A screen's actions: a few as buttons, and the rest behind More, each with what it does.

import { onView, send } from "../engine/engine.js";
import { nextTask } from "../engine/timing.js";
import { named, t } from "../i18n/i18n.js";
import { all, byId, make, onClick } from "./dom.js";

/** @import { ActionButton } from "../engine/app.js" */

const LOOKS = { main: "primary", always: "chip", wide: "chip wide-only", never: "" };

/** @param {import("./dialogs.js").Dialogs} dialogs */
export function connectActions(dialogs) {
  onView("actions", (actions) => {
    const [row] = all("[data-actions]:not(.away)");
    row?.toggleAttribute("hidden", !actions.length);
    if (!(row && actions.length)) return;
    const onclick = () => {
      const isBeside = (/** @type {ActionButton} */ { name }) =>
        row.querySelector(`[data-does=${name}]`)?.clientWidth;
      byId("action-list").replaceChildren(...actions.filter((one) => !isBeside(one)).map(listed));
      dialogs.open("actions-dialog");
    };
    const more = make("button", { className: "chip", ariaHasPopup: "dialog", onclick });
    more.append(t("moreActions"));
    const buttons = actions
      .filter(({ shown }) => shown !== "never")
      .map((action) => button(action, LOOKS[action.shown], named(action.name)));
    const focused = row.querySelector(":focus")?.getAttribute("data-does");
    row.replaceChildren(...buttons, more);
    if (focused !== undefined)
      (buttons.find((one) => one.dataset.does === focused) ?? more).focus();
  });
  onClick("[data-does]", async ({ dataset }, { detail }) => {
    if (detail > 1) return;
    if (dialogs.isOpen) {
      dialogs.close();
      await nextTask(); // Closing it has already restyled the whole board.
    }
    send("act", dataset.does ?? "");
  });
}

/** @param {ActionButton} action */
function listed(action) {
  const meaning = make("small", { className: "quiet" }, named(`${action.name}Means`));
  return button(action, "", make("strong", {}, named(action.name)), meaning);
}

/** @type {(action: ActionButton, className: string, ...content: (Node | string)[]) => HTMLElement} */
function button({ name, isOn }, className, ...content) {
  const element = make("button", { className }, ...content);
  element.dataset.does = name;
  if (isOn !== null) element.ariaPressed = String(isOn);
  return element;
}
