// Choosing a level, a preset or a custom size.

import { loaded } from "../app/arrival.js";
import { engine } from "../engine/engine.js";
import { changeLevel } from "../game/games.js";
import { currentState } from "../game/live.js";
import { levelName, sizeParts } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { onSetting, settings } from "../store/settings.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";
import { byId, make } from "../ui/dom.js";

const FIELDS = /** @type {const} */ (["width", "height", "mines"]);
const form = /** @type {HTMLFormElement} */ (byId("custom"));

export function setUpLevelDialog() {
  const showOptions = () => {
    byId("grade-row").toggleAttribute("hidden", !settings.noGuess);
    byId("opening-row").toggleAttribute("hidden", settings.noGuess);
  };
  showOptions();
  onSetting(["noGuess"], showOptions);
  byId("level").addEventListener("click", () => {
    fill();
    openDialog("level-dialog");
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await loaded(); // Only the engine can judge a custom size.
    const values = FIELDS.map((name) => form[name].value);
    /** @type {{field: (typeof FIELDS)[number], least: number, most: number} | null} */
    const fault = engine("custom.fault", ...values);
    if (fault) showError(t(`custom.${fault.field}`, fault), fault.field);
    else choose(values.join("x"));
  });
}

function fill() {
  const current = currentState().size;
  /** @type {(size: string, className: string, ...content: (Node | string)[]) => HTMLElement} */
  const button = (size, className, ...content) => {
    const element = make("button", { className, onclick: () => choose(size) }, ...content);
    if (size === current) element.setAttribute("aria-current", "true");
    return element;
  };
  byId("levels").replaceChildren(
    ...Object.values(RULES.levels).map((size) =>
      button(
        size,
        "card",
        make("strong", {}, levelName(size)),
        make("span", {}, t("sides", sizeParts(size))),
        make("span", {}, t("mineCount", sizeParts(size))),
      ),
    ),
  );
  byId("presets").replaceChildren(
    ...RULES.presets.map((size) => button(size, "chip", levelName(size))),
  );
  for (const name of FIELDS) form[name].value = sizeParts(current)[name];
  showError("");
}

/** @type {(text: string, field?: string) => void} */
function showError(text, field) {
  for (const name of FIELDS) form[name].setAttribute("aria-invalid", String(name === field));
  byId("custom-error").textContent = text;
  if (field) form[field].focus();
  if (text) byId("custom-error").scrollIntoView({ block: "nearest" });
}

/** @param {string} size */
function choose(size) {
  const refusal = changeLevel(size);
  if (refusal) showError(refusal);
  else closeDialogs();
}
