// The charts of the statistics and the breakdown. This module is loaded when one is first shown.

import uPlot from "uplot";
import { shortDate } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";

/** @import { Trend } from "../engine/commands.js" */
/** @typedef {{options: Omit<uPlot.Options, "width" | "height">, data: uPlot.AlignedData, height: number}} Plan */

const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4, 5e4, 1e5];
const NO_POINTS = { show: false };
// Among many games, this share at the bad end does not stretch the scale.
const OUTLIERS = 0.01;

/** A place for one chart, which follows its width. */
export class Chart {
  #element;
  /** @type {uPlot | undefined} */
  #drawn;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    new ResizeObserver(([{ contentRect }]) => {
      const [width, chart] = [Math.round(contentRect.width), this.#drawn];
      if (width && chart && width !== chart.width) chart.setSize({ width, height: chart.height });
    }).observe(element);
  }

  clear() {
    this.#drawn?.destroy();
    this.#drawn = undefined;
  }

  /** @param {Plan} plan */
  draw({ options, data, height }) {
    this.clear();
    const common = { width: this.#element.clientWidth, height, cursor: { show: false } };
    this.#drawn = new uPlot(
      { legend: { live: false }, ...common, ...options },
      data,
      this.#element,
    );
  }
}

/** @type {(trend: Trend, measure: string) => Plan} */
export function trendChart({ numbers, dates, values, bests, averages }, measure) {
  const { axis, colour } = looks();
  const unit = { time: 0.001, efficiency: 100 }[measure] ?? 1;
  const scaled = (/** @type {(number | null)[]} */ list) => list.map((one) => one && one * unit);
  const rising = values.map((value) => value * unit).sort((a, b) => a - b);
  const cut = Math.floor(OUTLIERS * rising.length);
  const best = bests[bests.length - 1] * unit;
  const worst = measure === "time" ? rising[rising.length - 1 - cut] : rising[cut];
  const [least, most] = [Math.min(best, worst), Math.max(best, worst)];
  const margin = (most - least || most) / 20;
  const dot = `${colour("quiet")}${values.length > 200 ? "55" : "aa"}`;
  const label = (/** @type {number} */ number) =>
    `${number}\n${shortDate(dates[numbers.findIndex((one) => one >= number)])}`;
  return {
    height: 250,
    options: {
      scales: { x: { time: false }, y: { range: [least - margin, most + margin] } },
      axes: [
        {
          ...axis,
          size: axis.size * 1.3,
          space: 80,
          incrs: WHOLE_STEPS,
          values: (_, at) => at.map(label),
        },
        axis,
      ],
      series: [
        {},
        {
          label: t("eachWin"),
          stroke: dot,
          fill: dot,
          paths: () => null,
          points: { show: true, size: values.length > 200 ? 3 : 6, width: 0, fill: dot },
        },
        { label: t("best"), stroke: colour("good"), width: 1.5, dash: [5, 4], points: NO_POINTS },
        ...averages.map(({ window }, index) => ({
          label: t("meanOf", { wins: window }),
          stroke: colour(index === averages.length - 1 ? "accent" : "flag-edge"),
          width: index === averages.length - 1 ? 3 : 1.5,
          points: NO_POINTS,
        })),
      ],
    },
    data: [numbers, ...[values, bests, ...averages.map((average) => average.values)].map(scaled)],
  };
}

/** @type {(spread: [from: number, wins: number][]) => Plan} */
export function spreadChart(spread) {
  const { axis, colour } = looks();
  const starts = spread.map(([from]) => from / 1000);
  const width = starts.length > 1 ? starts[1] - starts[0] : 0.1;
  const x = {
    time: false,
    range: /** @type {[number, number]} */ ([starts[0], starts[0] + width * starts.length]),
  };
  const bars = { fill: colour("accent"), paths: uPlot.paths.bars?.({ size: [0.9] }) };
  return {
    height: 160,
    options: {
      legend: { show: false },
      scales: { x, y: { range: [0, null] } },
      axes: [axis, { ...axis, incrs: WHOLE_STEPS }],
      series: [{}, { ...bars, points: NO_POINTS }],
    },
    data: [starts.map((from) => from + width / 2), spread.map(([, wins]) => wins)],
  };
}

/** @type {(games: {label: string, pace: [time: number, solved: number][]}[]) => Plan} */
export function paceChart(games) {
  const { axis, colour } = looks();
  const tables = games.map(({ pace }) => {
    const points = new Map(pace.map(([time, solved]) => [time / 1000, solved]));
    return /** @type {uPlot.AlignedData} */ ([[...points.keys()], [...points.values()]]);
  });
  const lines = games.map(({ label }, index) => ({
    label,
    stroke: colour(index ? "good" : "accent"),
    width: 2,
    dash: index ? [5, 4] : [],
    spanGaps: true,
    points: NO_POINTS,
  }));
  return {
    height: 190,
    options: {
      scales: { x: { time: false }, y: { range: [0, null] } },
      axes: [axis, { ...axis, incrs: WHOLE_STEPS }],
      series: [{}, ...lines],
    },
    data: uPlot.join(tables),
  };
}

/** A canvas cannot use the style sheet's colours and sizes, so they are read from it. */
function looks() {
  const style = getComputedStyle(document.body);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  const scale = Number.parseFloat(style.fontSize) / 16;
  const grid = { stroke: colour("line"), width: 1 };
  const font = `${12 * scale}px ${style.fontFamily}`;
  return { colour, axis: { stroke: colour("quiet"), font, grid, ticks: grid, size: 40 * scale } };
}
