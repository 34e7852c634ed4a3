// The lessons' messages, which are fetched with the learning screen and not at the start.

import en from "../../py/minesweeper/messages/en/learn.json";
import zh from "../../py/minesweeper/messages/zh/learn.json";

/** @type {{en: typeof en, zh: typeof en}} */
export const learnCatalogues = { en, zh };
