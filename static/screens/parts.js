/**
 * What main.js hands to every screen.
 * @typedef {object} Parts
 * @property {import("../board/board.js").Board} board
 * @property {import("../ui/hud.js").Hud} hud
 * @property {import("../ui/dialogs.js").Dialogs} dialogs
 * @property {import("../input/sight.js").Sight} sight
 * @property {import("../coach/hints.js").Hints} hints
 * @property {import("../coach/odds.js").Odds} odds
 * @property {import("../shell/switcher.js").Switcher} switcher
 * @property {import("../records/records.js").Records} records
 * @property {import("../game/live.js").LiveGame} live
 * @property {import("../game/games.js").Games} games
 * @property {import("../game/aftermath.js").Aftermath} aftermath
 * @property {ReturnType<typeof import("../dialogs/open-breakdown.js").breakdownOpener>} openBreakdown
 */

export {};
