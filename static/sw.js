// The service worker: serves one whole release from its cache, and switches only when told to.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

setCacheNameDetails({ prefix: "minesweeper" });
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

addEventListener("message", ({ data }) => {
  if (data === "activate") /** @type {any} */ (self).skipWaiting();
});
