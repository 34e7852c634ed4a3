// Between cells and the engine's pointer units.

/** @typedef {import("../engine/app.js").Place} Place */

/**
 * @param {number} x
 * @param {number} y
 * @returns {Place}
 */
export function placeAt(x, y) {
  return [Math.floor(y / RULES.cellUnits) + 1, Math.floor(x / RULES.cellUnits) + 1];
}

/**
 * @param {Place} place
 * @returns {[x: number, y: number]}
 */
export function centreOf([row, column]) {
  return [(column - 0.5) * RULES.cellUnits, (row - 0.5) * RULES.cellUnits];
}
