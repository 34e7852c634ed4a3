// Rows of named figures.

import { named, words } from "../i18n/i18n.js";
import { make } from "./dom.js";

/** @type {(list: HTMLElement, figures: import("../engine/app.js").Figure[]) => void} */
export function drawFigures(list, figures) {
  list.replaceChildren(
    ...figures.map(([name, value]) =>
      make("div", {}, make("dt", {}, named(name)), make("dd", {}, words(value))),
    ),
  );
}
