// The page's side of the worker, which is started only once it is wanted.

import { Refusal } from "./runtime.js";

/** @type {Promise<Worker> | null} */
let starting = null;
let lastId = 0;

/** Rejects if the worker cannot start. After any failure, the next call makes a new one. */
export function startWorker() {
  starting ??= new Promise((resolve, reject) => {
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url), { type: "module" });
    worker.addEventListener("message", () => resolve(worker), { once: true });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      worker.terminate();
      starting = null;
      reject(new Error(event.message));
    });
  });
  return starting;
}

/**
 * @param {Worker} worker
 * @param {{request?: unknown[], order?: import("./types.js").Order}} job neither cancels an order
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<any>} null if an order is cancelled, or the worker dies
 */
export function askWorker(worker, job, onProgress) {
  const id = ++lastId;
  const listening = new AbortController();
  const { signal } = listening;
  return new Promise((resolve, reject) => {
    const receive = (/** @type {MessageEvent} */ { data }) => {
      if (data.id !== id) return;
      if (data.refusal) reject(new Refusal(data.refusal));
      else if ("progress" in data) onProgress?.(data.progress);
      else resolve(data.value);
    };
    worker.addEventListener("message", receive, { signal });
    worker.addEventListener("error", () => resolve(null), { signal });
    worker.postMessage({ id, ...job });
  }).finally(() => listening.abort());
}
