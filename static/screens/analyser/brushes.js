// The signs that a click can draw.

import { cellLabel } from "../../board/cell.js";
import { byId, make } from "../../ui/dom.js";

/** @type {Record<string, string | undefined>} */
const LOOKS = { H: "covered", F: "flag" };

export class Brushes {
  chosen = "1";

  draw() {
    byId("brushes").replaceChildren(
      ...[..."HF012345678"].map((sign) => {
        const onchange = () => {
          this.chosen = sign;
        };
        const [checked, ariaLabel] = [sign === this.chosen, cellLabel(sign)];
        const radio = { type: "radio", name: "brush", value: sign, checked, ariaLabel, onchange };
        const face = make("span", { ariaHidden: "true" }, LOOKS[sign] ? "" : sign);
        face.dataset.look = LOOKS[sign] ?? sign;
        return make("label", {}, Object.assign(document.createElement("input"), radio), face);
      }),
    );
  }
}
