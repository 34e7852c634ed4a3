// Picks the message to show when the game's scripts cannot load. It is inlined into the page, so
// that it runs even then.

const root = document.documentElement;
if (location.protocol === "file:") root.dataset.problem = "file";
addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement) root.dataset.problem ??= "script";
  },
  true,
);
