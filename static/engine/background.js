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
 * @param {import("./types.js").Order} order
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<import("./slices.js").Dealt | null>} null if it is cancelled or the worker dies
 */
export function dealInWorker(worker, order, onProgress, signal) {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.id !== id) return;
      if (data.refusal) reject(new Refusal(data.refusal));
      else if ("dealt" in data) resolve(data.dealt);
      else onProgress(data.progress);
    };
    worker.onerror = () => resolve(null);
    signal.addEventListener("abort", () => {
      worker.postMessage({ id: ++lastId });
      resolve(null);
    });
    worker.postMessage({ id, order });
  });
}
