// Starts Python, on the page or in the worker.

import { loadPyodide } from "pyodide";
import { withDownloads } from "./download.js";

/** @type {import("pyodide").PyodideInterface} */
let pyodide;

/**
 * @param {string} name of the class or function to import
 * @param {(share: number) => void} onProgress
 */
export async function importFromPython(name, onProgress) {
  const indexURL = new URL(RUNTIME.folder, import.meta.url).href;
  const library = new URL(RUNTIME.library, import.meta.url).href;
  const urls = { wasm: `${indexURL}pyodide.asm.wasm`, library };
  pyodide = await withDownloads(urls, onProgress, () =>
    loadPyodide({
      indexURL,
      createPyodideModule: async (settings) =>
        (await import(`${indexURL}pyodide.asm.js`)).default(settings),
      args: ["-S"], // There are no site packages to look for.
      packageBaseUrl: indexURL,
      stdLibURL: library,
      lockFileContents: { info: RUNTIME.lockInfo, packages: {} },
    }),
  );
  return pyodide.pyimport(name);
}

/** @param {string} name of one of the site's assets */
export async function fetchBytes(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/** Lets the interpreter import from a further archive, unless it can already. @param {string} name */
export async function addToPython(name) {
  const isAdded = () => pyodide.FS.analyzePath(`/${name}`).exists;
  const zip = isAdded() ? null : await fetchBytes(name);
  if (!zip || isAdded()) return;
  pyodide.FS.writeFile(`/${name}`, new Uint8Array(zip));
  pyodide.runPython(`from minesweeper.browser.archives import add; add("/${name}")`);
}
