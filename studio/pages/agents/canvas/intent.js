import { html, Tabs } from "../../ui.js";
import { AnyPart } from "../form/part.js";
import { besides, under } from "../form/tree.js";
import { Canvas } from "./canvas.js";
import { shared } from "./shared.js";
import { hasSteps } from "./shorthand.js";

/** @typedef {import("../../ui.js").View} View */

const remembered = "trunkline intent view";
const chosenView = shared(sessionStorage.getItem(remembered));
const nothing = {};

/** Has intents and flows open as diagrams from now on. @returns {void} */
export const showDiagrams = () => remember("diagram");

/** @param {string} view @returns {void} */
function remember(view) {
  sessionStorage.setItem(remembered, view);
  chosenView.set(view);
}

/**
 * An intent or a flow, as its diagram or as a form for all but its steps. Until the author has chosen, one that has steps opens as a diagram.
 * @param {import("../form/tree.js").Part & {path: string, locked: boolean, without?: string[], children?: View}} props children is its name and buttons.
 * @returns {View}
 */
export function Intent({ path, locked, without = [], children, ...part }) {
  const intent = part.value ?? nothing;
  const view = chosenView.use() ?? (hasSteps(intent) || path.startsWith("flows.") ? "diagram" : "details");
  const tab = (/** @type {string} */ id, /** @type {string} */ title, /** @type {unknown[]} */ problems) =>
    ({ id, title: html`${title}${id !== view && problems.length > 0 && html`<i class="dot" title="It has problems" />`}` });
  const tabs = [tab("diagram", "Diagram", under(part.problems, "steps")), tab("details", "Details", besides(part.problems, ["steps"]))];
  return html`<section class="card stack intent">
    <header class="row"><fieldset class="grow" disabled=${locked}>${children}</fieldset><div class="segments"><${Tabs} tabs=${tabs} current=${view} onChange=${remember} /></div></header>
    ${view === "diagram"
      ? html`<${Canvas} ...${part} value=${intent} path=${path} locked=${locked} />`
      : html`<fieldset disabled=${locked}><${AnyPart} bare ...${part} without=${[...without, "steps"]} /></fieldset>`}
  </section>`;
}
