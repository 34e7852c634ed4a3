// Starts and ends the interpreter that runs a student's code. docs/bots.md says why it is safe.

import { fetchBytes } from "../../engine/runtime.js";
import { make } from "../../ui/dom.js";

/** @import { SandboxRequests } from "../../engine/app.js" */

// A sandbox that sends more than this is not running our code any more.
const MOST_WAITING = 1000;
const MOST_CHARACTERS = 2_000_000;
const START_MS = 120_000;

/** @returns {SandboxRequests} */
export function sandboxRequests() {
  /** @type {Sandbox | undefined} */
  let sandbox;
  return {
    async describe_site() {
      // An installed library serves the site without a wheel. Offline, there is no telling.
      const signal = AbortSignal.timeout(1500);
      const asked = await fetch(WORKSHOP.wheel, { method: "HEAD", signal }).catch(() => null);
      return { rivals: WORKSHOP.rivals, wheel: asked?.status === 404 ? null : WORKSHOP.wheel };
    },
    async open_sandbox() {
      sandbox?.close();
      sandbox = new Sandbox();
      return (await sandbox.hear()) === "ready";
    },
    tell_sandbox: (message) => sandbox?.tell(message),
    hear_sandbox: () => sandbox?.hear() ?? null,
    close_sandbox: () => sandbox?.close(),
  };
}

class Sandbox {
  #frame = make("iframe", { src: new URL(WORKSHOP.frame, import.meta.url).href, hidden: true });
  #channel = new MessageChannel();
  /** @type {string[]} */
  #unheard = [];
  /** @type {((message: string | null) => void)[]} */
  #listeners = [];
  #silence = setTimeout(() => this.close(), START_MS);
  #isClosed = false;

  constructor() {
    this.#channel.port1.onmessage = ({ data }) => {
      clearTimeout(this.#silence);
      // The worker sends null as it dies.
      const isSound = typeof data === "string" && data.length <= MOST_CHARACTERS;
      if (!isSound || this.#unheard.length > MOST_WAITING) return this.close();
      (this.#listeners.shift() ?? ((message) => this.#unheard.push(message ?? "")))(data);
    };
    this.#start().catch(() => this.close());
  }

  async #start() {
    const isLoaded = new Promise((onload) => Object.assign(this.#frame, { onload }));
    document.body.append(this.#frame);
    const names = {
      worker: WORKSHOP.worker,
      glue: `${RUNTIME.folder}pyodide.asm.js`,
      wasm: `${RUNTIME.folder}pyodide.asm.wasm`,
      standardLibrary: WORKSHOP.standardLibrary,
      library: WORKSHOP.library,
    };
    const files = await Promise.all(
      Object.entries(names).map(async ([key, name]) => [key, await fetchBytes(name)]),
    );
    await isLoaded;
    // A frame that has failed to load has another origin, and this then throws.
    const frame = /** @type {Window} */ (this.#frame.contentWindow);
    frame.addEventListener("error", () => this.close());
    const handed = [this.#channel.port2, ...files.map(([, bytes]) => bytes)];
    frame.postMessage(Object.fromEntries(files), location.origin, handed);
  }

  /** @param {string} message */
  tell(message) {
    this.#channel.port1.postMessage(message);
  }

  /** @returns {Promise<string | null>} */
  async hear() {
    if (this.#unheard.length || this.#isClosed) return this.#unheard.shift() ?? null;
    return new Promise((resolve) => this.#listeners.push(resolve));
  }

  /** Removing the frame ends its worker, even in an endless loop. */
  close() {
    this.#isClosed = true;
    clearTimeout(this.#silence);
    this.#channel.port1.close();
    this.#frame.remove();
    for (const listener of this.#listeners.splice(0)) listener(null);
  }
}
