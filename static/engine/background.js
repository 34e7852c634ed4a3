// The page's side of the worker, which is started only once it is wanted.

import { Refusal } from "./runtime.js";

/** @import { Jobs } from "./slices.js" */

const SILENCE_MS = 10_000;

/** @type {Promise<Worker> | null} */
let starting = null;
let lastId = 0;

/** Rejects if the worker cannot start. After any failure, the next call makes a new one. */
export function startWorker() {
  starting ??= new Promise((resolve, reject) => {
    // The worker must know the device before it imports Pyodide. A message would come too late, so
    // the device goes in the worker's name.
    const { platform, maxTouchPoints } = navigator;
    const device = JSON.stringify({ platform, maxTouchPoints });
    const name = `minesweeper:worker:${Math.random()}:${device}`;
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url), { type: "module", name });
    // A killed worker sends no event. The signs are that its lock comes free, or that it is silent.
    const giveUp = () => worker.dispatchEvent(new ErrorEvent("error"));
    const silence = setTimeout(giveUp, SILENCE_MS);
    worker.addEventListener("message", ({ data }) => {
      clearTimeout(silence);
      if (data === "ready") resolve(worker);
      if (data === "locked") navigator.locks.request(name, giveUp);
    });
    const onDeath = (/** @type {ErrorEvent} */ event) => {
      event.preventDefault();
      worker.terminate();
      starting = null;
      reject(new Error(event.message));
    };
    worker.addEventListener("error", onDeath, { once: true });
  });
  return starting;
}

/**
 * @template {keyof Jobs} Name
 * @param {Worker} worker
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} given
 * @param {import("./slices.js").Watch} watch
 * @returns {Promise<ReturnType<Jobs[Name]> | null>} null if the signal stops it, or the worker dies
 */
export async function askWorker(worker, name, given, { onProgress, signal } = {}) {
  if (signal?.aborted) return null;
  const id = ++lastId;
  const listening = new AbortController();
  const untilDone = { signal: listening.signal };
  return new Promise((resolve, reject) => {
    const receive = (/** @type {MessageEvent} */ { data }) => {
      if (data.id !== id) return;
      if (data.refusal) reject(new Refusal(data.refusal));
      else if ("progress" in data) onProgress?.(data.progress);
      else resolve(data.value);
    };
    worker.addEventListener("message", receive, untilDone);
    worker.addEventListener("error", () => resolve(null), untilDone);
    signal?.addEventListener("abort", () => worker.postMessage({ id }), untilDone);
    worker.postMessage({ id, name, given });
  }).finally(() => listening.abort());
}
