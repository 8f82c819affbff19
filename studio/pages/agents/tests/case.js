import { api, Check, Dialog, FormDialog, html, Input, Loaded, Select, useForm, useLoad } from "../../ui.js";
import { Suggesting } from "../form/scalar.js";
import { channels } from "../form/words.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {import("../card.js").Agent} Agent */
/** @typedef {import("./tests.js").Case} Case */

const columns = ("message name input reset_context channel language context now timeout accept_partial " +
  "expected_intent expected_response expected_slots expected_action expected_path expected_exit expected_language expected_inputs forbidden_action forbidden_response mocks").split(" ");

/** @param {Case} row @returns {string[]} */
export const expectations = (row) =>
  Object.entries(row).filter(([column, cell]) => /^(expected|forbidden)_/.test(column) && cell)
    .map(([column, cell]) => `${column.replace("expected_", "").replace("_", " ")}: ${cell}`);

/** @param {{agent: Agent, index: number, value?: Case, onSave: (row: Case) => Promise<unknown>, onClose: () => void}} props @returns {View} */
export function CaseDialog({ agent, index, value, onSave, onClose }) {
  const form = useForm({ ...Object.fromEntries(columns.map((column) => [column, ""])), ...value }, (row) => onSave(row).then(onClose, (error) => {
    error.fields = Object.fromEntries(Object.entries(error.fields).map(([at, problem]) => [at.replace(/^cases\[\d+\]\./, ""), problem]));
    throw error;
  }));
  const flag = (/** @type {string} */ column, /** @type {string} */ cell) =>
    ({ value: form.values[column] === cell, onChange: (/** @type {boolean} */ on) => form.set({ [column]: on ? cell : "" }) });
  const scripted = agent.kind === "scripted";
  return html`<${FormDialog} title=${value ? `Case ${index + 1}` : "New case"} wide form=${form} onClose=${onClose}>
    <${Input} label="The caller says" ...${form.field("message")} />
    ${index > 0 && html`<${Check} label="Goes on with the conversation of the case before" ...${flag("reset_context", "no")} />`}
    <div class="columns">
      ${scripted && html`<${Suggesting} label="Expected intent" suggestions=${[...agent.intents, "fallback", "fallback.knowledge", "fallback.agent"]} ...${form.field("expected_intent")} />`}
      <${Input} label="Words in the answer" ...${form.field("expected_response")} />
      <${Input} label=${scripted ? "Expected action" : "Expected tool"} placeholder="Its name, or none" ...${form.field("expected_action")} />
      ${scripted
        ? html`<${Input} label="Expected slots" placeholder="day=2027-03-09; time=15:30" ...${form.field("expected_slots")} />`
        : html`<${Input} label="Expected path" ...${form.field("expected_path")} />`}
      <${Select} label="Expected exit" options=${["", "none", "end", "handover", "transfer", "agent"]} ...${form.field("expected_exit")} />
      <${Input} label="Its inputs" placeholder="amount=50; account=12345678" ...${form.field("expected_inputs")} />
      <${Input} label="Must not call" placeholder="take_payment; send_bill" ...${form.field("forbidden_action")} />
      <${Input} label="Must not say" placeholder="Words, with ; between them" ...${form.field("forbidden_response")} />
      <${Input} label="Name of the case" ...${form.field("name")} />
    </div>
    <details class="more" open=${["context", "now", "timeout", "mocks"].some((column) => form.field(column).error) || undefined}><summary>More settings</summary><div class="columns">
      <${Select} label="Input" options=${[["", "text"], "keys", "payload", "event", "no_input", "review"]} ...${form.field("input")} />
      <${Select} label="Channel" options=${["", ...channels]} ...${form.field("channel")} />
      <${Input} label="Start context" placeholder="tier=gold; plan=basic" ...${form.field("context")} />
      <${Input} label="Language before" ...${form.field("language")} />
      <${Input} label="Expected language" ...${form.field("expected_language")} />
      <${Input} label="The time is" placeholder="2027-03-09 15:30" ...${form.field("now")} />
      <${Input} label="Longest for the action" placeholder="2s" ...${form.field("timeout")} />
      ${scripted && html`<${Check} label="Accept “did you mean”" ...${flag("accept_partial", "yes")} />`}
    </div>
    <${Input} label="Mocks" rows=${3} placeholder="get_bill: {result: {balance: 20}}" hint="With any, the conversation sends nothing from here on." ...${form.field("mocks")} /></details>
  <//>`;
}

/** @param {any[]} turns @param {Agent} agent @returns {Case[]} Cases that expect what happened. */
const casesOf = (turns, agent) => turns
  .filter((turn) => turn.agent === agent.id && turn.heard && !turn.operator && ["text", "keys", "payload"].includes(turn.kind))
  .map(({ heard, kind, intent, said, explanation }, i) => ({
    message: heard, input: kind, reset_context: i ? "no" : "", expected_action: explanation?.tools?.[0]?.name ?? "",
    ...(agent.kind === "scripted" ? { expected_intent: intent ?? "" } : { expected_response: said }),
  }));

/** @param {{id: string, agent: Agent, onSave: (rows: Case[]) => Promise<unknown>, onClose: () => void}} props @returns {View} */
export function FromConversation({ id, agent, ...rest }) {
  const loaded = useLoad(async () => casesOf((await api.get(`/conversations/${encodeURIComponent(id)}/transcript`)).turns, agent), []);
  if (loaded.data?.length) return html`<${Steps} rows=${loaded.data} agent=${agent} ...${rest} />`;
  return (loaded.data || loaded.error) && html`<${Dialog} title="Make a test case" onClose=${rest.onClose}>
    <${Loaded} of=${loaded}>${() => html`<p>The caller said nothing to this agent.</p>`}<//>
  <//>`;
}

/** @param {{rows: Case[], agent: Agent, onSave: (rows: Case[]) => Promise<unknown>, onClose: () => void}} props @returns {View} */
function Steps({ rows, agent, onSave, onClose }) {
  const form = useForm({ rows }, (values) => onSave(values.rows).then(onClose));
  const cell = (/** @type {number} */ i, /** @type {string} */ column) => ({
    value: form.values.rows[i][column],
    onChange: (/** @type {string} */ text) => form.set({ rows: form.values.rows.with(i, { ...form.values.rows[i], [column]: text }) }),
  });
  return html`<${FormDialog} title="Make a test case" submit="Add" wide form=${form} onClose=${onClose}>
    <p class="muted">Correct what the agent got wrong, and take out personal details: everyone who can see the agent can see its cases.</p>
    ${rows.map((_, i) => html`<div class="columns">
      <${Input} label="The caller says" ...${cell(i, "message")} />
      ${agent.kind === "scripted"
        ? html`<${Suggesting} label="Expected intent" suggestions=${agent.intents} ...${cell(i, "expected_intent")} />`
        : html`<${Input} label="Words in the answer" ...${cell(i, "expected_response")} />`}
    </div>`)}
  <//>`;
}
