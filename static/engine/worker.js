// The second interpreter. It answers calls, and fills one order for a board at a time.

import { Refusal, startEngine } from "./runtime.js";
import { dealInSlices } from "./slices.js";

let currentOrder = 0;

startEngine(() => {}).then((engine) => {
  addEventListener("message", async ({ data: { id, request, order } }) => {
    if (!request) currentOrder = id;
    const report = (/** @type {number} */ progress) => postMessage({ id, progress });
    try {
      const value = request
        ? engine(request[0], ...request.slice(1))
        : order && (await dealInSlices(engine, order, report, () => currentOrder === id));
      postMessage({ id, value });
    } catch (error) {
      if (!(error instanceof Refusal)) return reportError(error);
      postMessage({ id, refusal: { ...error, text: error.message } });
    }
  });
  postMessage("ready");
}, reportError);
