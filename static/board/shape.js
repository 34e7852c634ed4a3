// Where a board's cells are drawn. Points are down and across, in cell widths, before any turn.

/** @typedef {[down: number, across: number]} Spot */

// A hexagon stands on a corner, and each row reaches a quarter of the way into the next.
const HEX_HEIGHT = 2 / Math.sqrt(3);
const HEX_ROW = 0.75 * HEX_HEIGHT;
// Round a wrap board, the far side is shown in a strip this wide.
const RIM = 0.7;

export class Shape {
  /** @type {(width: number, height: number, variant: string) => Shape} */
  static of = (width, height, variant) =>
    new (variant === "hex" ? HexShape : Shape)(width, height, variant === "wrap" ? RIM : 0);

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} rim
   */
  constructor(width, height, rim) {
    this.width = width;
    this.height = height;
    this.rim = rim;
  }

  /** The far corner of the cells. @returns {Spot} */
  get extent() {
    return [this.height, this.width];
  }

  /** From the engine's board, on which every cell is a unit square. @type {(spot: Spot) => Spot} */
  drawnAt(spot) {
    return spot;
  }

  /** The reverse of `drawnAt`. @type {(spot: Spot) => Spot} */
  under(spot) {
    return spot;
  }
}

class HexShape extends Shape {
  /** @returns {Spot} */
  get extent() {
    return [(this.height - 1) * HEX_ROW + HEX_HEIGHT, this.width + 0.5];
  }

  /** @type {Shape["drawnAt"]} */
  drawnAt([down, across]) {
    const row = Math.floor(down);
    return [row * HEX_ROW + (down - row) * HEX_HEIGHT, across + (row & 1) / 2];
  }

  /** A spot is in the hexagon whose middle is nearest. @type {Shape["under"]} */
  under([down, across]) {
    const lower = Math.floor(down / HEX_ROW);
    const [one, other] = [lower - 1, lower].map((row) => {
      const [top, left] = [down - row * HEX_ROW, across - (row & 1) / 2];
      const distance = Math.hypot(top - HEX_HEIGHT / 2, left - Math.floor(left) - 0.5);
      return { distance, spot: /** @type {Spot} */ ([row + top / HEX_HEIGHT, left]) };
    });
    return (one.distance < other.distance ? one : other).spot;
  }
}
