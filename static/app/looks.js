// The choices that change how the page looks: its theme, its skin and its cell size.

import { view } from "../engine/engine.js";
import { showTimesInSeconds } from "../i18n/format.js";
import { changeSetting, inForce, onSetting, settings } from "../store/settings.js";

/** @import { Board } from "../board/board.js" */

const root = () => document.documentElement;

/** Light or dark, as the player has chosen or else as the system is. */
export function followTheme() {
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const isDark = settings.theme === "dark" || (settings.theme !== "light" && systemDark.matches);
    root().dataset.theme = isDark ? "dark" : "light";
    const paper = getComputedStyle(root()).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  };
  apply();
  onSetting(["theme"], apply);
  systemDark.addEventListener("change", apply);
}

/** @param {Board} board */
export function followDetailed({ viewport }) {
  const applySkin = () => {
    root().toggleAttribute("data-detailed", settings.detailed);
    root().dataset.skin = inForce("skin");
    showTimesInSeconds(settings.detailed);
  };
  const applySize = () =>
    viewport.prefer(RULES.cellSizes.find((one) => one === inForce("cellSize")));
  applySkin();
  applySize();
  onSetting(["detailed", "skin"], applySkin);
  onSetting(["detailed", "cellSize"], applySize);
}

/**
 * With detailed figures on, a step of zoom goes to the next cell size, which is remembered.
 * @type {(board: Board, direction: 1 | -1) => void}
 */
export function zoom({ grid, viewport }, direction) {
  const subject = grid.showsCursor ? grid.cursor : view.board?.last;
  const wasInSight = subject && viewport.isInSight(subject);
  const current = Math.round(viewport.cellSize);
  const size =
    direction > 0
      ? RULES.cellSizes.find((one) => one > current)
      : RULES.cellSizes.findLast((one) => one < current);
  if (settings.detailed && size) {
    changeSetting("cellSize", size);
    viewport.prefer(size); // The setting may have had this value already, under a passing zoom.
  } else viewport.zoom(direction);
  if (wasInSight) viewport.show(subject);
}
