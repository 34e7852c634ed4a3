// Starts Python and calls the engine.

import { loadPyodide } from "pyodide";

/** @typedef {(command: string, ...args: unknown[]) => any} Engine */

/** The engine declined a request, and nothing has changed. */
export class Refusal extends Error {
  /** @param {{code: string, values: Record<string, string | number>, text: string}} refusal */
  constructor({ code, values, text }) {
    super(text);
    this.code = code;
    this.values = values;
  }
}

const STALL_MS = 30_000;

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Engine>}
 */
export async function startEngine(onProgress) {
  const indexURL = new URL(RUNTIME.folder, import.meta.url).href;
  const pyodide = await watched(onProgress, () =>
    loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      stdLibURL: new URL(RUNTIME.library, import.meta.url).href,
      lockFileContents: { info: RUNTIME.lockInfo, packages: {} },
    }),
  );
  // The only proxy that we hold. Everything else crosses as text, so nothing needs freeing.
  const call = pyodide.pyimport("minesweeper.page.call");
  return (...request) => {
    const { value, refusal } = JSON.parse(call(JSON.stringify(request)));
    if (refusal) throw new Refusal(refusal);
    return value;
  };
}

/**
 * Pyodide reports no progress, and when its wasm cannot be used it never settles.
 * So this watches its downloads while it starts, and gives up once nothing moves.
 * @template T
 * @param {(share: number) => void} onProgress
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function watched(onProgress, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  let received = 0;
  /** @type {ReturnType<typeof setTimeout>} */
  let watchdog;
  let settled = false;
  return new Promise((resolve, reject) => {
    const advance = (/** @type {number} */ bytes) => {
      if (settled) return;
      received += bytes;
      onProgress(Math.min(1, received / RUNTIME.bytes));
      clearTimeout(watchdog);
      watchdog = setTimeout(() => reject(new Error("The download has stalled.")), STALL_MS);
    };
    const count = async (/** @type {Response} */ response) => {
      if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
      await response.clone().body?.pipeTo(new WritableStream({ write: (c) => advance(c.length) }));
    };
    globalThis.fetch = (...request) => {
      const response = fetch(...request);
      response.then(count).catch(reject);
      return response;
    };
    WebAssembly.instantiateStreaming = (...request) => {
      const instance = instantiateStreaming(...request);
      instance.catch(reject);
      return instance;
    };
    advance(0);
    load().then(resolve, reject);
  }).finally(() => {
    settled = true;
    clearTimeout(watchdog);
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
