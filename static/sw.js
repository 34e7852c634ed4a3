// The service worker: serves one whole release from its cache, and switches only when told to.
// Each file has a checksum, so installing from a half-updated host fails, and is tried again later.

import { cacheNames, clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import {
  dropOlderWorkshop,
  keepWorkshop,
  keepWorkshopIfUsed,
  workshopResponse,
} from "./app/workshop-cache.js";
import { dropWrongFiles } from "./app/wrong-files.js";

// This is how engine/download.js asks for the wasm in the browser's HTTP cache. Workbox must not
// answer such a request with the service worker's copy.
addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.cache === "only-if-cached") event.stopImmediatePropagation();
  const response = workshopResponse(event.request);
  if (response) event.respondWith(response);
});
addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepWorkshopIfUsed()));
addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlderWorkshop()));

/** @type {Promise<void> | undefined} */
let dropping;

setCacheNameDetails({ prefix: "minesweeper" });
addPlugins([
  {
    // Workbox trusts whatever is stored already.
    async handlerWillStart({ event }) {
      if (event.type !== "install") return;
      dropping ??= dropWrongFiles(cacheNames.precache, SITE_FILES);
      await dropping;
    },
    // The HTTP cache saves a second download, but a wrong file in it would fail every try.
    requestWillFetch: ({ request }) =>
      fetch(request, { cache: "only-if-cached", mode: "same-origin" }).then(
        () => request,
        () => new Request(request, { cache: "reload" }),
      ),
    // If the cache has been cleared and the host has moved on, its newer page is better than none.
    handlerDidError: async ({ event, request }) =>
      event.type === "fetch" ? fetch(request) : undefined,
  },
]);
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "keep-workshop") event.waitUntil(keepWorkshop());
  if (event.data === "activate") /** @type {any} */ (self).skipWaiting();
});
