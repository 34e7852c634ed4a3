// Effects drawn over the board. Each moves or fades a shape of its own, which the browser does off the
// page's thread, and is see-through, so the cells under it can be read at once.

import { byId, make } from "../ui/dom.js";

/** @import { Place } from "../engine/app.js" */

const CONFETTI = { win: 22, best: 70 };
const CONFETTI_COLOURS = ["flag", "blast", "covered", "good", "digit-4"];

export class Motion {
  #board;
  #layer = byId("effects");

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
  }

  stop() {
    if (this.#layer.firstChild) this.#layer.replaceChildren();
  }

  /** @type {(moment: import("./feel.js").Moment, cell: Place | null, cells: string, before: string) => void} */
  show(moment, cell, cells, before) {
    if (moment === "win" || moment === "best") this.#throwConfetti(CONFETTI[moment]);
    if (!cell) return;
    if (moment === "flag") this.#landFlag(cell);
    if (moment === "loss") this.#spread("blast", cell, this.#reach(), 700, this.#wholeBoard());
    if (moment === "win") this.#spread("gleam", cell, this.#reach(), 900, this.#wholeBoard());
    // Over a large board, the browser takes several frames to set a ripple up.
    const { isLarge } = this.#board.grid;
    if (moment === "ripple" && !isLarge) this.#ripple(cell, cells, before);
  }

  /** @param {Place} place */
  #landFlag(place) {
    const falling = [{ transform: "translateY(-22%) scale(1.35)" }, { transform: "none" }];
    const timing = { duration: 160, easing: "cubic-bezier(0.3, 0, 0.4, 1.5)" };
    this.#board.grid.cell(place).animate(falling, { ...timing, pseudoElement: "::before" });
  }

  /** A wave runs out through just the cells that have opened. @type {(from: Place, now: string, before: string) => void} */
  #ripple(from, now, before) {
    const { grid, viewport } = this.#board;
    const [side, centre] = [viewport.cellSize, viewport.pointOf(from)];
    let [outline, reach] = ["", 0];
    for (let at = 0; at < now.length; at++) {
      if (now[at] === before[at]) continue;
      const place = grid.placeAt(at);
      if (!viewport.isInSight(place)) continue;
      const { clientX: x, clientY: y } = viewport.pointOf(place);
      outline += `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
      reach = Math.max(reach, Math.hypot(x - centre.clientX, y - centre.clientY));
    }
    if (outline) this.#spread("ripple", from, reach + 2 * side, 260 + (22 * reach) / side, outline);
  }

  /** @type {(look: string, from: Place, radius: number, duration: number, outline: string) => void} */
  #spread(look, from, radius, duration, outline) {
    const { clientX, clientY } = this.#board.viewport.pointOf(from);
    const ring = make("i", { className: `ring ${look}` });
    Object.assign(ring.style, { left: `${clientX}px`, top: `${clientY}px` });
    const clipped = make("div", {}, ring);
    clipped.style.clipPath = `path("${outline}")`;
    this.#layer.append(clipped);
    const frames = { scale: [0, radius / (ring.offsetWidth / 2)], opacity: [1, 1, 0] };
    ring.animate(frames, { duration, easing: "ease-out" }).onfinish = () => clipped.remove();
  }

  /** @param {number} count */
  #throwConfetti(count) {
    const { x, y, width, height } = byId("scroller").getBoundingClientRect();
    const force = Math.min(innerHeight / 2, 130 + 3 * count);
    for (let piece = 0; piece < count; piece++) {
      const colour = CONFETTI_COLOURS[piece % CONFETTI_COLOURS.length];
      const scrap = make("i", { className: "confetti" });
      const start = { left: `${x + width * Math.random()}px`, top: `${y + height / 3}px` };
      Object.assign(scrap.style, { ...start, background: `var(--${colour})` });
      const [across, up] = [force * (Math.random() - 0.5), force * (0.4 + 0.6 * Math.random())];
      const turns = 3 * (Math.random() - 0.5);
      const frames = [
        { transform: "scale(0)", easing: "ease-out" },
        {
          transform: `translate(${across}px, ${-up}px) rotate(${turns}turn)`,
          opacity: 1,
          offset: 0.35,
          easing: "ease-in",
        },
        {
          transform: `translate(${2 * across}px, ${up / 2}px) rotate(${3 * turns}turn)`,
          opacity: 0,
        },
      ];
      const duration = (700 + 14 * count) * (1 + Math.random() / 2);
      this.#layer.append(scrap);
      scrap.animate(frames, duration).onfinish = () => scrap.remove();
    }
  }

  #reach() {
    const { clientWidth, clientHeight } = byId("scroller");
    return Math.hypot(clientWidth, clientHeight);
  }

  #wholeBoard() {
    const { x, y, width, height } = byId("scroller").getBoundingClientRect();
    return `M${x} ${y}h${width}v${height}h${-width}z`;
  }
}
