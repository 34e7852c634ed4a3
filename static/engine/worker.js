// The second interpreter. A message that names a command starts a job, and any other stops one.

import { runJob } from "./slices.js";

// Pyodide avoids a feature that crashes WebKit on an iPad. It tells an iPad from a Mac by its touch
// points, which only a page is given, and it looks as soon as it is imported.
const device = JSON.parse(self.name.slice(self.name.indexOf("{")));
for (const [key, value] of Object.entries(device)) Object.defineProperty(navigator, key, { value });
const { Refusal, startEngine } = await import("./runtime.js");

/** @type {Map<number, AbortController>} */
const jobs = new Map();

// This lock is never released, so when it comes free the page knows that the worker has died.
navigator.locks?.request(self.name, () => new Promise(() => postMessage("locked"))).catch(() => {});

startEngine(() => {}).then((engine) => {
  addEventListener("message", async ({ data: { id, name, given } }) => {
    if (!name) return jobs.get(id)?.abort();
    const stopping = new AbortController();
    jobs.set(id, stopping);
    const onProgress = (/** @type {number} */ progress) => postMessage({ id, progress });
    try {
      const value = await runJob(engine, name, given, { onProgress, signal: stopping.signal });
      postMessage({ id, value });
    } catch (error) {
      if (!(error instanceof Refusal)) return reportError(error);
      postMessage({ id, refusal: { ...error } });
    } finally {
      jobs.delete(id);
    }
  });
  postMessage("ready");
}, reportError);
