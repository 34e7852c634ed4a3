// The player's choices. Python owns them, but the page needs them before Python has loaded.

import { draw, isReady, onView, ready, send } from "../engine/engine.js";
import { local } from "./web-storage.js";

/** @import { Choices } from "../engine/app.js" */

export const settings = /** @type {Choices} */ (
  Object.fromEntries(
    Object.entries(RULES.defaults).map(([name, fallback]) => {
      const stored = local.value(`setting:${name}`);
      return [name, stored?.constructor === fallback.constructor ? stored : fallback];
    }),
  )
);

/** @type {{names: (keyof Choices)[], listener: () => void}[]} */
const watchers = [];

export function followChoices() {
  onView("choices", (choices) => {
    const before = { ...settings };
    Object.assign(settings, choices);
    const hasChanged = (/** @type {keyof Choices} */ name) => before[name] !== settings[name];
    for (const { names, listener } of watchers) if (names.some(hasChanged)) listener();
  });
}

/** @type {<Name extends keyof Choices>(name: Name, value: Choices[Name]) => void} */
export function changeSetting(name, value) {
  if (isReady()) return send("choose", name, value);
  local.write(`setting:${name}`, JSON.stringify(value));
  draw({ choices: { ...settings, [name]: value } });
  ready().then(() => send("choose", name, value)); // Python may have read the old value already.
}

/** @type {(names: (keyof Choices)[], listener: () => void) => void} */
export function onSetting(names, listener) {
  watchers.push({ names, listener });
}

/** Some apply only with detailed figures on. @type {<Name extends keyof Choices>(name: Name) => Choices[Name]} */
export const inForce = (name) =>
  (settings.detailed || !RULES.forDetailed.includes(name) ? settings : RULES.defaults)[name];
