// Passes a link on through the system's share sheet or, where there is none, the clipboard.

import { phrase } from "../i18n/i18n.js";
import { showPassingNotice } from "./notice.js";

// The sheet was closed by the player, or is open already after a double tap.
const NO_FAILURE = ["AbortError", "InvalidStateError"];

/**
 * @param {string} text
 * @param {string} url
 * @param {{instead: () => unknown}} fallback for a browser that allows neither
 */
export async function passOn(text, url, { instead }) {
  try {
    if (navigator.share) return await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof Error && NO_FAILURE.includes(error.name)) return;
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    showPassingNotice(phrase("linkCopied"));
  } catch {
    instead();
  }
}
