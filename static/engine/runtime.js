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

/** Lets one of our packages import from a further archive. @type {(folder: string, zip: ArrayBuffer) => void} */
export function addToPython(folder, zip) {
  pyodide.FS.writeFile("/more.zip", new Uint8Array(zip));
  const name = folder.replaceAll("/", ".");
  pyodide.runPython(`import ${name}; ${name}.__path__[1:] = ["/more.zip"]`);
}
