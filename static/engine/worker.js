// The second interpreter. It answers each message from the page's Python with one of its own.

// Pyodide avoids a feature that crashes WebKit on an iPad. It tells an iPad from a Mac by its touch
// points, which only a page is given, and it looks as soon as it is imported.
const device = JSON.parse(self.name.slice(self.name.indexOf("{")));
for (const [key, value] of Object.entries(device)) Object.defineProperty(navigator, key, { value });
const { addToPython, importFromPython } = await import("./runtime.js");

// This lock is never released, so when it comes free the page knows that the worker has died.
navigator.locks?.request(self.name, () => new Promise(() => postMessage("locked"))).catch(() => {});

importFromPython("minesweeper.browser.worker.answer", () => {})
  .then(async (answer) => {
    await addToPython(RUNTIME.later);
    addEventListener("message", ({ data }) => postMessage({ answer: answer(data) }));
    postMessage("ready");
  })
  .catch(reportError);

export {};
