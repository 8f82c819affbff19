import { api, Card, count, Empty, html, Loaded, percent, Table, useLoad } from "../ui.js";
import { behind, listOf, whole } from "./measures.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./measures.js").Range} Range */
/** @typedef {"reached" | "repeated" | "person" | "dropped" | "stopped" | "completed"} Count */
/** @typedef {Record<Count, number> & {path: string, kind: string, name?: string, figure: string}} Step */
/** @typedef {Step & {steps: Step[], earlier: number}} Funnel */

/** @type {Record<string, string>} */
const kinds = {
  say: "Say", ask: "Ask for", confirm: "Confirm", do: "Do", again: "Ask again for", set: "Set", if: "If", run: "Run", exit: "Exit", stop: "Stop", need: "Need", end: "Completed",
};

/** @type {Record<Count, string>} */
const counts = { reached: "Reached", repeated: "Repeated", person: "Asked for a person", dropped: "Dropped out", stopped: "Stopped", completed: "Completed" };

/** @param {Step} step @returns {boolean} Whether a caller can be held up at it, or has been. */
const matters = (step) => ["ask", "confirm", "do", "run", "need"].includes(step.kind) || step.repeated + step.person + step.dropped + step.stopped > 0;

/** @param {{range: Range}} props @returns {View} */
export function Funnels({ range }) {
  const report = useLoad(() => api.get("/analytics/funnels", range), Object.values(range));
  return html`<${Loaded} of=${report}>${(/** @type {Funnel[]} */ funnels) => {
    const used = funnels.filter((f) => f.reached + f.earlier > 0);
    return used.length === 0
      ? html`<${Empty} icon="chart" title="No flow was used in this range">Funnels show a scripted agent's flows, and its intents that ask questions.<//>`
      : used.map((funnel) => html`<${FunnelCard} of=${funnel} range=${range} />`);
  }}<//>`;
}

/** @param {{of: Funnel, range: Range}} props @returns {View} */
function FunnelCard({ of: funnel, range }) {
  const title = (/** @type {Step} */ step) => `${kinds[step.kind]} ${step.name ?? ""}`.trim();
  /** @param {Step} step @param {Count} what @returns {View} */
  const number = (step, what) => step[what] === 0 ? html`<span class="muted">–</span>` : html`
    <a class="words ${what}" href=${listOf(range, behind(`${step.figure} ${what}`, `${counts[what]}: ${funnel.name}${step.kind === "end" ? "" : `, ${title(step)}`}`))}>${whole(step[what])}</a>`;
  const passing = (/** @type {Step} */ step) => (step.kind === "end" ? "completed" : "reached");
  /** @type {Count[]} */
  const setbacks = ["dropped", "repeated", "person", "stopped"];
  /** @type {import("../ui/layout.js").Column<Step>[]} */
  const columns = [
    { title: "Step", cell: (step) => html`<div class="stage" title=${step.path} style=${{ "--share": step[passing(step)] / funnel.reached }}>${title(step)}</div>` },
    { title: "Reached", class: "number", cell: (step) => number(step, passing(step)) },
    ...setbacks.map((what) => ({ title: counts[what], class: "number", cell: (/** @type {Step} */ step) => step.kind !== "end" && number(step, what) })),
  ];
  const about = [
    funnel.reached > 0 && `${percent(funnel.completed / funnel.reached)} of ${count(funnel.reached, "conversation")} completed it.`,
    funnel.earlier > 0 && `Left out: ${count(funnel.earlier, "conversation")} from when it had other steps.`,
  ];
  return html`<div class="funnel"><${Card} title=${funnel.name} about=${about.filter(Boolean).join(" ")}>
    ${funnel.reached > 0 && html`<${Table} columns=${columns} rows=${[...funnel.steps.filter(matters), { ...funnel, kind: "end", name: "" }]} />`}
  <//></div>`;
}
