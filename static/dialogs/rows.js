// Games and files as the lines of a list.

import { send } from "../engine/engine.js";
import { dateAndTime } from "../i18n/format.js";
import { dotted, named, words } from "../i18n/i18n.js";
import { all, make } from "../ui/dom.js";

/** @import { Choice, Intents, Row } from "../engine/app.js" */

/** @type {(where: Parameters<Intents["open_row"]>[0], row: Row) => HTMLElement} */
export function listItem(where, { id, title, details, date, figures, isWon, canOpen }) {
  const button = make(
    "button",
    { className: "game", onclick: () => send("open_row", where, id), disabled: !canOpen },
    make("strong", {}, dotted(title)),
    make("span", {}, dotted(details)),
    make("span", { className: "quiet" }, date === null ? "" : dateAndTime(date)),
  );
  const shown = figures.map(([name, value]) =>
    make("span", {}, `${named(name)} `, make("b", {}, words(value))),
  );
  if (shown.length) button.append(make("span", { className: "row-figures" }, ...shown));
  const item = make("li", { className: isWon ? "won" : "" }, button);
  item.dataset.game = id;
  return item;
}

/** For a player who has come back from a row's game. @type {(list: string, id: string | null) => void} */
export function focusRow(list, id) {
  // Its dialog may be about to open.
  if (id) queueMicrotask(() => all(`#${list} [data-game="${CSS.escape(id)}"] .game`)[0]?.focus());
}

/** @type {(list: HTMLSelectElement, choices: Choice[], chosen: string) => void} */
export function drawOptions(list, choices, chosen) {
  list.replaceChildren(...choices.map(({ value, label }) => new Option(dotted(label), value)));
  list.value = chosen;
}
