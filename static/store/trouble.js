// Tells the player when the browser is not keeping their games, until saving works again.

import { phrase } from "../i18n/i18n.js";
import { showNotice } from "../ui/notice.js";

/** @type {Record<string, import("../i18n/i18n.js").MessageKey | undefined>} */
const CAUSES = {
  QuotaExceededError: "storeFull",
  VersionError: "storeNewer",
  BlockedError: "storeBlocked",
};

/** @type {{key: string, withdraw: () => void} | null} */
let reported = null;

/** @param {unknown} error */
export function describeTrouble(error) {
  return phrase(CAUSES[error instanceof Error ? error.name : ""] ?? "gamesNotSaved");
}

/**
 * Reports each kind of failure once, and not again at every move.
 * @param {unknown} error
 */
export function reportTrouble(error) {
  const trouble = describeTrouble(error);
  if (trouble.key !== reported?.key) reported = { key: trouble.key, withdraw: showNotice(trouble) };
}

export const isInTrouble = () => Boolean(reported);

export function endTrouble() {
  reported?.withdraw();
  reported = null;
}
