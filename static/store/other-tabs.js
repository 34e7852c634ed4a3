/** @type {BroadcastChannel | undefined} */
let channel;

/** Each tab says here when it has changed Learn's log. A tab does not hear itself. */
export function otherTabs() {
  channel ??= new BroadcastChannel("minesweeper:progress");
  return channel;
}
