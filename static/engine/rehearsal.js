// Keeps the engine busy for a moment, unless the player does that first. page/rehearsal.py says why.

import { engine, isReady } from "./engine.js";
import { runJob } from "./slices.js";

const IDLE_MS = 400;

/** @param {Promise<unknown>} loaded */
export async function rehearseWhenIdle(loaded) {
  const idle = new AbortController();
  const { signal } = idle;
  for (const type of ["pointerdown", "keydown", "hashchange"]) {
    addEventListener(type, () => idle.abort(), { capture: true, signal });
  }
  await loaded;
  await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  if (isReady() && !signal.aborted) await runJob(engine, "rehearsal.play", [], { signal });
  idle.abort();
}
