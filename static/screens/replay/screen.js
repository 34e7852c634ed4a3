// A replay: its controls, the pointer's path, and the review's badges along its timeline.

import { onView, send, view } from "../../engine/engine.js";
import { gameTime } from "../../i18n/format.js";
import { t, words } from "../../i18n/i18n.js";
import { byId, chooser, make, setText } from "../../ui/dom.js";
import { drawFigures } from "../../ui/figures.js";

export { default as markup } from "./markup.html";

/** @import { Badge } from "../../engine/app.js" */

/** @type {Record<string, string>} */
const GLYPHS = { mine: "✕", needless: "!", flag: "⚑", forced: "?", undecided: "…", wait: "‖" };
const BADGE_PIXELS = 18;

/** @param {import("../../ui/parts.js").Parts} parts */
export function connect({ board }) {
  const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  scrubber.addEventListener("input", () => send("seek", Number(scrubber.value)));
  chooser("speed").onchange = () => send("set_speed", Number(chooser("speed").value));
  onView("replay", ({ shows, duration, time, isPlaying, trail, remark, figures, ...way }) => {
    byId("viewer").dataset.shows = shows;
    byId("playback").ariaLabel = t(isPlaying ? "pause" : "play");
    byId("playback").classList.toggle("playing", isPlaying);
    Object.assign(scrubber, { max: duration, value: time, ariaValueText: gameTime(time) });
    setText(byId("review-text"), words(remark));
    setText(byId("way-text"), words(way.aboutWay));
    const legend = way.legend.map(([className, text]) =>
      make("span", {}, make("i", { className }), words(text)),
    );
    byId("lost-legend").replaceChildren(...(legend.length ? legend : [t("noneLost")]));
    drawFigures(byId("replay-figures"), figures);
    drawPointer(board.grid, trail);
  });
  onView("badges", drawBadges);
  new ResizeObserver(() => drawBadges(view.badges ?? [])).observe(byId("marks"));
}

/** @type {(grid: import("../../board/grid.js").BoardGrid, trail: [number, number][]) => void} */
function drawPointer(grid, trail) {
  byId("pointer").setAttribute("viewBox", `0 0 ${grid.shownExtent.toReversed().join(" ")}`);
  const points = trail.map((point) => grid.shownAt(point).reverse());
  const [x, y] = points.at(-1) ?? [-9, -9];
  byId("pointer-trail").setAttribute("points", points.join(" "));
  byId("pointer-tip").setAttribute("transform", `translate(${x} ${y})`);
}

/** Of badges that would overlap, the first stays. @param {Badge[]} badges the gravest first */
function drawBadges(badges) {
  const gap = badges.length && BADGE_PIXELS / byId("marks").clientWidth;
  /** @type {Badge[]} */
  const kept = [];
  for (const badge of badges) {
    if (kept.every(({ share }) => Math.abs(share - badge.share) > gap)) kept.push(badge);
  }
  byId("marks").replaceChildren(
    ...kept
      .sort((one, other) => one.played - other.played)
      .map(({ kind, played, share, text }) => {
        const [title, onclick] = [words(text), () => send("go_before", played)];
        const properties = { className: `mark ${kind}`, title, ariaLabel: title, onclick };
        const button = make("button", properties, GLYPHS[kind]);
        button.style.left = `${100 * share}%`;
        return button;
      }),
  );
}
