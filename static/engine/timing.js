// Ways to let the browser get on with other things.

/** Unlike a timer, a message is neither padded to 4 ms nor slowed in a hidden tab. @returns {Promise<void>} */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Settles once the current frame is on the screen. @returns {Promise<void>} */
export const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
