// The funnel's figures, on the steps that they were counted at.

import { api, html, useLoad } from "../../ui.js";
import { whole } from "../../insight/measures.js";
import { boxPath } from "./graph.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {import("../../insight/funnels.js").Funnel} Funnel */
/** @typedef {import("../../insight/funnels.js").Step} Counts */

/** @param {string} agent @param {string} path @returns {Funnel | undefined} That of the published version over 30 days, if anyone has been in it. */
export function useFunnel(agent, path) {
  const funnels = useLoad(() => api.get("/analytics/funnels", { agent }), [agent]);
  return funnels.data?.find((/** @type {Funnel} */ funnel) => funnel.path === path && funnel.reached > 0);
}

/**
 * A path names another step once steps have been added or moved, so figures are given only while the draft has the published steps.
 * @param {import("./graph.js").Graph} graph @param {Funnel} funnel
 * @returns {Map<string, Counts> | undefined} By a box's path.
 */
export function figuresOn({ boxes }, funnel) {
  const figures = new Map(funnel.steps.map((step) => [boxPath(step.path.slice(funnel.path.length + 1)), step]));
  const steps = boxes.filter(({ kind, position }) => position || kind === "need");
  const same = steps.length === figures.size && steps.every(({ path, kind, value }) => {
    const counted = figures.get(path);
    return counted?.kind === kind && (!counted.name || counted.name === value);
  });
  return same ? figures.set("start", { ...funnel, dropped: 0 }).set("end", { ...funnel, reached: funnel.completed, dropped: 0 }) : undefined;
}

/** @param {{of: Counts}} props @returns {View} */
export const Figure = ({ of: { reached, dropped } }) => html`<span class="figure">
  <span title="Conversations that reached it">${whole(reached)}</span>
  ${dropped > 0 && html`<span class="lost" title="Callers who got no further">−${whole(dropped)}</span>`}
</span>`;

/** @type {[import("../../insight/funnels.js").Count, string][]} */
const titles = [["reached", "Reached"], ["repeated", "Repeated"], ["dropped", "Dropped out"], ["person", "Asked for a person"]];

/** @param {{of: Counts}} props @returns {View} */
export const AllFigures = ({ of }) => html`<dl class="step-figures" aria-label="In the last 30 days">
  ${titles.map(([count, title]) => html`<div><dt>${title}</dt><dd>${whole(of[count])}</dd></div>`)}
</dl>`;
