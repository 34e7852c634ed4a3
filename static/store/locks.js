// Locks that last as long as their tab. They are only a courtesy, so one that fails counts as held.

const ANSWER_MS = 200;

/** Each has the function that lets it go. @type {Map<string, () => Promise<unknown>>} */
const held = new Map();
/** @type {Promise<unknown>} */
let unlocking = Promise.resolve();
/** @type {BroadcastChannel | undefined} */
let tabs;

/** @type {(name: string) => Promise<boolean>} false if another tab holds it */
export async function lock(name) {
  await unlocking; // This tab may only just have let it go.
  if (!navigator.locks) return askOtherTabs(name);
  return new Promise((resolve) => {
    /** @type {(granted: Lock | null) => Promise<unknown> | void} */
    const hold = (granted) => {
      resolve(Boolean(granted));
      if (granted) return new Promise((end) => held.set(name, () => Promise.all([end(0), ended])));
    };
    const ended = navigator.locks
      .request(`minesweeper:claim:${name}`, { ifAvailable: true }, hold)
      .catch(() => resolve(true));
  });
}

/** @param {string} name */
export function unlock(name) {
  unlocking = Promise.all([unlocking, held.get(name)?.()]).then(() => {});
  held.delete(name);
}

export const unlockAll = () => [...held.keys()].forEach(unlock);

/** A page served over plain http from another computer has no Web Locks. @param {string} name */
async function askOtherTabs(name) {
  tabs ??= Object.assign(new BroadcastChannel("minesweeper:claims"), { onmessage: answerTab });
  const listening = new AbortController();
  const isFree = await new Promise((resolve) => {
    tabs?.addEventListener(
      "message",
      ({ data }) => data.taken === name && resolve(false),
      listening,
    );
    tabs?.postMessage({ whoHas: name });
    setTimeout(resolve, ANSWER_MS, true);
  });
  listening.abort();
  if (isFree) held.set(name, async () => {});
  return isFree;
}

/** @param {MessageEvent} question */
function answerTab({ data }) {
  if (held.has(data.whoHas)) tabs?.postMessage({ taken: data.whoHas });
}
