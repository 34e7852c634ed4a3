// Draws the engine's state: the board, and everything round it.

import { drawBoard, grid } from "../../board/board.js";
import { t } from "../../i18n/i18n.js";
import { modeChanges } from "../../shell/switcher.js";
import { byId, setText } from "../../ui/dom.js";
import { drawHud } from "../../ui/hud.js";
import { drawResult } from "./result.js";

modeChanges.addEventListener("change", () => grid.highlight("chorded", []));

/**
 * @param {import("../../engine/types.js").State} state
 * @param {number} now the moment that the state's time belongs to
 * @param {import("../../engine/types.js").Standing | null} standing
 */
export function drawScreen(state, now, standing) {
  drawBoard(state);
  grid.highlight("sunk", state.order ? [state.order.start] : state.sunk);
  grid.highlight("start", state.start ? [state.start] : []);
  grid.highlight("chorded", state.result?.chorded ?? []);
  drawHud(state, now);
  drawResult(state, standing);
  if (state.status === "ready") {
    const [row, column] = state.start ?? [];
    const dealt = state.kind === "classic" ? "tipFirst" : "tipNoGuess";
    const first = state.kind === "given" ? "tipGiven" : dealt;
    setText(byId("tip-text"), row && column ? t("tipStart", { row, column }) : t(first));
  }
}
