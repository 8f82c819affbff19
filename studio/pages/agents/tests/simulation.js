// The results of a run of scenarios, or of a walk.

import { api, attempt, Badge, Button, Card, count, Empty, html, toast, useCan } from "../../ui.js";
import { Script } from "./script.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {{name: string, run?: number, status: string, problems?: string[], transcript?: import("./script.js").Entry[], case?: object[]}} Result */

/** @type {Record<string, [tone: string, title: string]>} */
const badges = { passed: ["good", "passed"], failed: ["bad", "failed"], errored: ["warn", "broke off"], unchecked: ["warn", "unchecked"] };
const order = ["failed", "errored", "unchecked", "passed"];
/** @param {Result[]} results @returns {Result[]} */
const worstFirst = (results) => results.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status));

/** @param {{agent: string, result: Result, title: string, open: boolean}} props @returns {View} */
function Outcome({ agent, result, title, open }) {
  const mayEdit = useCan("edit");
  const [tone, status] = badges[result.status];
  const keep = () => attempt(api.post(`/agents/${agent}/cases`, { cases: result.case })
    .then(({ added }) => toast(added ? "Added to the test cases" : "The test cases have it already")));
  return html`<details class="outcome" open=${open}>
    <summary><${Badge} tone=${tone}>${status}<//> <strong>${title}</strong>${result.problems?.map((problem) => html`<span class="error">${problem}</span>`)}</summary>
    <${Script} entries=${result.transcript ?? []} />
    ${result.case && mayEdit && html`<div class="row end"><${Button} small icon="flask" onClick=${keep}>Make a test case<//></div>`}
  </details>`;
}

/** @param {{agent: string, results: Result[]}} props @returns {View} */
export const Played = ({ agent, results }) => [...new Set(results.map(({ name }) => name))].map((name) => {
  const runs = worstFirst(results.filter((result) => result.name === name));
  const [passed, failed] = ["passed", "failed"].map((status) => runs.filter((run) => run.status === status).length);
  const rate = passed + failed > 0 && html`<${Badge} tone=${failed ? "bad" : "good"}>${Math.floor((100 * passed) / (passed + failed))}%<//>`;
  return html`<${Card} title=${name} about="${passed} of ${passed + failed} passed" actions=${rate}>
    ${runs.map((run, i) => html`<${Outcome} agent=${agent} result=${run} title="Run ${run.run}" open=${i === 0 && run.status !== "passed"} />`)}
  <//>`;
});

/** @param {{agent: string, results: Result[]}} props @returns {View} */
export function Walked({ agent, results }) {
  const left = worstFirst(results).filter(({ status }) => status !== "passed");
  if (results.length === 0) return null;
  if (left.length === 0) return html`<${Empty} icon="check" title="Every branch completes">The walk took ${count(results.length, "way")} through the flows.<//>`;
  return html`<${Card} title="Branches to look at" about="A failed one cannot complete. An unchecked one was not reached, or needs a value from a scenario's facts or mocks.">
    ${left.map((branch, i) => html`<${Outcome} agent=${agent} result=${branch} title=${branch.name} open=${i === 0} />`)}
  <//>`;
}
