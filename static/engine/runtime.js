// Starts Python and calls the engine. The build writes commands.d.ts from the engine's own types.

import { loadPyodide } from "pyodide";
import { withDownloads } from "./download.js";

/** @import { Commands, Phrase } from "./commands.js" */

/**
 * @typedef {<Name extends keyof Commands>(name: Name, ...given: Parameters<Commands[Name]>)
 *   => ReturnType<Commands[Name]>} Engine
 */

/** The engine declined a request, and nothing has changed. */
export class Refusal extends Error {
  /** @param {{code: string, values: Record<string, string | number>}} refusal */
  constructor({ code, values }) {
    super(code);
    this.code = code;
    this.values = values;
  }

  /** @returns {Phrase} */
  get phrase() {
    return { key: `refusal.${this.code}`, values: this.values };
  }
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Engine>}
 */
export async function startEngine(onProgress) {
  const indexURL = new URL(RUNTIME.folder, import.meta.url).href;
  const library = new URL(RUNTIME.library, import.meta.url).href;
  const urls = { wasm: `${indexURL}pyodide.asm.wasm`, library };
  const pyodide = await withDownloads(urls, onProgress, () =>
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
  // The only proxy that we hold. Everything else crosses as text, so nothing needs freeing.
  const call = pyodide.pyimport("minesweeper.page.call");
  return (name, ...given) => {
    const { value, refusal } = JSON.parse(call(JSON.stringify([name, ...given])));
    if (refusal) throw new Refusal(refusal);
    return value;
  };
}
