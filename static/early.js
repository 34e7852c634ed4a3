// Inlined into the page: it must run where the modules cannot.

const root = document.documentElement;
if (location.protocol === "file:") root.dataset.problem = "file";
addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement) root.dataset.problem ??= "script";
  },
  true,
);
