// The breakdown's messages, which are fetched with its dialog and not at the start.

import en from "../../py/minesweeper/messages/en/breakdown.json";
import zh from "../../py/minesweeper/messages/zh/breakdown.json";

/** @type {{en: typeof en, zh: typeof en}} */
export const breakdownCatalogues = { en, zh };
