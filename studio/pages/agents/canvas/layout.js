// Places a graph's boxes, and draws its edges. Sizes depend only on kinds, so that typing moves nothing.

import { Graph, layout } from "../../vendor/dagre.js";
import { kinds } from "./kinds.js";

/** @typedef {import("../../vendor/dagre.js").Point} Point */
/** @typedef {Point & {width: number, height: number}} Frame x and y are its middle. */
/** @typedef {Point & {line: string}} Route line is an SVG path, and x and y are where its label goes. */
/** @typedef {{width: number, height: number, frames: Frame[], routes: Route[], loops: string[]}} Layout In the order of the graph's own lists. */

const lanes = 3; // loops take them in turn
const laneGap = 22; // between a loop and whatever it passes
const labelDrop = 12; // a label sits this far below the middle of its room, under the line that leads across to it
const clearance = 14; // a line goes across this far from the middle of the room between two rows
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

/**
 * Puts each box in the row under those that lead to it. The ends of a loop go under all earlier
 * boxes too, since only those can be on their right, where the loop needs a clear way.
 * @param {import("./graph.js").Graph} graph @returns {Map<string, number>} By a box's path.
 */
function rowsOf({ boxes, edges, loops }) {
  const arriving = Map.groupBy(edges, (edge) => edge.to);
  const looped = new Set(loops.flatMap(({ from, to }) => [from, to]));
  const rows = new Map();
  let lowest = -1;
  for (const box of boxes) {
    const above = (arriving.get(box) ?? []).map(({ from }) => rows.get(from.path));
    const row = 1 + (looped.has(box) ? lowest : Math.max(-1, ...above));
    rows.set(box.path, row);
    lowest = Math.max(lowest, row);
  }
  return rows;
}

/** @param {import("./graph.js").Graph} graph @returns {Layout} */
export function layOut(graph) {
  const { boxes, edges, loops } = graph;
  const rows = rowsOf(graph);
  // dagre keeps every other rank for the labels of edges, and puts a node of its own above all.
  const ranker = (/** @type {Graph} */ ranked) => ranked.nodes().forEach((id) => (ranked.node(id).rank = 2 * (rows.get(id) ?? -1)));
  const placed = new Graph({ multigraph: true }).setGraph({ align: "UL", ranker, nodesep: 28, edgesep: 28, ranksep: 16, marginx: margin, marginy: margin });
  for (const box of boxes) placed.setNode(box.path, sizeOf(box));
  // Edges are given last first, so that the way that carries on runs straight down the left, and Yes and Fails branch to the right.
  for (const [i, { from, to, label }] of [...edges.entries()].reverse()) {
    const room = label ? { width: 36 + label.length * 7, height: 22 + 2 * labelDrop } : { width: 24, height: to.kind === "join" ? 34 : 22 };
    placed.setEdge(from.path, to.path, { ...room, labelpos: "c" }, String(i));
  }
  layout(placed, { disableOptimalOrderHeuristic: true }); // the order of the file crosses no lines
  const frameOf = (/** @type {import("./graph.js").Box} */ box) => ({ ...sizeOf(box), ...placed.node(box.path) });
  const frames = boxes.map(frameOf);
  const routes = edges.map(({ from, to, label }, i) => {
    return route(frameOf(from), frameOf(to), placed.edge(from.path, to.path, String(i)).points.slice(1, -1), label ? labelDrop : 0);
  });
  const obstacles = [...frames, ...routes.map(({ x, y }) => ({ x, y, width: 24, height: 22 }))];
  const { width, height } = placed.graph();
  const back = loops.map(({ from, to }, i) => loop(frameOf(from), frameOf(to), obstacles, laneGap * (1 + (i % lanes))));
  return { width: width + Math.min(loops.length, lanes) * laneGap, height, frames, routes, loops: back };
}

/**
 * @param {Frame} from @param {Frame} to @param {Point[]} between They lie by turns between two rows and in a row. @param {number} drop
 * @returns {Route} It goes across only between rows, where no box is.
 */
function route(from, to, between, drop) {
  const points = [{ x: from.x, y: from.y + from.height / 2 }, ...between, { x: to.x, y: to.y - to.height / 2 }];
  const turns = points.slice(1).map((point, i) => corner(points[i].x, i % 2 ? points[i].y + clearance : point.y - clearance, point));
  return { x: between[0].x, y: between[0].y + drop, line: `M${points[0].x} ${points[0].y}${turns.join("")}` };
}

/** Goes down from x, across at y, and down to its end. @param {number} x @param {number} y @param {Point} end @returns {string} */
function corner(x, y, end) {
  const radius = Math.min(6, Math.abs(end.x - x) / 2);
  const side = Math.sign(end.x - x) * radius;
  if (radius < 1) return `L${end.x} ${end.y}`;
  return `V${y - radius}q0 ${radius} ${side} ${radius}H${end.x - side}q${side} 0 ${side} ${radius}V${end.y}`;
}

/** Goes up on the right of everything between two boxes. @param {Frame} from @param {Frame} to @param {Frame[]} obstacles @param {number} gap @returns {string} */
function loop(from, to, obstacles, gap) {
  const passed = obstacles.filter(({ y }) => y >= to.y && y <= from.y);
  const lane = Math.max(...passed.map(({ x, width }) => x + width / 2)) + gap;
  return `M${from.x + from.width / 2} ${from.y}H${lane - 8}q8 0 8 -8V${to.y + 8}q0 -8 -8 -8H${to.x + to.width / 2}`;
}
