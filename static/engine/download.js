// Fetches the runtime on Pyodide's behalf. Left alone, Pyodide reports no progress, compiles its
// wasm only after its script has loaded, and never settles when that wasm cannot be used.

const STALL_MS = 30_000;
const WASM_TYPE = "application/wasm";

/**
 * @template T
 * @param {{wasm: string, library: string}} urls
 * @param {(share: number) => void} onProgress
 * @param {() => Promise<T>} load starts Pyodide, which is handed the downloads made here
 * @returns {Promise<T>}
 */
export function withDownloads({ wasm, library }, onProgress, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  let received = 0;
  let settled = false;
  /** @type {ReturnType<typeof setTimeout>} */
  let watchdog;
  return new Promise((resolve, reject) => {
    const advance = (/** @type {number} */ bytes) => {
      if (settled) return;
      received += bytes;
      onProgress(Math.min(1, received / RUNTIME.bytes));
      clearTimeout(watchdog);
      watchdog = setTimeout(() => reject(new Error("The download has stalled.")), STALL_MS);
    };
    const download = async (/** @type {string} */ url) => {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
      const counter = new WritableStream({ write: (chunk) => advance(chunk.length) });
      response.clone().body?.pipeTo(counter).catch(reject);
      return response;
    };
    const responses = {
      [wasm]: compiledBefore(wasm).then((kept) => kept ?? download(wasm).then(typedAsWasm)),
      [library]: download(library).then(unpacked),
    };
    const compiled = WebAssembly.compileStreaming(responses[wasm]);
    Promise.all([compiled, responses[library]]).catch(reject);

    globalThis.fetch = (url, options) => responses[String(url)] ?? fetch(url, options);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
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

/** It is read here and not by Pyodide, so that damage is reported. @param {Response} response */
async function unpacked({ body }) {
  const stream = body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(await new Response(stream).arrayBuffer());
}

/**
 * Browsers compile a stream only if it has the wasm type, which older servers do not send.
 * A response that has it is not copied, as the browser caches machine code only for the original.
 * @param {Response} response
 */
function typedAsWasm(response) {
  if (response.headers.get("Content-Type") === WASM_TYPE) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM_TYPE } });
}

/**
 * Chromium keeps the machine code of a first visit beside the wasm in its HTTP cache, and not beside
 * the service worker's copy. The address carries a hash, so neither is ever stale.
 * @param {string} url
 */
async function compiledBefore(url) {
  if (!navigator.serviceWorker?.controller) return null;
  const kept = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return kept?.ok && kept.headers.get("Content-Type") === WASM_TYPE ? kept : null;
}
