// Light or dark, as the player has chosen or else as the system is.

import { onSetting, settings } from "../store/settings.js";

export function followTheme() {
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const isDark = settings.theme === "dark" || (settings.theme !== "light" && systemDark.matches);
    const root = document.documentElement;
    root.dataset.theme = isDark ? "dark" : "light";
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  };
  apply();
  onSetting(["theme"], apply);
  systemDark.addEventListener("change", apply);
}
