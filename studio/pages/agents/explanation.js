import { html, percent } from "../ui.js";

/** @typedef {import("../ui.js").View} View */

/** Why a turn went as it did: one line, which opens. @param {{of: any}} props @returns {View} */
export function Explanation({ of }) {
  const lines = (/** @type {any[] | undefined} */ items, /** @type {(item: any) => View} */ show) => items?.length && items.map((item) => html`<div>${show(item)}</div>`);
  const facts = Object.entries({
    Scores: lines(of.scores, ({ intent, confidence }) => html`<div class="score"><span>${intent}</span><progress value=${confidence} />${percent(confidence)}</div>`),
    Rule: of.rule,
    Entities: lines(of.entities, ({ type, text, value }) => `${type}: “${text}” is ${value}`),
    Slots: lines(Object.entries(of.slots ?? {}), ([name, value]) => `${name} = ${value}`),
    Tools: lines(of.tools, ({ name, error, input, output }) => html`<strong>${name}</strong> <span class="error">${error}</span>
      ${[input, output].filter(Boolean).map((data) => html`<pre>${data}</pre>`)}`),
    Sources: lines(of.sources, String),
    Path: of.path,
    Responses: lines(of.responses, String),
    Tokens: of.usage && `${of.usage.input} in, ${of.usage.output} out`,
  }).filter(([, fact]) => fact);
  const summary = [of.intent && `${of.intent} ${percent(of.confidence)}`, ...(of.tools ?? []).map((/** @type {any} */ { name }) => name)].filter(Boolean);
  return facts.some(([name]) => name !== "Responses") && html`<details class="explanation">
    <summary>${summary.join(" · ") || "Why"}</summary>
    <dl>${facts.map(([name, fact]) => html`<dt>${name}</dt><dd>${fact}</dd>`)}</dl>
  </details>`;
}
