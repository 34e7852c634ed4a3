import { make } from "./dom.js";

/**
 * Hands the player a file.
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function saveFile(name, parts) {
  const href = URL.createObjectURL(new Blob(parts));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
