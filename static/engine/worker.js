// The second interpreter. Any message replaces the job before it.

import { Refusal, startEngine } from "./runtime.js";
import { dealInSlices } from "./slices.js";

let current = 0;

startEngine(() => {}).then((engine) => {
  addEventListener("message", async ({ data: { id, order } }) => {
    current = id;
    if (!order) return;
    try {
      const report = (/** @type {number} */ progress) => postMessage({ id, progress });
      postMessage({ id, dealt: await dealInSlices(engine, order, report, () => current === id) });
    } catch (error) {
      if (!(error instanceof Refusal)) return reportError(error);
      postMessage({ id, refusal: { ...error, text: error.message } });
    }
  });
  postMessage("ready");
}, reportError);
