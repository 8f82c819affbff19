import { api, ApiError, attempt, Button, Card, Check, confirm, Form, go, html, Input, link, Notice, Page, Select, toast, useCan, useEffect, useForm, useState, useTogether, useUnsaved } from "../ui.js";
import { ListInput } from "./parts.js";
import { channels } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{time_zone?: string, days: Record<string, string[]> | null, holidays?: string[]}} Hours */

/**
 * @typedef {object} Queue
 * @property {string} id
 * @property {string} [name]
 * @property {string[]} [agents]
 * @property {boolean} [transfers_only]
 * @property {string[]} [skills]
 * @property {number} [priority]
 * @property {Hours} [hours]
 * @property {Record<string, string>} [modes]
 * @property {number} [max_answers]
 * @property {number} spare_answers
 * @property {string} ring
 * @property {string} max_wait
 * @property {number} [max_waiting]
 * @property {string} [overflow]
 * @property {boolean} callback
 * @property {boolean} [from_file]
 */

/** @typedef {import("../ui/form.js").FormState<Queue>} QueueState */

const days = { mon: "Monday", tue: "Tuesday", wed: "Wednesday", thu: "Thursday", fri: "Friday", sat: "Saturday", sun: "Sunday" };
const modes = [["ai_first", "The agent first"], ["ai_backup", "The agent if nobody is free"], ["no_ai", "Operators only"]];
const modeChannels = ["voice", "web", "sms", "whatsapp", "messenger", "rcs", "apple", "email", "letter"];

/** @param {{queue: Queue, others: Queue[]}} props @returns {View} */
export function QueueForm({ queue, others }) {
  const editable = useCan("supervise") && !queue.from_file;
  const path = `/queues/${encodeURIComponent(queue.id)}`;
  const [faults, setFaults] = useState(/** @type {Record<string, string>} */ ({}));
  const valuesOf = (/** @type {Queue} */ stored) => ({ name: "", overflow: "", transfers_only: !queue.id && others.length > 0, ...stored });
  const merged = useTogether(valuesOf(queue), async () => /** @type {Queue[]} */ (await api.get("/queues")).filter(({ id }) => id === queue.id).map(valuesOf)[0]);
  const form = useForm(valuesOf(queue), async (values) => {
    await (queue.id ? api.put(path, await merged(values)) : api.post("/queues", values)).catch((error) => {
      setFaults(error instanceof ApiError ? error.fields : {});
      throw error;
    });
    toast("Saved");
    go(["queues"]);
  });
  useUnsaved(form.changed);
  useEffect(() => void document.querySelector(".invalid, .notice.bad")?.scrollIntoView({ block: "center" }), [form.busy]);
  const remove = async () => {
    const sure = await confirm(`Delete ${queue.name || queue.id}?`, "Its agents will no longer hand over to it.");
    if (sure && (await attempt(api.delete(path), "Deleted"))) go(["queues"]);
  };
  const besideHours = Object.keys(faults).some((field) => field.startsWith("hours."));
  return html`<${Page} title=${queue.name || queue.id || "New queue"} back=${link(["queues"])}>
    <div class="desk-form"><${Form} form=${{ ...form, error: besideHours ? undefined : form.error }}>
      ${queue.from_file && html`<${Notice}>This queue comes from the deployment file. Change it there.<//>`}
      <fieldset class="stack" disabled=${!editable}>
        <${Basics} form=${form} existing=${Boolean(queue.id)} />
        <${Waiting} form=${form} others=${others} />
        <${OpeningHours} form=${form} faults=${faults} />
        <${Answering} form=${form} />
      </fieldset>
      ${editable && html`<footer class="row">
        ${queue.id && html`<${Button} kind="quiet" icon="trash" onClick=${remove}>Delete<//>`}<span class="grow" />
        <${Button} href=${link(["queues"])}>Cancel<//><${Button} kind="primary" type="submit" disabled=${form.busy}>Save<//>
      </footer>`}
    <//></div>
  <//>`;
}

/** @param {{form: QueueState, existing: boolean}} props @returns {View} */
const Basics = ({ form, existing }) => html`<${Card} title="Queue"><div class="columns">
  <${Input} label="Id" required disabled=${existing} placeholder="support" hint="Agents and transfers name it." ...${form.field("id")} />
  <${Input} label="Name" placeholder="Customer support" ...${form.field("name")} />
  <${Input} label="Priority" type="number" placeholder="0" hint="Higher queues are served first." ...${form.field("priority")} />
</div><div class="columns">
  <${ListInput} label="Agents" hint="Those that hand over here, with commas." ...${form.field("agents")} />
  <${ListInput} label="Skills" hint="An operator needs all of them, in any case. Separate them with commas." ...${form.field("skills")} />
</div>
  ${!form.values.agents?.length && html`<${Check} label="Take the handovers of every agent that no queue lists"
    hint="Otherwise only transfers, overflow and agents' paths lead here."
    value=${!form.values.transfers_only} onChange=${(/** @type {boolean} */ takes) => form.set({ transfers_only: !takes })} />`}
<//>`;

/**
 * Edits a duration such as 1m30s as a number of some unit.
 * @param {{value: string, onChange: (duration: string) => void, unit: "s" | "m", [attribute: string]: unknown}} props
 * @returns {View}
 */
function Duration({ value, onChange, unit, ...rest }) {
  /** @type {Record<string, number>} */
  const seconds = { h: 3600, m: 60, s: 1 };
  const total = [...value.matchAll(/([\d.]+)([hms])/g)].reduce((sum, [, n, u]) => sum + Number(n) * seconds[u], 0);
  const [shown, setShown] = useState(Number((total / seconds[unit]).toFixed(2)));
  const change = (/** @type {number} */ n) => {
    setShown(n);
    onChange(`${Math.round((n ?? 0) * seconds[unit])}s`);
  };
  return html`<${Input} type="number" required min="0" max="100000" step="any" value=${shown} onChange=${change} ...${rest} />`;
}

/** @param {{form: QueueState, others: Queue[]}} props @returns {View} */
const Waiting = ({ form, others }) => html`<${Card} title="Waiting"><div class="columns">
  <${Duration} label="Ring for (seconds)" unit="s" hint="Then the next operator is tried." ...${form.field("ring")} />
  <${Duration} label="Longest wait (minutes)" unit="m" hint="Then the caller overflows." ...${form.field("max_wait")} />
  <${Input} label="Most callers waiting" type="number" min="0" placeholder="No limit" ...${form.field("max_waiting")} />
</div>
  <${Input} label="Overflow" list="other-queues" hint="Another queue's id or, for calls, a sip: or tel: address. It takes the callers that this queue cannot." ...${form.field("overflow")} />
  <datalist id="other-queues">${others.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}</datalist>
  <${Check} label="Offer waiting callers a callback" ...${form.field("callback")} />
<//>`;

/** @returns {Hours} */
const officeHours = () => ({
  time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  days: Object.fromEntries(Object.keys(days).slice(0, 5).map((day) => [day, ["09:00-17:00"]])),
});

/** @param {{form: QueueState, faults: Record<string, string>}} props @returns {View} */
function OpeningHours({ form, faults }) {
  const { hours } = form.values;
  const set = (/** @type {Partial<Hours>} */ changes) => form.set({ hours: { days: {}, ...hours, ...changes } });
  const fault = (/** @type {string} */ part) => Object.entries(faults).find(([path]) => path.startsWith(`hours.${part}`))?.[1];
  return html`<${Card} title="Opening hours">
    <${Check} label="Always open" value=${!hours} onChange=${(/** @type {boolean} */ always) => form.set({ hours: always ? undefined : officeHours() })} />
    ${hours && html`<div class="columns">
      <div class="stack tight desk-days">${Object.entries(days).map(([day, title]) => html`
        <${ListInput} label=${title} placeholder="Closed" value=${hours.days?.[day]} error=${fault(`days.${day}`)}
          onChange=${(/** @type {string[]} */ spans) => set({ days: { ...hours.days, [day]: spans } })} />`)}
        <span class="hint">Such as 09:00-12:00, 13:00-17:30.</span>
      </div>
      <div class="stack">
        <${Input} label="Time zone" list="time-zones" placeholder="UTC" value=${hours.time_zone} error=${fault("time_zone")}
          onChange=${(/** @type {string} */ time_zone) => set({ time_zone })} />
        <datalist id="time-zones">${Intl.supportedValuesOf("timeZone").map((zone) => html`<option value=${zone} />`)}</datalist>
        <${ListInput} label="Holidays" rows="4" hint="Closed days, with commas: 2027-03-26, or 12-25 for every year." value=${hours.holidays} error=${fault("holidays")}
          onChange=${(/** @type {string[]} */ holidays) => set({ holidays })} />
      </div>
    </div>`}
  <//>`;
}

/** @param {{form: QueueState}} props @returns {View} */
const Answering = ({ form }) => html`<${Card} title="Who answers"><div class="columns">
  ${modeChannels.map((channel) => html`<${Select} label=${channels[channel]} options=${modes} value=${form.values.modes?.[channel] ?? "ai_first"}
    onChange=${(/** @type {string} */ mode) => form.set({ modes: { ...form.values.modes, [channel]: mode } })} />`)}
</div><div class="columns">
  <${Input} label="Most answers by the agent" type="number" min="0" placeholder="No limit" hint="Then a person takes over." ...${form.field("max_answers")} />
  <${Input} label="Answers when nobody is available" type="number" min="0" required hint="How many more a language model gives." ...${form.field("spare_answers")} />
</div><//>`;
