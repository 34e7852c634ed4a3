// Answers the engine when a first click is waiting for a no-guess board.

import { centreOf } from "../../board/units.js";
import { Refusal } from "../../engine/runtime.js";
import { startFresh } from "../../game/games.js";
import { command, currentState, onState, pause, send } from "../../game/live.js";
import { currentMode } from "../../shell/switcher.js";
import { openDialogs } from "../../ui/dom.js";
import { cancelOrder, fillOrder, offerInstead } from "./dealing.js";

export function answerOrders() {
  onState((state, previous) => {
    if (!previous) cancelOrder();
    if (state.order && !previous?.order) answer(state.order);
  });
}

/** @param {import("../../engine/types.js").Order} order */
async function answer(order) {
  const outcome = await fillOrder(order).catch((error) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  if (currentState().order?.seed !== order.seed) return;
  if (outcome && !(outcome instanceof Refusal)) {
    command("deal", performance.now(), outcome.board, outcome.grade);
    const away = document.hidden || openDialogs().length;
    if (away || currentMode() !== "play") pause();
    return;
  }
  command("cancel_order", performance.now());
  if (!outcome) return;
  offerInstead(outcome, (choices) => {
    startFresh({ ...choices, size: order.size });
    send(performance.now(), "dig", ...centreOf(order.start));
  });
}
