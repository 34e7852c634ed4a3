// The covered board that stands in while Python loads. It is only a guess at what Python will show.
// Input on it is kept, and Python later decides how much of that to play.

import { coveredSigns } from "../board/grid.js";
import { placeAt } from "../board/units.js";
import { draw, view } from "../engine/engine.js";
import { sizeParts } from "../i18n/format.js";
import { changeSetting, settings } from "../store/settings.js";
import { session } from "../store/web-storage.js";
import { forgetLink } from "../ui/link.js";
import { challengeIn, minesIn } from "./challenge.js";

/** @import { BoardView, InputKind, Place } from "../engine/app.js" */

/** Python will say what is wrong with a damaged link. @type {<Value>(read: () => Value) => Value | undefined} */
function ifReadable(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** @param {string} given a date, or anything else for today */
function dailySize(given) {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const day = (/^\d{4}-\d\d-\d\d/.test(given) ? given : today).slice(0, 10);
  const { early, from, week } = RULES.dailySizes;
  return day < from ? early : week[(new Date(day).getUTCDay() + 6) % 7];
}

export class StandIn {
  /** @type {[InputKind, number, number][]} */
  #input = session.value("early-input") ?? [];
  cells = "";
  /** The row and column that the link marks. @type {number[] | undefined} */
  #start;

  constructor() {
    session.write("early-input", "");
  }

  /** Of the size that the link in the address names, or else of the player's level. */
  show() {
    const fields = [...new URLSearchParams(unescape(location.hash.slice(1)))];
    const link = Object.fromEntries(
      fields.map(([name, text]) => [name.trim().toLowerCase(), text]),
    );
    const daily = "daily" in link ? dailySize(link.daily) : "";
    const { width, height, mines, variant } =
      [link.board, daily, link.size, settings.size, RULES.defaults.size]
        .map((text) => sizeParts(text?.toLowerCase().split(".")[0] ?? ""))
        .find(
          ({ width, height, variant }) =>
            variant in RULES.levels &&
            [width, height].every((side) => side >= 1 && side <= RULES.maxSide),
        ) ?? sizeParts("");
    const minesLeft = mines || ifReadable(() => minesIn(link.board.split(".")[1])) || 0;
    const [size, cells] = [
      `${width}x${height}x${minesLeft}${variant === "standard" ? "" : `-${variant}`}`,
      coveredSigns(width, height),
    ];
    // A link with no board to go with its race has been cut.
    const race = link.board || daily ? link.race : "";
    draw({ challenge: ifReadable(() => challengeIn(race, size, Boolean(daily))) ?? [] });
    this.#start = link.start
      ?.match(/^(\d+),(\d+)/)
      ?.slice(1)
      .map(Number);
    if (this.#start?.some((at, side) => at < 1 || at > [height, width][side]))
      this.#start = undefined;
    this.cover({
      size,
      cells,
      minesLeft,
      dimmed: "",
      last: null,
      kind: [],
      daily: null,
      caption: null,
      lives: null,
      time: 0,
    });
  }

  /** @param {Omit<BoardView, "status" | "marks" | "timedAt">} board */
  cover(board) {
    this.cells = board.cells;
    const clicks = this.#input.filter(([kind, x]) => (kind === "lr" || kind === "dig") && x >= 0);
    // The first click looks pressed.
    const places = clicks.map(([, x, y]) => placeAt(x, y));
    const waiting = places.filter((at) => !this.#start || `${at}` === `${this.#start}`).slice(0, 1);
    const marks = { waiting, start: /** @type {Place[]} */ (this.#start ? [this.#start] : []) };
    const menu = ["analyse", "bot"];
    const nothingYet = {
      link: null,
      keys: [],
      isDealt: false,
      isUnderWay: false,
    };
    draw({
      screen: { ...nothingYet, name: "play", level: board.size, depth: 0, menu, isIdle: true },
      board: { ...board, status: /** @type {any} */ ("loading"), marks, timedAt: null },
    });
  }

  /** @type {(kind: InputKind, x: number, y: number) => void} */
  note(kind, x, y) {
    if (["hover", "hold", "let-go"].includes(kind) || !view.board) return;
    this.#input.push([kind, x, y]);
    this.cover(view.board);
  }

  /** @param {string} [size] without one, a link has changed */
  startOver(size) {
    this.#input = [];
    if (size) forgetLink();
    if (size) changeSetting("size", size);
    this.show();
  }

  /** @returns {[string, unknown[]]} */
  takeInput() {
    return [this.cells, this.#input.splice(0)];
  }

  /** Reloads the page without losing the input that still waits. */
  reload() {
    session.write("early-input", JSON.stringify(this.#input));
    location.reload();
  }
}
