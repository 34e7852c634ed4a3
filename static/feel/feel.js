// Gives each moment of the live game its motion, sound and touch. All of it comes after the board has
// been drawn, and none of it changes a cell or takes input.

import { onView, view } from "../engine/engine.js";
import { afterPaint } from "../engine/timing.js";
import { onSetting, settings } from "../store/settings.js";
import { vibrate, wantsLessMotion } from "../ui/vibration.js";
import { Motion } from "./motion.js";
import { Sounds } from "./sounds.js";

/** @import { Requests } from "../engine/app.js" */
/** @typedef {Parameters<Requests["play_effect"]>[0]} Moment */

/** Milliseconds of vibration and of rest, in turn. @type {Partial<Record<Moment, number[]>>} */
const VIBRATIONS = {
  flag: [8],
  loss: [60, 40, 120],
  win: [20, 50, 20],
  best: [20, 40, 20, 40, 80],
};

/** @type {(parts: import("../ui/parts.js").Parts) => Requests["play_effect"]} */
export function effectPlayer({ board }) {
  const [motion, sounds] = [new Motion(board), new Sounds()];
  let [before, cells] = ["", ""];
  onView("board", (next) => {
    if (next.cells !== cells) [before, cells] = [cells, next.cells];
    if (next.status === "ready" && !next.last) motion.stop();
  });
  onSetting(["sound"], () => settings.sound && sounds.play("flag"));
  return async (moment, cell) => {
    const drawn = /** @type {const} */ ([cells, before]);
    await afterPaint();
    // Another game may have begun meanwhile.
    if (view.screen?.isIdle || cells.length !== drawn[0].length) return;
    if (settings.sound) sounds.play(moment);
    if (VIBRATIONS[moment]) vibrate(VIBRATIONS[moment], settings);
    if (!wantsLessMotion()) motion.show(moment, cell, ...drawn);
  };
}
