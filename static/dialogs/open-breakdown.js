// The breakdown's code, charts and words are fetched when it is first wanted.

import { showFetchFailure } from "../ui/notice.js";

/** @import { Parts } from "../screens/parts.js" */
/** @typedef {(view: "way" | "lost") => void} ShowOnBoard */

/** @type {(parts: Parts) => (showOnBoard: ShowOnBoard) => Promise<void>} */
export function breakdownOpener(parts) {
  /** @type {Promise<import("./breakdown.js").BreakdownDialog> | undefined} */
  let dialog;
  return async (showOnBoard) => {
    dialog ??= import("./breakdown.js").then((module) => new module.BreakdownDialog(parts));
    await dialog.then((loaded) => loaded.open(showOnBoard), showFetchFailure);
  };
}
