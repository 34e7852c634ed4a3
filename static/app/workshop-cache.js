// The bot editor's files are large, so the service worker keeps them only once it has been opened.

const cacheName = () => `minesweeper-workshop-${new URL(".", location.href)}`;
const addresses = () => WORKSHOP_FILES.map(({ url }) => new URL(url, location.href).href);

export async function keepWorkshop() {
  const cache = await caches.open(cacheName());
  for (const { url, integrity } of WORKSHOP_FILES) {
    if (!(await cache.match(url))) await cache.add(new Request(url, { integrity }));
  }
}

/** For a new release. The game must be updated even if this fails. */
export async function keepWorkshopIfUsed() {
  if (await caches.has(cacheName())) await keepWorkshop().catch(() => {});
}

export async function dropOlderWorkshop() {
  if (!(await caches.has(cacheName()))) return;
  const cache = await caches.open(cacheName());
  for (const request of await cache.keys()) {
    if (!addresses().includes(request.url)) await cache.delete(request);
  }
}

/** Nothing, if the request is for some other file. @param {Request} request */
export function workshopResponse(request) {
  if (!addresses().includes(request.url)) return null;
  const options = { cacheName: cacheName(), ignoreVary: true };
  return caches.match(request, options).then((kept) => kept ?? fetch(request));
}
