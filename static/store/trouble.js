// Telling the player that the browser is not keeping their games, and taking that back.

import { t } from "../i18n/i18n.js";
import { showNotice, withdrawNotice } from "../ui/notice.js";

/** @type {Record<string, import("../i18n/i18n.js").MessageKey | undefined>} */
const CAUSES = {
  QuotaExceededError: "storeFull",
  VersionError: "storeNewer",
  BlockedError: "storeBlocked",
};

let reported = "";

/** @param {unknown} error */
export function describeTrouble(error) {
  return t(CAUSES[error instanceof Error ? error.name : ""] ?? "gamesNotSaved");
}

/**
 * Says so once, and not again at every move.
 * @param {unknown} error
 */
export function reportTrouble(error) {
  const text = describeTrouble(error);
  if (text !== reported) showNotice(text);
  reported = text;
}

export const isInTrouble = () => Boolean(reported);

export function endTrouble() {
  if (reported) withdrawNotice(reported);
  reported = "";
}
