import { Card, html, useEffect, useRef, useState } from "../ui.js";
import uPlot from "../vendor/uplot.js";

/** @typedef {import("../ui.js").View} View */
/**
 * @typedef {object} Series
 * @property {string} label
 * @property {string} colour A variable of the stylesheet, such as "good".
 * @property {(number | null)[]} values One for each period.
 * @property {number | null} total
 * @property {(period: number | null) => string} link The address of the conversations of a period, or of all.
 */
/**
 * @typedef {object} Plot
 * @property {{short: string, long: string}[]} periods
 * @property {Series[]} series
 * @property {(value: number) => string} format
 * @property {boolean} [lines] Lines in place of stacked bars.
 * @property {number[]} [steps] The distances that the marks of the vertical axis may have.
 * @property {number} [most] The top of that axis.
 */

const height = 200;
const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8].flatMap((power) => [power, 2 * power, 5 * power]);

/**
 * A chart whose legend gives the totals, or the period under the pointer.
 * @param {Plot & {title: string, about?: string, none: string}} props none is said if there is nothing to draw.
 * @returns {View}
 */
export function Chart({ title, about, none, ...plot }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  const [at, setAt] = useState(/** @type {number | null} */ (null));
  const empty = plot.series.every(({ total }) => (plot.lines ? total === null : !total));
  useEffect(() => (holder.current ? draw(holder.current, plot, setAt) : undefined), [plot.periods]);
  const pointed = at === null ? undefined : plot.periods[at];
  return html`<${Card} title=${title} about=${pointed?.long ?? about}>
    ${empty ? html`<p class="blank muted">${none}</p>` : html`
      <div class="plot" ref=${holder} role="img" aria-label=${`${title} over time`} />
      <ul class="legend">${plot.series.map(({ label, colour, values, total, link }) => {
        const value = pointed ? values[at ?? 0] : total;
        return html`<li style=${{ "--tone": `var(--${colour})` }}><a href=${link(null)}>${label} <strong>${value === null ? "–" : plot.format(value)}</strong></a></li>`;
      })}</ul>`}
  <//>`;
}

/** A canvas cannot read the stylesheet's variables. @param {HTMLElement} element @param {string} name @returns {string} */
function colourOf(element, name) {
  element.style.color = `var(--${name})`;
  return getComputedStyle(element).color;
}

/** @param {Series[]} series @returns {Series[]} Running sums, the tallest first so that the others are drawn over it. */
function stacked(series) {
  const sumTo = (/** @type {number} */ last, /** @type {number} */ period) => series.slice(0, last + 1).reduce((sum, { values }) => sum + (values[period] ?? 0), 0);
  return series.map((one, i) => ({ ...one, values: one.values.map((_, period) => sumTo(i, period)) })).reverse();
}

/** @param {HTMLElement} element @param {Plot} plot @param {(at: number | null) => void} onPoint @returns {() => void} What takes it away. */
function draw(element, { periods, series, format, lines, steps = wholeSteps, most }, onPoint) {
  const drawn = lines ? series : stacked(series);
  const axis = { stroke: colourOf(element, "muted"), font: `11px ${getComputedStyle(element).fontFamily}`, ticks: { show: false } };
  const look = (/** @type {string} */ colour) => lines
    ? { stroke: colour, width: 2, spanGaps: true, points: { fill: colour, size: 5, space: 8 } }
    : { fill: colour, width: 0, points: { show: false }, paths: uPlot.paths.bars({ size: [0.72, 48] }) };
  const chart = new uPlot({
    width: element.clientWidth, height, padding: [8, 12, 0, 0], legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    hooks: { setCursor: [(/** @type {uPlot} */ { cursor }) => onPoint(cursor.idx ?? null)] },
    scales: {
      x: { time: false, range: [-0.5, periods.length - 0.5] },
      y: { range: (/** @type {uPlot} */ _, /** @type {number} */ _least, /** @type {number} */ top) => [0, most ?? Math.max(top * 1.1, steps[0])] },
    },
    axes: [
      { ...axis, size: 26, space: 72, grid: { show: false }, incrs: [1, 2, 3, 4, 6, 7, 12, 14, 24, 28, 48, 72, 96, 168, 336],
        values: (/** @type {uPlot} */ _, /** @type {number[]} */ marks) => marks.map((i) => periods[Math.abs(i)]?.short) },
      { ...axis, size: 54, space: 36, incrs: steps, grid: { stroke: colourOf(element, "line"), width: 1 },
        values: (/** @type {uPlot} */ _, /** @type {number[]} */ marks) => marks.map((mark) => (mark === 0 ? "0" : format(mark))) },
    ],
    series: [{}, ...drawn.map(({ colour }) => look(colourOf(element, colour)))],
  }, [periods.map((_, i) => i), ...drawn.map(({ values }) => values)], element);
  chart.over.addEventListener("click", () => {
    const { idx: at = null, top } = chart.cursor;
    if (at === null) return;
    const pointed = chart.posToVal(top, "y");
    const distance = (/** @type {Series} */ { values }) => Math.abs((values[at] ?? Infinity) - pointed);
    const hit = lines ? drawn.toSorted((a, b) => distance(a) - distance(b))[0] : drawn.findLast(({ values }) => (values[at] ?? 0) >= pointed);
    if (hit) location.href = hit.link(at);
  });
  const sizes = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height }));
  sizes.observe(element);
  return () => {
    sizes.disconnect();
    chart.destroy();
  };
}
