// Links to a finished game's board and replay, and the daily result.

import { attempt, engine } from "../engine/engine.js";
import { nextTask } from "../engine/slices.js";
import { currentStanding } from "../game/aftermath.js";
import { currentState } from "../game/live.js";
import { exactTime, percent } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { currentMode } from "../shell/switcher.js";
import { openDialog } from "../ui/dialogs.js";
import { byId, make } from "../ui/dom.js";
import { fullLink } from "../ui/link.js";
import { saveFile } from "../ui/save-file.js";

export async function openShareDialog() {
  const ofReplay = currentMode() === "replay";
  const { board, replay } = engine("sharing.begin", ofReplay);
  const rows = [row(t("shareBoard"), fullLink(board))];
  if (replay) rows.push(row(t("shareReplay"), fullLink(replay)));
  const result = ofReplay ? "" : await dailyResult(currentState());
  if (result) rows.unshift(row(t("shareDaily"), result));
  byId("shares").replaceChildren(...rows);
  byId("share-status").textContent = replay ? "" : t("replayTooLong");
  await nextTask();
  openDialog("share-dialog");
}

/** @param {"evf" | "mbf"} extension */
export function saveGameFile(extension) {
  const refused = attempt(() => {
    const content = atob(engine("sharing.file", extension));
    saveFile(`minesweeper.${extension}`, [Uint8Array.from(content, (byte) => byte.charCodeAt(0))]);
  });
  byId("share-status").textContent = refused ?? "";
}

/** @param {import("../engine/types.js").State} state */
async function dailyResult({ status, daily, result }) {
  const standing = daily ? await currentStanding() : null;
  if (!daily || !result || !standing?.daily) return "";
  const { streak, tries } = standing.daily;
  // A later try is on a known board as a matter of course.
  const known = standing.wasKnown && tries === 1 ? t("dailyKnown") : "";
  const text = t(status === "won" ? "dailyWon" : "dailyLost", {
    streak,
    tries,
    day: daily,
    time: exactTime(result.time),
    share: percent(result.solved / result.bbbv),
    help: result.assisted ? t("dailyHelp") : known,
  });
  return `${text} ${fullLink(`#daily=${daily}`)}`;
}

/**
 * @param {string} label
 * @param {string} value
 */
function row(label, value) {
  const field = Object.assign(document.createElement("input"), { readOnly: true, value });
  const onclick = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(value);
      byId("share-status").textContent = t("copied");
    } catch {
      byId("share-status").textContent = t("copyByHand");
    }
  };
  const button = make("button", { className: "chip", onclick }, t("copy"));
  return make("div", { className: "share" }, make("label", {}, label, field), button);
}
