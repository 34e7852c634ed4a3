// The service worker: serves one whole release from its cache, and switches only when told to.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// This is how engine/download.js asks for the wasm in the browser's HTTP cache. Workbox must not
// answer such a request with the service worker's copy.
addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.cache === "only-if-cached") event.stopImmediatePropagation();
});

setCacheNameDetails({ prefix: "minesweeper" });
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

addEventListener("message", ({ data }) => {
  if (data === "activate") /** @type {any} */ (self).skipWaiting();
});
