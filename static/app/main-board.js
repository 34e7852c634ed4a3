// The page's own board, which the screens take turns to draw on, and how the page follows it.

import { Board } from "../board/board.js";
import { FINGER } from "../board/viewport.js";
import { onView } from "../engine/engine.js";
import { namePlacesBy, t, wordSpecially, words } from "../i18n/i18n.js";
import { byId, setText } from "../ui/dom.js";

// On an upright screen, a wide board is turned if its cells would otherwise be smaller than this.
const COMFORTABLE_CELL = 28;
// The controls never close up for the sake of larger cells than this.
const AMPLE_CELL = 40;
// The height that a phone's controls take: in their usual layout, and in the one for a tall board.
const CONTROLS = { usual: 290, tight: 172 };
// The middle one is never used, since a cell is not its own neighbour.
const DIRECTIONS = /** @type {const} */ ([
  ["upLeft", "up", "upRight"],
  ["left", "left", "right"],
  ["downLeft", "down", "downRight"],
]);

export class MainBoard extends Board {
  constructor() {
    super(byId("window"), byId("room"));
    const [{ grid, viewport, pacing }, { body }] = [this, document];
    grid.element.id = "board";
    viewport.scroller.id = "scroller";
    viewport.scroller.append(byId("slot-board"));
    for (const arrow of viewport.arrows) arrow.id = `more-${arrow.dataset.side}`;

    grid.wantsTurning = (width, height) =>
      innerHeight > innerWidth && width > height && innerWidth / width < COMFORTABLE_CELL;
    addEventListener("resize", () => this.turnIfWanted());
    namePlacesBy((place) => grid.toScreen(place));
    wordSpecially({
      toward({ down, right, content }) {
        const [row, column] = grid.toScreen([down, right], 0);
        return t(`toward.${DIRECTIONS[row + 1][column + 1]}`, { content });
      },
    });

    viewport.addEventListener("beforefit", () =>
      body.classList.toggle(
        "tall-board",
        !viewport.preferred && isTall(...grid.shownExtent, grid.shape.rim),
      ),
    );
    viewport.addEventListener("fit", () => body.classList.toggle("zoomable", viewport.isPanned));
    // A paused board is not rendered, so all of it is new when the pause ends.
    new MutationObserver((changes) => {
      if (changes.some(({ oldValue }) => oldValue === "paused")) pacing.spread();
    }).observe(body, { attributeFilter: ["data-status"], attributeOldValue: true });
    onView("board", (board) => {
      drawCaption(board);
      this.draw(board);
    });
  }

  focus() {
    if (document.body.dataset.status === "paused") byId("resume").focus();
    else super.focus();
  }
}

/** @param {import("../engine/app.js").BoardView} board */
function drawCaption({ caption, lives }) {
  byId("caption").toggleAttribute("hidden", !caption);
  byId("room").classList.toggle("captioned", Boolean(caption));
  if (!caption) return;
  setText(byId("caption-text"), words(caption));
  const [left, inAll] = lives ?? [0, 0];
  byId("lives").toggleAttribute("hidden", !lives);
  byId("lives").ariaLabel = t("livesLeft", { count: left });
  byId("lives").style.cssText = `--left: ${left}; --in-all: ${inAll}`;
}

/**
 * Whether the board is whole on this screen, at its best size, only if the controls close up.
 * @type {(down: number, across: number, rim: number) => boolean}
 */
function isTall(down, across, rim) {
  const [rows, columns] = [down + 2 * rim, across + 2 * rim];
  const cell = Math.min(innerWidth / columns, AMPLE_CELL);
  return (
    rows * cell > innerHeight - CONTROLS.usual &&
    rows * FINGER <= innerHeight - CONTROLS.tight &&
    cell >= FINGER
  );
}
