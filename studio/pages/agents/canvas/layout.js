// Places a graph's boxes, and draws its edges. Sizes depend only on kinds, so that typing moves nothing.

import { Graph, layout } from "../../vendor/dagre.js";
import { kinds } from "./kinds.js";

/** @typedef {import("../../vendor/dagre.js").Point} Point */
/** @typedef {Point & {width: number, height: number}} Frame x and y are its middle. */
/** @typedef {Point & {line: string}} Route line is an SVG path, and x and y are where its label goes. */
/** @typedef {{width: number, height: number, frames: Frame[], routes: Route[], loops: string[]}} Layout In the order of the graph's own lists. */

const laneGap = 22; // between a loop and whatever it passes
const labelDrop = 12; // a label sits this far below the middle of its room, under the line that leads across to it
const margin = 24;

/** @param {import("./graph.js").Box} box @returns {{width: number, height: number}} */
function sizeOf({ kind }) {
  if (kind === "join") return { width: 8, height: 8 };
  if (kind === "stop" || kind === "end") return { width: 140, height: 32 };
  return { width: 216, height: kind === "start" ? 32 : kinds[kind].detail ? 72 : 40 };
}

/** @param {import("./graph.js").Graph} graph @returns {string} The same for graphs that have the same layout. */
export function outlineOf({ boxes, edges, loops }) {
  return [...boxes.map(({ path, kind }) => path + kind), ...[...edges, ...loops].map(({ from, to, label }) => from.path + to.path + label)].join();
}

/** @param {import("./graph.js").Graph} graph @returns {Layout} */
export function layOut({ boxes, edges, loops }) {
  const lanes = Math.min(loops.length, 3) * laneGap;
  const placed = new Graph({ multigraph: true }).setGraph({ nodesep: 28, edgesep: 28, ranksep: 16, marginx: margin + lanes, marginy: margin });
  for (const box of boxes) placed.setNode(box.path, sizeOf(box));
  for (const [i, { from, to, label }] of edges.entries()) {
    // A join is drawn up towards its longer branch, and the rest stays close to what it follows.
    const room = label ? { width: 36 + label.length * 7, height: 22 + 2 * labelDrop } : { width: 24, height: to.kind === "join" ? 34 : 22 };
    placed.setEdge(from.path, to.path, { ...room, labelpos: "c", weight: to.kind === "join" ? 1 : 3 }, String(i));
  }
  layout(placed, { disableOptimalOrderHeuristic: true }); // the order of the file crosses no lines, and keeps Yes to the left
  const frameOf = (/** @type {import("./graph.js").Box} */ box) => ({ ...sizeOf(box), ...placed.node(box.path) });
  const frames = boxes.map(frameOf);
  const routes = edges.map(({ from, to, label }, i) => {
    const [first, ...rest] = placed.edge(from.path, to.path, String(i)).points.slice(1, -1);
    return route(frameOf(from), frameOf(to), [{ x: first.x, y: first.y + (label ? labelDrop : 0) }, ...rest]);
  });
  const obstacles = [...frames, ...routes.map(({ x, y }) => ({ x, y, width: 24, height: 22 }))];
  return { ...placed.graph(), frames, routes, loops: loops.map(({ from, to }, i) => loop(frameOf(from), frameOf(to), obstacles, laneGap * (1 + (i % 3)))) };
}

/** @param {Frame} from @param {Frame} to @param {Point[]} between @returns {Route} */
function route(from, to, between) {
  const points = [{ x: from.x, y: from.y + from.height / 2 }, ...between, { x: to.x, y: to.y - to.height / 2 }];
  const turns = points.slice(1).map((point, i) => corner(points[i], point));
  return { ...between[0], line: `M${points[0].x} ${points[0].y}${turns.join("")}` };
}

/** Goes down, across just above its end, and down. @param {Point} a @param {Point} b @returns {string} */
function corner(a, b) {
  const radius = Math.min(6, Math.abs(b.x - a.x) / 2);
  const side = Math.sign(b.x - a.x) * radius;
  const y = Math.max(b.y - 26, (a.y + b.y) / 2 - 4);
  if (radius < 1) return `L${b.x} ${b.y}`;
  return `V${y - radius}q0 ${radius} ${side} ${radius}H${b.x - side}q${side} 0 ${side} ${radius}V${b.y}`;
}

/** Goes round the outside of everything between two boxes, on the nearer side. @param {Frame} from @param {Frame} to @param {Frame[]} obstacles @param {number} gap @returns {string} */
function loop(from, to, obstacles, gap) {
  const passed = obstacles.filter(({ y }) => y >= to.y && y <= from.y);
  const left = Math.min(...passed.map(({ x, width }) => x - width / 2));
  const right = Math.max(...passed.map(({ x, width }) => x + width / 2));
  const side = from.x - left <= right - from.x ? -1 : 1;
  const lane = side < 0 ? left - gap : right + gap;
  const turn = side * 8;
  return `M${from.x + (side * from.width) / 2} ${from.y}H${lane - turn}q${turn} 0 ${turn} -8V${to.y + 8}q0 -8 ${-turn} -8H${to.x + (side * to.width) / 2}`;
}
