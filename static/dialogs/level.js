// Choosing a level, a preset or a custom size.

import { isReady, ready, send, view } from "../engine/engine.js";
import { bareLevelName, levelName, sizeParts } from "../i18n/format.js";
import { named, t, words } from "../i18n/i18n.js";
import { changeSetting, onSetting, settings } from "../store/settings.js";
import { byId, chooser, make, onClick } from "../ui/dom.js";
import { RangeField } from "./range-field.js";

const FIELDS = /** @type {const} */ (["width", "height", "mines"]);

export class LevelDialog {
  #parts;
  #range = new RangeField();
  #form = /** @type {HTMLFormElement} */ (byId("custom"));

  /** @param {import("../ui/parts.js").Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    const showOptions = () => {
      const kind = settings.noGuess ? "no-guess" : settings.fair ? "fair" : "classic";
      /** @type {HTMLInputElement} */ (byId(`kind-${kind}`)).checked = true;
      byId("range-row").toggleAttribute("hidden", kind === "fair");
      byId("grade-row").toggleAttribute("hidden", !settings.noGuess);
      byId("opening-row").toggleAttribute("hidden", settings.noGuess);
    };
    showOptions();
    onSetting(["noGuess", "fair"], showOptions);
    byId("level-dialog").addEventListener("change", ({ target }) => {
      if (this.#form.contains(/** @type {Node} */ (target))) return;
      byId("choice-waits").hidden = !view.screen?.isDealt;
    });
    this.#form.addEventListener("input", async () => {
      await ready();
      const { size } = this.#customSize();
      if (size) this.#range.show(size);
    });
    byId("kinds").addEventListener("change", ({ target }) => {
      changeSetting("fair", target === byId("kind-fair"));
      changeSetting("noGuess", target === byId("kind-no-guess"));
      // A Fair board has no range, and a fault in a field that is hidden could not be mended.
      if (settings.fair) this.#range.show();
    });
    byId("bbbv-range").addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault(); // Or the key would go on to press the button that gets the focus.
      if (this.#range.confirm()) parts.dialogs.close();
    });
    byId("variant").addEventListener("change", () => this.#changeVariant());
    onClick("#level", () => this.#open());
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await ready(); // Only Python can judge a custom size.
      const { size, fault, field } = this.#customSize();
      if (size) this.#choose(size);
      else this.#showError(fault, field);
    });
  }

  #customSize() {
    const [width, height, mines] = FIELDS.map((name) => this.#form[name].value);
    return (
      send("check_size", width, height, mines, chooser("variant").value) ?? {
        size: null,
        fault: null,
        field: null,
      }
    );
  }

  /** A board with no mines yet changes at once, as it does for the kind. */
  #changeVariant() {
    const current = view.screen?.level ?? settings.size;
    const place = Object.values(RULES.levels[sizeParts(current).variant]).indexOf(current);
    const size = Object.values(RULES.levels[chooser("variant").value])[Math.max(0, place)];
    if (!view.screen?.isDealt) this.#start(size);
    this.#showSizes(size);
  }

  /** Those of its variant. @param {string} shown */
  #showSizes(shown) {
    const [current, { variant }] = [view.screen?.level ?? settings.size, sizeParts(shown)];
    byId("variant-means").textContent = named(`counts.${variant}`);
    /** @type {(size: string, className: string, ...content: (Node | string)[]) => HTMLElement} */
    const button = (size, className, ...content) => {
      const element = make("button", { className, onclick: () => this.#choose(size) }, ...content);
      if (size === current) element.setAttribute("aria-current", "true");
      return element;
    };
    byId("levels").replaceChildren(
      ...Object.values(RULES.levels[variant]).map((size) =>
        button(
          size,
          "card",
          make("strong", {}, bareLevelName(size)),
          make("span", {}, t("sides", sizeParts(size))),
          make("span", {}, t("mineCount", sizeParts(size))),
        ),
      ),
    );
    byId("presets").replaceChildren(
      ...RULES.presets.map((size) => button(size, "chip", levelName(size))),
    );
    byId("presets").hidden = variant !== "standard";
    for (const name of FIELDS) this.#form[name].value = sizeParts(shown)[name];
    this.#showError(null);
    this.#range.show(shown);
  }

  #open() {
    const current = view.screen?.level ?? settings.size;
    const { variant } = sizeParts(current);
    const options = Object.keys(RULES.levels).map(
      (name) => new Option(named(`variant.${name}`), name),
    );
    chooser("variant").replaceChildren(...options);
    chooser("variant").value = variant;
    this.#showSizes(current);
    byId("choice-waits").hidden = true;
    // A choice that is folded away would act out of sight.
    const folded = settings.noGuess ? "grade" : "opening";
    const isUnusual = settings[folded] !== RULES.defaults[folded];
    const isOwnSize = !Object.values(RULES.levels[variant]).includes(current);
    const hasRange = Boolean(settings.bbbvRanges[current]);
    byId("level-options").toggleAttribute("open", isUnusual || isOwnSize || hasRange);
    this.#parts.dialogs.open("level-dialog");
  }

  /** @type {(cause: import("../engine/app.js").Phrase | null, field?: string | null) => void} */
  #showError(cause, field) {
    for (const name of FIELDS) this.#form[name].ariaInvalid = String(name === field);
    byId("custom-error").textContent = words(cause);
    if (field) this.#form[field].focus();
    if (cause) byId("custom-error").scrollIntoView({ block: "nearest" });
  }

  /** @param {string} size */
  #choose(size) {
    if (!this.#range.confirm()) return;
    this.#start(size);
    this.#parts.dialogs.close();
  }

  /** @param {string} size */
  #start(size) {
    if (isReady()) send("choose_level", size);
    else this.#parts.standIn.startOver(size);
  }
}
