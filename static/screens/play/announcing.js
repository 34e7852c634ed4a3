// What screen readers are told of each move.

import { grid } from "../../board/board.js";
import { cellLabel } from "../../board/cell.js";
import { exactTime, placeName } from "../../i18n/format.js";
import { t } from "../../i18n/i18n.js";
import { byId } from "../../ui/dom.js";
import { say } from "../../ui/speech.js";

/** @typedef {import("../../engine/types.js").State} State */

/**
 * @param {State} state already drawn
 * @param {State} previous
 */
export function sayChange(state, previous) {
  const { status, result, move } = state;
  if (result) {
    if (!previous.result) sayResult(result);
  } else if (move) {
    say(describeMove(move, state.minesLeft));
  } else if (status !== previous.status && [status, previous.status].includes("paused")) {
    say(t(status === "paused" ? "paused" : "resumed"));
  }
}

/** @param {import("../../engine/types.js").Result} result already drawn */
export function sayResult(result) {
  const parts = ["verdict", "verdict-detail", "hindsight"].map((id) => byId(id).textContent);
  say(`${parts.filter(Boolean).join(" ")} ${t("time")} ${exactTime(result.time)}`);
}

/**
 * @param {import("../../engine/types.js").Move} move
 * @param {number} minesLeft
 */
function describeMove({ action, cell, opened }, minesLeft) {
  const values = { place: placeName(cell), content: cellLabel(grid.sign(cell)), opened, minesLeft };
  if (action === "mark") return t("sayMark", values);
  return t(opened ? "sayOpened" : "sayNothing", values);
}
