// A tab claims the game that it plays, so that another does not take it up or delete it. This is
// only a courtesy: if two tabs do play one game, the store keeps both copies.

/** @typedef {() => Promise<unknown>} Release */

const ANSWER_MS = 200;

/** @type {Set<string>} */
const claimed = new Set();
/** @type {BroadcastChannel | undefined} */
let tabs;

/**
 * @param {string} id
 * @returns {Promise<Release | null>} null if it is taken
 */
export async function claim(id) {
  if (claimed.has(id)) return null;
  claimed.add(id);
  const unlock = await (navigator.locks ? lock(id) : askOtherTabs(id));
  if (!unlock) claimed.delete(id);
  return (
    unlock &&
    (() => {
      claimed.delete(id);
      return unlock();
    })
  );
}

const nothingToUnlock = async () => {};

/** @type {(id: string) => Promise<Release | null>} */
function lock(id) {
  return new Promise((resolve) => {
    /** @type {(granted: Lock | null) => Promise<unknown> | void} */
    const hold = (granted) => {
      if (!granted) return resolve(null);
      return new Promise((unlock) => resolve(() => Promise.all([unlock(null), released])));
    };
    const released = navigator.locks
      .request(`minesweeper:claim:${id}`, { ifAvailable: true }, hold)
      .catch(() => resolve(nothingToUnlock));
  });
}

function joinOtherTabs() {
  const channel = new BroadcastChannel("minesweeper:claims");
  channel.addEventListener("message", ({ data }) => {
    if (claimed.has(data.whoHas)) channel.postMessage({ taken: data.whoHas });
  });
  return channel;
}

/**
 * A page served over plain http from another computer has no Web Locks, so its tabs ask each other.
 * @type {(id: string) => Promise<Release | null>}
 */
function askOtherTabs(id) {
  tabs ??= joinOtherTabs();
  const channel = tabs;
  return new Promise((resolve) => {
    const hear = (/** @type {MessageEvent} */ { data }) => data.taken === id && resolve(null);
    channel.addEventListener("message", hear);
    channel.postMessage({ whoHas: id });
    setTimeout(() => {
      channel.removeEventListener("message", hear);
      resolve(nothingToUnlock);
    }, ANSWER_MS);
  });
}
