// Ways to let the browser get on with other things.

/** One serves every wait, since making one takes a fifth of a click. @type {MessageChannel | undefined} */
let channel;
/** @type {(() => void)[]} */
const waiting = [];

/** Unlike a timer, a message is neither padded to 4 ms nor slowed in a hidden tab. @returns {Promise<void>} */
export function nextTask() {
  channel ??= new MessageChannel();
  channel.port1.onmessage ??= () => waiting.shift()?.();
  channel.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Settles once the current frame is on the screen. @returns {Promise<void>} */
export const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
