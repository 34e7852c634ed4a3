/**
 * What main.js hands to every part of the page.
 * @typedef {object} Parts
 * @property {import("../app/main-board.js").MainBoard} board
 * @property {import("./dialogs.js").Dialogs} dialogs
 * @property {import("../input/sight.js").Sight} sight
 * @property {import("../app/stand-in.js").StandIn} standIn
 */

export {};
