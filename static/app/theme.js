const systemDark = matchMedia("(prefers-color-scheme: dark)");
let choice = "system";

/** @param {string} theme `light`, `dark`, or anything else to follow the system */
export function setTheme(theme) {
  choice = theme;
  const dark = theme === "dark" || (theme !== "light" && systemDark.matches);
  const root = document.documentElement;
  root.dataset.theme = dark ? "dark" : "light";
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}

systemDark.addEventListener("change", () => setTheme(choice));
