// A stored game as a line of a list.

import { dateAndTime } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { openViewer } from "../screens/replay/screen.js";
import { finishedGame } from "../store/games.js";
import { describeTrouble } from "../store/trouble.js";
import { closeDialogs } from "../ui/dialogs.js";
import { make } from "../ui/dom.js";

/**
 * @param {string} title
 * @param {string[]} details
 * @param {number | null} date
 * @param {(() => Promise<string | null>) | null} open answers with the reason, if it cannot
 * @param {HTMLElement} status where that reason goes
 */
export function gameRow(title, details, date, open, status) {
  const onclick = async () => {
    const refused = await open?.();
    if (!refused) return closeDialogs();
    status.textContent = refused;
    status.scrollIntoView({ block: "nearest" });
  };
  const button = make(
    "button",
    { className: "game", onclick, disabled: !open },
    make("strong", {}, title),
    make("span", {}, details.join(" · ")),
    make("span", { className: "quiet" }, date === null ? "" : dateAndTime(date)),
  );
  return make("li", {}, button);
}

/** @param {{paused: boolean, assisted?: boolean}} game */
export function marks({ paused, assisted }) {
  return [...(paused ? [t("markPaused")] : []), ...(assisted ? [t("markAssisted")] : [])];
}

/** @param {string} id */
export async function watchStored(id) {
  const game = await finishedGame(id).catch(describeTrouble);
  if (typeof game === "string") return game;
  return game.record || game.summary ? openViewer("open_stored", game.record) : t("gameDeleted");
}
