// Ties each `data-setting` control to its setting.

import { changeSetting, onSetting, settings } from "../store/settings.js";
import { all, byId } from "../ui/dom.js";

export function connectSettingControls() {
  byId("hold-time").append(
    ...RULES.holdTimes.map((time) => new Option(`${time} ms`, String(time))),
  );
  byId("cell-size").append(
    ...RULES.cellSizes.map((size) => new Option(`${size} px`, String(size))),
  );
  for (const control of /** @type {HTMLInputElement[]} */ (all("[data-setting]"))) {
    const name = /** @type {keyof typeof settings} */ (control.dataset.setting);
    const isSwitch = control.type === "checkbox";
    const draw = () => Object.assign(control, { [isSwitch ? "checked" : "value"]: settings[name] });
    draw();
    onSetting([name], draw);
    control.addEventListener("change", () => {
      const value = typeof settings[name] === "number" ? Number(control.value) : control.value;
      changeSetting(name, isSwitch ? control.checked : value);
    });
  }
}
