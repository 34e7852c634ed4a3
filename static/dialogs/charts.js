// The statistics' two charts. This module is loaded when they are first shown.

import uPlot from "uplot";
import { t } from "../i18n/i18n.js";
import { byId } from "../ui/dom.js";

const HEIGHT = 160;

export class Charts {
  /** @type {uPlot[]} */
  #drawn = [];

  constructor() {
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      for (const chart of this.#drawn) chart.setSize({ width: contentRect.width, height: HEIGHT });
    }).observe(byId("progress-chart"));
  }

  /** @param {Parameters<typeof plot>} figures */
  draw(...figures) {
    for (const chart of this.#drawn) chart.destroy();
    this.#drawn = plot(...figures);
  }
}

/**
 * @param {[date: number, mean: number, best: number][]} progress
 * @param {[from: number, wins: number][]} spread
 */
function plot(progress, spread) {
  const style = getComputedStyle(document.body);
  const [accent, good, quiet, line] = ["accent", "good", "quiet", "line"].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  const scale = Number.parseFloat(style.fontSize) / 16;
  const grid = { stroke: line, width: 1 };
  const axis = {
    stroke: quiet,
    font: `${12 * scale}px ${style.fontFamily}`,
    grid,
    ticks: grid,
    size: 36 * scale,
  };
  const common = {
    width: byId("progress-chart").clientWidth,
    height: HEIGHT,
    cursor: { show: false },
  };
  const [first, last] = [progress[0][0], progress[progress.length - 1][0]];
  const dates = new Intl.DateTimeFormat(
    t("tag"),
    last - first < 2 * 86_400_000 ? { timeStyle: "short" } : { month: "short", day: "numeric" },
  );
  const width = spread.length > 1 ? (spread[1][0] - spread[0][0]) / 1000 : 0.1;
  const [least, most] = [spread[0][0] / 1000, spread[spread.length - 1][0] / 1000 + width];
  /** @type {(rows: number[][], column: number, unit: number) => number[]} */
  const values = (rows, column, unit) => rows.map((row) => row[column] / unit);

  return [
    new uPlot(
      {
        ...common,
        ms: 1,
        legend: { live: false },
        axes: [
          { ...axis, space: 80 * scale, values: (_, at) => at.map((date) => dates.format(date)) },
          axis,
        ],
        series: [
          {},
          { label: t("time"), stroke: accent, width: 2 },
          { label: t("best"), stroke: good, width: 2, dash: [5, 4], points: { show: false } },
        ],
      },
      [values(progress, 0, 1), values(progress, 1, 1000), values(progress, 2, 1000)],
      byId("progress-chart"),
    ),
    new uPlot(
      {
        ...common,
        legend: { show: false },
        scales: { x: { time: false, range: [least, most] }, y: { range: [0, null] } },
        axes: [axis, { ...axis, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 5e3, 1e4, 1e5] }],
        series: [
          {},
          { fill: accent, paths: uPlot.paths.bars?.({ size: [0.9] }), points: { show: false } },
        ],
      },
      [values(spread, 0, 1000).map((from) => from + width / 2), values(spread, 1, 1)],
      byId("spread-chart"),
    ),
  ];
}
