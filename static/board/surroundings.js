// Two keys that stand in for a glance at the board.

import { engine } from "../engine/engine.js";
import { placeName } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { say } from "../ui/speech.js";
import { grid, shownBoard, viewport } from "./board.js";
import { cellLabel } from "./cell.js";

const DIRECTIONS = /** @type {const} */ ([
  ["upLeft", "up", "upRight"],
  ["left", "left", "right"],
  ["downLeft", "down", "downRight"],
]);

const isHidden = () => ["loading", "paused"].includes(shownBoard().status);

export function readNeighbours() {
  if (isHidden()) return;
  /** @type {[down: number, right: number, sign: string][]} */
  const around = engine("surroundings.around", shownBoard().cells, grid.cursor);
  const parts = around.map(([down, right, sign]) =>
    t(`toward.${DIRECTIONS[down + 1][right + 1]}`, { content: cellLabel(sign) }),
  );
  const here = `${placeName(grid.cursor)}: ${cellLabel(grid.sign(grid.cursor))}`;
  say([here, ...parts].join(t("listSeparator")));
}

export function jumpToUnfinished() {
  if (isHidden()) return;
  const place = engine("surroundings.next_unfinished", shownBoard().cells, grid.cursor);
  if (!place) return say(t("noUnfinished"));
  grid.moveCursor(place);
  grid.cell(place).focus({ preventScroll: true });
  viewport.show(place);
}
