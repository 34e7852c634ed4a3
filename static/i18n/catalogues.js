// The messages of each language. They are kept with the engine, since the terminal uses them too.

import enCoach from "../../py/minesweeper/messages/en/coach.json";
import enPage from "../../py/minesweeper/messages/en/page.json";
import enRefusals from "../../py/minesweeper/messages/en/refusals.json";
import zhCoach from "../../py/minesweeper/messages/zh/coach.json";
import zhPage from "../../py/minesweeper/messages/zh/page.json";
import zhRefusals from "../../py/minesweeper/messages/zh/refusals.json";

export const en = { ...enPage, ...enCoach, ...enRefusals };

/** @type {typeof en} */
export const zh = { ...zhPage, ...zhCoach, ...zhRefusals };
