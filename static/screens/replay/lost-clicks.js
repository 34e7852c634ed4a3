// Marks over the board where clicks were lost, and the legend that explains them.

import { t } from "../../i18n/i18n.js";
import { byId, make } from "../../ui/dom.js";

/** @import { ClickLoss } from "../../engine/commands.js" */
/** @import { MessageKey } from "../../i18n/i18n.js" */

/**
 * Each kind has a class with a shape of its own. With no losses, this takes the marks off.
 * @type {(board: import("../../board/board.js").Board, losses: ClickLoss[]) => void}
 */
export function markLostClicks({ grid }, losses) {
  grid.clearHighlights("lost-");
  const legend = [];
  for (const { kind, clicks, places } of losses.filter((loss) => loss.clicks)) {
    grid.highlight(`lost-${kind}`, places);
    const text = t(/** @type {MessageKey} */ (`lost.${kind}`), { clicks });
    legend.push(make("span", {}, make("i", { className: `lost-${kind}` }), text));
  }
  byId("lost-legend").replaceChildren(...(legend.length ? legend : [t("noneLost")]));
}
