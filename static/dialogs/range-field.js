// The level dialog's range of 3BV. Each size has its own, and the field's label names the size.

import { ready, send } from "../engine/engine.js";
import { levelName } from "../i18n/format.js";
import { t, words } from "../i18n/i18n.js";
import { settings } from "../store/settings.js";
import { byId } from "../ui/dom.js";

export class RangeField {
  #field = /** @type {HTMLInputElement} */ (byId("bbbv-range"));
  #size = "";
  /** Why the text cannot be used. @type {import("../engine/app.js").Phrase | null} */
  #fault = null;

  constructor() {
    this.#field.addEventListener("input", async () => {
      await ready();
      this.#fault = send("edit_range", this.#size, this.#field.value)?.fault ?? null;
      // Half of a range may look wrong while it is being typed, so no fault is told yet.
      if (!this.#fault) this.confirm();
    });
  }

  show(size = this.#size) {
    [this.#size, this.#fault] = [size, null];
    this.#field.value = String(settings.bbbvRanges[size] ?? "");
    this.#field.placeholder = t("anyGrade");
    this.confirm();
    byId("range-name").textContent = t("rangeFor", { level: levelName(size) });
    byId("range-usual").textContent = words(send("edit_range", size, null)?.usual ?? null);
    byId("range-row").classList.toggle("detail", !this.#field.value);
  }

  /** @returns {boolean} false if the text is refused, and then the reason is shown */
  confirm() {
    this.#field.ariaInvalid = String(Boolean(this.#fault));
    byId("range-error").textContent = words(this.#fault);
    if (this.#fault) this.#field.focus();
    return !this.#fault;
  }
}
