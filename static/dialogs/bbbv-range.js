// The level dialog's range of 3BV, which is kept for each size.

import { attempt, engine, isReady } from "../engine/engine.js";
import { levelName } from "../i18n/format.js";
import { t, words } from "../i18n/i18n.js";
import { changeSetting, settings } from "../store/settings.js";
import { byId } from "../ui/dom.js";

export class RangeField {
  #field = /** @type {HTMLInputElement} */ (byId("bbbv-range"));
  #size = "";
  /** The ranges as they were when the dialog opened. */
  #before = settings.bbbvRanges;
  #isEdited = false;

  /** @param {() => Promise<unknown>} loaded */
  constructor(loaded) {
    this.#field.addEventListener("input", async () => {
      this.#isEdited = true;
      await loaded();
      // Half of a range may look wrong while it is being typed, so no fault is told yet.
      if (!this.#take(this.#size)) this.#tell(null);
    });
  }

  /** @param {string} size */
  show(size) {
    [this.#size, this.#before, this.#isEdited] = [size, settings.bbbvRanges, false];
    this.#field.value = String(settings.bbbvRanges[size] ?? "");
    this.#field.placeholder = t("anyGrade");
    this.#tell(null);
    byId("range-name").textContent = t("rangeFor", { level: levelName(size) });
    const usual = settings.detailed && isReady() ? engine("levels.usual_bbbv", size) : null;
    const [least, most] = usual ?? [0, 0];
    byId("range-usual").textContent = usual ? t("rangeUsual", { least, most }) : "";
  }

  /**
   * A range that has just been typed goes with the size that is chosen next.
   * @returns {boolean} false if it is refused
   */
  confirmFor(size = this.#size) {
    const refused = this.#isEdited && isReady() ? this.#take(size) : null;
    this.#tell(refused);
    if (refused) this.#field.focus();
    return !refused;
  }

  /** Text that is refused leaves the ranges as they were. @param {string} size */
  #take(size) {
    let ranges = this.#before;
    const refused = attempt(() => {
      const { [size]: _, ...others } = ranges;
      const range = engine("levels.bbbv_range", size, this.#field.value);
      ranges = range ? { ...others, [size]: range } : others;
    });
    changeSetting("bbbvRanges", ranges);
    return refused;
  }

  /** @param {import("../engine/commands.js").Phrase | null} fault */
  #tell(fault) {
    this.#field.ariaInvalid = String(Boolean(fault));
    byId("range-error").textContent = words(fault);
  }
}
