// The charts of the statistics, the breakdown and a race. This module is loaded when one is first shown.

import uPlot from "uplot";
import { shortDate } from "../i18n/format.js";
import { t, words } from "../i18n/i18n.js";

/** @import { ChartsView, PaceLine } from "../engine/app.js" */
/** @typedef {{options: Omit<uPlot.Options, "width" | "height">, data: uPlot.AlignedData, height: number}} Plan */

const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4, 5e4, 1e5];
const YEAR_MS = 365 * 86_400_000;
const NO_POINTS = { show: false };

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

/** @type {(charts: ChartsView) => Plan} */
export function trendChart({ numbers, dates, times, means, low, high, scale: [least, most] }) {
  const { axis, colour } = looks();
  const spansYears = Date.now() - dates[0] > YEAR_MS;
  const margin = (most - least || most) / 20;
  const dot = `${colour("quiet")}${numbers.length > 200 ? "55" : "aa"}`;
  const edge = { class: "band-edge", stroke: "transparent", points: NO_POINTS };
  const label = (/** @type {number} */ number) =>
    `${number}\n${shortDate(dates[numbers.findIndex((one) => one >= number)], spansYears)}`;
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
          points: { show: true, size: numbers.length > 200 ? 3 : 6, width: 0, fill: dot },
        },
        ...(means.length
          ? [
              { label: t("usualTime.band"), stroke: colour("accent"), width: 3, points: NO_POINTS },
              edge,
              edge,
            ]
          : []),
      ],
      bands: means.length ? [{ series: [3, 4], fill: `${colour("accent")}33` }] : [],
    },
    data: [numbers, times, ...(means.length ? [means, high, low] : [])],
  };
}

/** @type {(spread: [from: number, wins: number][]) => Plan} */
export function spreadChart(spread) {
  const { axis, colour } = looks();
  const starts = spread.map(([from]) => from);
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

/** @type {(games: PaceLine[]) => Plan} */
export function paceChart(games) {
  const { axis, colour } = looks();
  const tables = games.map((game) => {
    const points = new Map(game.points.map(([time, solved]) => [time / 1000, solved]));
    return /** @type {uPlot.AlignedData} */ ([[...points.keys()], [...points.values()]]);
  });
  const lines = games.map(({ label }, index) => ({
    label: words(label),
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

/** @type {(points: [percent: number, seconds: number][]) => Plan} */
export function gainsChart(points) {
  const { axis, colour } = looks();
  const [[width], most] = [points[0], Math.max(...points.map(([, gain]) => Math.abs(gain)))];
  const bars = (/** @type {string} */ label, /** @type {string} */ name) => ({
    label,
    fill: colour(name),
    paths: uPlot.paths.bars?.({ size: [0.8] }),
    points: NO_POINTS,
  });
  return {
    height: 3.5 * axis.size,
    options: {
      scales: {
        x: { time: false, range: [0, width * points.length] },
        y: { range: [-1.1 * most, 1.1 * most] },
      },
      axes: [
        { ...axis, size: 0.7 * axis.size, values: (_, at) => at.map((percent) => `${percent}%`) },
        { ...axis, space: 0.5 * axis.size },
      ],
      series: [{}, bars(t("gained"), "good"), bars(t("dropped"), "bad")],
    },
    data: [
      points.map(([end]) => end - width / 2),
      points.map(([, gain]) => (gain > 0 ? gain : null)),
      points.map(([, gain]) => (gain < 0 ? gain : null)),
    ],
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
