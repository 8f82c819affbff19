// One conversation, as an operator or a supervisor sees it.

import { api, attempt, Badge, Button, count, html, Icon, useState } from "../ui.js";
import { SupervisorPresent } from "./coaching.js";
import { Clock } from "./parts.js";
import { Suggestions } from "./suggestions.js";
import { Transcript } from "./transcript.js";
import { callerOf, iconOf, inWords, kindOf, pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./types.js").Item} Item */
/** @typedef {import("./types.js").Detail} Detail */
/** @typedef {import("./types.js").PlanStep} PlanStep */

/**
 * @param {{item: Item, detail?: Detail, state: View, actions?: View, own?: boolean, beside?: View, children?: View}} props The children go under the transcript, and beside under the summary.
 * @returns {View}
 */
export const Conversation = ({ item, detail, state, actions, own, beside, children }) => html`<article class="desk-conversation">
  <header class="row">
    <span class="emblem"><${Icon} name=${iconOf(item)} /></span>
    <div class="grow">
      <h2>${callerOf(item)} ${state}</h2>
      <p class="muted">${kindOf(item)}${detail?.phase !== "ended" && html` · <${Clock} since=${item.since} />`}</p>
    </div>
    <div class="row">${actions}</div>
    <${SupervisorPresent} detail=${detail} />
  </header>
  <aside aria-label="About this conversation">
    ${detail?.summary && html`<${Summary} summary=${detail.summary} />`}
    ${Boolean(detail?.plan?.length) && html`<${Plan} id=${item.id} steps=${detail?.plan} own=${own} />`}
    ${own && html`<${Suggestions} item=${item} detail=${detail} />`}
    ${beside}
    <${Context} item=${item} context=${detail?.context ?? {}} />
  </aside>
  <div class="desk-talk"><${Transcript} detail=${detail} call=${item.call} />${children}</div>
</article>`;

/** @param {{summary: {text: string, by_ai: boolean}}} props @returns {View} */
const Summary = ({ summary }) => html`<section class="desk-summary">
  <h3>Summary</h3>
  <p dir="auto">${summary.text}</p>
  <small><${Icon} name=${summary.by_ai ? "spark" : "list"} />${summary.by_ai ? "Written by AI" : "From the last messages"} · unverified</small>
</section>`;

/** @param {{pairs: [string, unknown][]}} props @returns {View} */
const Facts = ({ pairs }) => html`<dl class="desk-facts">
  ${pairs.map(([name, value]) => html`<dt>${inWords(name)}</dt><dd dir="auto">${typeof value === "string" ? value : JSON.stringify(value)}</dd>`)}
</dl>`;

/** @param {{item: Item, context: Record<string, string>}} props @returns {View} */
function Context({ item, context }) {
  const routing = { agent: item.agent, queue: item.queue, reason: item.reason && inWords(item.reason), language: item.language };
  const { claimed = [], known = [] } = Object.groupBy(Object.entries(context), ([name]) => (name.startsWith("claimed_") ? "claimed" : "known"));
  return html`
    ${known.length > 0 && html`<section><h3>Context</h3><${Facts} pairs=${known} /></section>`}
    ${claimed.length > 0 && html`<section>
      <h3>Claimed by the caller <${Badge} tone="warn">Unverified<//></h3>
      <${Facts} pairs=${claimed.map(([name, value]) => [name.slice("claimed_".length), value])} />
    </section>`}
    <section><h3>Routing</h3><${Facts} pairs=${Object.entries(routing).filter(([, value]) => value)} /></section>`;
}

/** @param {{id: string, steps: PlanStep[], own?: boolean}} props @returns {View} */
function Plan({ id, steps, own }) {
  const [busy, setBusy] = useState(false);
  const open = steps.filter((step) => !step.ran && !step.refusal).length;
  const approve = async () => {
    setBusy(true);
    await attempt(api.post(`${pathOf(id)}/approve`), "Approved");
    setBusy(false);
  };
  return html`<section class="desk-plan">
    <h3>Plan</h3>
    ${steps.map(({ tool, inputs, result, refusal, ran }) => html`<div>
      <p class="row"><strong class="grow">${inWords(tool)}</strong>
        <${Badge} tone=${refusal ? "bad" : ran ? "good" : "warn"}>${refusal ? "Refused" : ran ? "Done" : "To approve"}<//></p>
      <${Facts} pairs=${Object.entries(inputs ?? {})} />
      ${(refusal || result) && html`<p class="muted">${refusal || `${ran ? "Result" : "Expected"}: ${result}`}</p>`}
    </div>`)}
    ${own && open > 0 && html`<${Button} kind="primary" icon="check" disabled=${busy} onClick=${approve}>Approve ${count(open, "step")}<//>`}
  </section>`;
}
