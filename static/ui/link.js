// The link in the page's address.

export const linkText = () => location.search + location.hash;

export function forgetLink() {
  // A board link from PTTACG's ZiNi calculator is in the query, as is a link whose # was escaped.
  // Any other query may matter to the host, so it stays.
  const query = /\bb(=|%3d)|%23/i.test(location.search) ? "" : location.search;
  history.replaceState(history.state, "", location.pathname + query);
}

/** @param {string | null | undefined} link as `linkText` gave it, or none for an address without one */
export function showLink(link) {
  if (link) history.replaceState(history.state, "", location.pathname + link);
  else forgetLink();
}
