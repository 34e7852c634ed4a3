// The page's side of the worker, which is started only once it is wanted.

const SILENCE_MS = 10_000;

/** @type {Promise<boolean> | null} */
let starting = null;
/** @type {Worker | null} */
let running = null;
/** The worker answers its calls in order. @type {((answer: string | null) => void)[]} */
const callers = [];

/** Answers whether it runs. After any failure, the next call makes a new one. */
export function startWorker() {
  starting ??= new Promise((resolve) => {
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
      if (data === "locked") return void navigator.locks.request(name, giveUp);
      if (data !== "ready") return callers.shift()?.(data.answer);
      running = worker;
      resolve(true);
    });
    const onDeath = (/** @type {ErrorEvent} */ event) => {
      event.preventDefault();
      worker.terminate();
      starting = running = null;
      resolve(false);
      for (const caller of callers.splice(0)) caller(null);
    };
    worker.addEventListener("error", onDeath, { once: true });
  });
  return starting;
}

/** @type {(message: string) => Promise<string | null> | null} null if the worker has died */
export function callWorker(message) {
  running?.postMessage(message);
  return running && new Promise((resolve) => callers.push(resolve));
}
