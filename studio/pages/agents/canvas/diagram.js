// Draws the boxes and edges. What a click, a key or a drop does is up to the canvas.

import { html, Icon, useState } from "../../ui.js";
import { say } from "../form/tree.js";
import { Figure } from "./figures.js";
import { kinds } from "./kinds.js";
import { canMove, pathOf } from "./steps.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {import("./graph.js").Box} Box */
/** @typedef {import("./steps.js").Position} Position */
/**
 * @typedef {object} Drawing
 * @property {import("./graph.js").Graph} graph
 * @property {import("./layout.js").Layout} layout
 * @property {any} intent
 * @property {Map<Box, import("../form/tree.js").Problem[]>} problems
 * @property {Map<string, import("./figures.js").Counts>} [figures]
 * @property {import("./trail.js").Trail} trail
 * @property {string} [selected] A box's path.
 * @property {boolean} locked
 * @property {(box: Box) => void} onSelect
 * @property {(gap: Position) => void} onAdd
 * @property {(from: Position, to: Position) => void} onMove
 */

/** @param {Record<string, unknown>} flags @returns {string} */
const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

/** @param {Box} box @returns {string} */
export const titleOf = ({ kind, value }) => `${kinds[kind].title} ${kinds[kind].name?.(value) ?? ""}`.trim();

/** @param {Box} box @returns {boolean} */
export const isSelectable = ({ implied, kind }) => !implied && kind !== "end";

/** @param {Drawing} drawing @returns {View} */
export function Diagram(drawing) {
  const { graph, layout, trail, selected } = drawing;
  const [dragged, setDragged] = useState(/** @type {Position | undefined} */ (undefined));
  const line = (/** @type {import("./graph.js").Edge} */ edge, /** @type {string} */ path, /** @type {boolean} */ back) => !edge.unseen &&
    html`<path d=${path} class=${classes({ lit: trail.lit.has(edge), back, failing: edge.label === "Fails", plain: edge.to.kind === "join" })} />`;
  const tabStop = graph.boxes.some(({ path }) => path === selected) ? selected : "start";
  return html`
    <svg class="lines" width=${layout.width} height=${layout.height} aria-hidden="true">
      <marker id="arrow" viewBox="0 0 8 8" refX="7.5" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M1 .5 7.5 4 1 7.5z" /></marker>
      ${graph.edges.map((edge, i) => line(edge, layout.routes[i].line, false))}
      ${graph.loops.map((edge, i) => line(edge, layout.loops[i], true))}
    </svg>
    ${graph.boxes.map((box, i) => stepBox(box, layout.frames[i], drawing, box.path === tabStop, setDragged))}
    ${graph.edges.map((edge, i) => edgeLabel(edge, layout.routes[i], drawing, dragged, edge.from.path === tabStop))}`;
}

/**
 * @param {Box} box @param {import("./layout.js").Frame} frame @param {Drawing} drawing @param {boolean} tabStop @param {(position?: Position) => void} onDrag
 * @returns {View}
 */
function stepBox(box, { x, y, width, height }, { intent, problems, figures, trail, selected, locked, onSelect }, tabStop, onDrag) {
  const style = { left: `${x - width / 2}px`, top: `${y - height / 2}px`, width: `${width}px`, height: `${height}px` };
  const lit = trail.lit.has(box);
  if (box.kind === "join") return html`<i key=${box.path} class=${classes({ join: true, lit })} style=${style} />`;
  const { title, icon, name, detail } = kinds[box.kind];
  const faults = say(problems.get(box) ?? []);
  const figure = figures?.get(box.path);
  const pick = (/** @type {DragEvent} */ event) => {
    event.dataTransfer?.setData("text/plain", titleOf(box));
    setTimeout(() => onDrag(box.position)); // a browser gives up a drag whose page changes at once
  };
  const controls = isSelectable(box) && {
    role: "button", tabindex: tabStop ? 0 : -1, "aria-pressed": box.path === selected, onClick: () => onSelect(box),
    draggable: Boolean(box.position) && !locked, onDragStart: pick, onDragEnd: () => setTimeout(onDrag),
  };
  return html`<div key=${box.path} class=${classes({ step: true, lit, faulty: faults, implied: box.implied })} style=${style} data-path=${box.path} data-kind=${box.kind}
    aria-current=${box === trail.current ? "step" : undefined} title=${faults || undefined} ...${controls}>
    <div><${Icon} name=${icon} /><span>${box.kind === "start" && box.value ? "" : title} <b>${name?.(box.value)}</b></span></div>
    ${detail && html`<p>${detail(box.value, intent) || faults}</p>`}
    ${faults && html`<span class="fault" role="img" aria-label=${faults}>!</span>`}
    ${figure && html`<${Figure} of=${figure} />`}
  </div>`;
}

/**
 * @param {import("./graph.js").Edge} edge @param {import("./layout.js").Route} route @param {Drawing} drawing @param {Position | undefined} dragged @param {boolean} tabStop
 * @returns {View}
 */
function edgeLabel({ from, label, gap }, { x, y }, { locked, onAdd, onMove }, dragged, tabStop) {
  const open = gap && !locked && (!dragged || canMove(dragged, gap));
  if (!open && !label) return null;
  const hover = (/** @type {any} */ event) => {
    event.preventDefault();
    event.currentTarget.toggleAttribute("data-over", event.type === "dragover");
    if (event.type === "drop" && dragged && gap) onMove(dragged, gap);
  };
  const place = from.kind === "join" ? "after the two ways meet" : `after ${titleOf(from)}${label ? `: ${label}` : ""}`;
  return html`<div key=${`${from.path} ${label}`} class=${classes({ way: true, named: label, failing: label === "Fails", target: open && dragged })} style=${{ left: `${x}px`, top: `${y}px` }}
    ...${open && dragged && { onDragOver: hover, onDragLeave: hover, onDrop: hover }}>
    ${label}
    ${open && html`<button type="button" data-gap=${pathOf(gap)} tabindex=${tabStop ? 0 : -1} title="Add a step" aria-label="Add a step ${place}" onClick=${() => onAdd(gap)}>
      <${Icon} name="plus" /></button>`}
  </div>`;
}
