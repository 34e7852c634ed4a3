// The interpreter that runs a student's code. It can fetch nothing, so it is handed its files.

import { loadPyodide } from "pyodide";

// Past this, Python raises MemoryError. Left alone, it would grow until a phone closed the tab.
const MOST_BYTES = 400 << 20;
const PAGE_BYTES = 1 << 16;
// Pyodide wants addresses for its files. Nothing is ever asked of this one.
const NOWHERE = "file:///";

/** @param {Record<string, ArrayBuffer>} files */
async function startPython({ glue, wasm, standardLibrary, library }) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("No room.");
    return grow.call(this, pages);
  };
  const { fetch } = globalThis;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm") ? new Response(wasm, { headers }) : new Response(standardLibrary);
  const script = encodeURIComponent(new TextDecoder().decode(glue));
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    createPyodideModule: (await import(`data:text/javascript,${script}`)).default,
    lockFileContents: { info: RUNTIME.lockInfo, packages: {} },
    jsglobals: Object.create(null),
    stdin: () => null,
  });
  globalThis.fetch = fetch;
  pyodide.unpackArchive(library, "zip", { extractDir: "/library" });
  pyodide.runPython("import sys; sys.path.append('/library')");
  return pyodide.pyimport("minesweeper.sandbox.runner.Runner");
}

self.onmessage = async ({ data, ports: [port] }) => {
  const die = (/** @type {unknown} */ error) => {
    console.warn(error);
    port.postMessage(null);
  };
  try {
    const runner = (await startPython(data))((/** @type {string} */ text) =>
      port.postMessage(text),
    );
    port.onmessage = ({ data }) => Promise.resolve(data).then(runner.answer).catch(die);
    port.postMessage("ready");
  } catch (error) {
    die(error);
  }
};
