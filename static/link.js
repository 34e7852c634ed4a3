// The part of the address after `#`.

export function linkFields() {
  const fields = [...new URLSearchParams(location.hash.slice(1))];
  return Object.fromEntries(fields.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** A link is used once: left in the address, it would replace the game again at each reload. */
export function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {string} fragment */
export const fullLink = (fragment) => location.origin + location.pathname + fragment;
