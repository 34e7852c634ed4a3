// Picks the message to show when the game's scripts cannot load, and tries to get them another way.
// It is inlined into the page, so that it runs even then. It also sends for the player's language.

import { languageFor } from "./i18n/languages.js";
import { local } from "./store/web-storage.js";

const root = document.documentElement;
if (location.protocol === "file:") root.dataset.problem = "file";
addEventListener(
  "error",
  ({ target, error }) => {
    const isCutShort = error instanceof SyntaxError && document.readyState !== "complete";
    if (root.dataset.problem || !(target instanceof HTMLScriptElement || isCutShort)) return;
    root.dataset.problem = "script";
    // The browser may keep a wrong file through any reload. The service worker gets a whole release.
    navigator.serviceWorker?.addEventListener("controllerchange", () => location.reload());
    navigator.serviceWorker?.register("sw.js").catch(console.warn);
  },
  true,
);

// The game's own script would ask for these words only once it had been fetched itself.
const src = LANGUAGE_FILES[languageFor(local.value("setting:language"))];
document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
