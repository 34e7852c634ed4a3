// The level dialog's range of 3BV, which is kept for each size.

import { attempt, engine, isReady } from "../engine/engine.js";
import { levelName } from "../i18n/format.js";
import { t, words } from "../i18n/i18n.js";
import { changeSetting, settings } from "../store/settings.js";
import { byId } from "../ui/dom.js";

export class RangeField {
  #field = /** @type {HTMLInputElement} */ (byId("bbbv-range"));
  #size = "";

  /** @param {() => Promise<unknown>} loaded */
  constructor(loaded) {
    this.#field.addEventListener("input", () => loaded().then(() => this.#take()));
    // Half of a range may look wrong while it is being typed, so a fault is told only afterwards.
    this.#field.addEventListener("change", () => loaded().then(() => this.#tell(this.#take())));
  }

  /** @param {string} size */
  show(size) {
    this.#size = size;
    this.#field.value = String(settings.bbbvRanges[size] ?? "");
    this.#tell(null);
    byId("range-name").textContent = t("rangeFor", { level: levelName(size) });
    const usual = settings.detailed && isReady() ? engine("levels.usual_bbbv", size) : null;
    byId("range-usual").textContent = usual
      ? t("rangeUsual", { least: usual[0], most: usual[1] })
      : "";
    this.#field.placeholder = t("anyGrade");
  }

  /** Text that is refused leaves no range in force. */
  #take() {
    const { [this.#size]: _, ...ranges } = settings.bbbvRanges;
    const refused = attempt(() => {
      const range = engine("levels.bbbv_range", this.#size, this.#field.value);
      if (range) ranges[this.#size] = range;
    });
    changeSetting("bbbvRanges", ranges);
    if (!refused) this.#tell(null);
    return refused;
  }

  /** @param {import("../engine/commands.js").Phrase | null} fault */
  #tell(fault) {
    this.#field.ariaInvalid = String(Boolean(fault));
    byId("range-error").textContent = words(fault);
  }
}
