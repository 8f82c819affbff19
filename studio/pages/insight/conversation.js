import { api, attempt, Button, Card, confirm, Empty, go, html, link, Loaded, Notice, useCan, useEffect, useLoad, useState } from "../ui.js";
import { Notes } from "../desk/notes.js";
import { Turn } from "./turn.js";
import { Verdicts } from "./verdicts.js";
import { channelName, duration, Facts, lengthOf, Marks, money, Page, whenIn } from "./parts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./parts.js").Summary} Summary */
/** @typedef {{turns: import("./turn.js").TurnRecord[], flagged: number[], recording: boolean, notes?: import("../desk/notes.js").Note[], sip_trace?: string}} Transcript */

/** @param {{id: string, query: URLSearchParams}} props query holds the list's filters, and a turn to show. @returns {View} */
export function Conversation({ id, query }) {
  const path = `/conversations/${encodeURIComponent(id)}`;
  const { turn, ...filters } = Object.fromEntries(query);
  const mayRead = useCan("transcripts");
  const summary = useLoad(() => api.get(path), []);
  const scope = useLoad(() => api.get("/analytics/scope"), []);
  const transcript = useLoad(async () => mayRead && api.get(`${path}/transcript`), []);
  const erase = async () => {
    if (!(await confirm("Erase this conversation?", "Its transcript, recording and lead are deleted. This cannot be undone.", "Erase"))) return;
    if (await attempt(api.delete(path), "Erased the conversation")) go(["conversations"], filters);
  };
  const save = (/** @type {string} */ format) => html`
    <${Button} icon="download" download href=${`/v1/exports/transcripts?id=${encodeURIComponent(id)}&format=${format.toLowerCase()}`}>${format}<//>`;
  /** @type {Summary | undefined} */
  const c = summary.data;
  const actions = html`${c && !c.ended && html`<${Button} icon="history" onClick=${() => [summary, transcript].forEach((part) => part.reload())}>Refresh<//>`}
    ${useCan("edit") && c && mayRead && html`<${Button} icon="flask" href=${link(["agents", c.agent, "tests"], { conversation: id })}>Make a test case<//>`}
    ${c && mayRead && [save("CSV"), save("JSON")]}
    ${useCan("administer") && c && html`<${Button} icon="trash" label="Erase" onClick=${erase} />`}`;
  return html`<${Page} title=${c ? c.caller || "Anonymous caller" : "Conversation"} back=${link(["conversations"], filters)} actions=${actions}
    about=${c && html`<span class="row">${whenIn(c.started, scope.data)}<${Marks} of=${c} /></span>`}>
    <${Loaded} of=${summary}>${(/** @type {Summary} */ c) => html`<div class="conversation">
      <div class="stack">${mayRead
        ? html`<${Loaded} of=${transcript}>${(/** @type {Transcript} */ read) => html`<${Reading} path=${path} of=${c} transcript=${read} shown=${Number(turn)} />`}<//>`
        : html`<${Empty} icon="lock" title="You may not read transcripts">An administrator can give you that permission. Each reading is logged.<//>`}
      </div>
      <div class="stack"><${Verdicts} id=${id} filters=${filters} /><${About} of=${c} turns=${transcript.data?.turns ?? []} />${c.quality && html`<${Quality} of=${c} />`}</div>
    </div>`}<//>
  <//>`;
}

/** @param {{path: string, of: Summary, transcript: Transcript, shown: number}} props @returns {View} */
function Reading({ path, of, transcript, shown }) {
  const [open, setOpen] = useState(false);
  const [unplayable, setUnplayable] = useState(false);
  useEffect(() => void document.querySelector(".turn.shown")?.scrollIntoView({ block: "center" }), [shown]);
  return html`
    ${transcript.recording && of.ended && html`<${Card} title="Recording" about="The caller is on the left channel and the agent on the right. Secure entries are left out.">
      <audio controls preload="none" src=${`/v1${path}/recording`} onError=${() => setUnplayable(true)} />
      ${unplayable && html`<${Notice} tone="bad">The recording cannot be played. It may have been deleted, or damaged.<//>`}
    <//>`}
    <${Card} title="Transcript" actions=${html`<${Button} small aria-pressed=${open} onClick=${() => setOpen(!open)}>Explain all<//>`}>
      ${transcript.turns.length === 0 && html`<p class="muted">Nothing was said.</p>`}
      ${transcript.turns.map((turn) => html`<${Turn} key=${turn.number} of=${turn} path=${path} started=${of.started}
        flagged=${transcript.flagged.includes(turn.number)} open=${open} shown=${turn.number === shown} />`)}
    <//>
    ${transcript.notes && html`<${Card} title="Private notes"><${Notes} of=${transcript.notes} /><//>`}
    ${transcript.sip_trace && html`<details class="card trace"><summary><h2>SIP trace</h2></summary><pre>${transcript.sip_trace}</pre></details>`}`;
}

/** @param {{of: Summary, turns: Transcript["turns"]}} props @returns {View} */
function About({ of: c, turns }) {
  const variables = Object.assign({}, ...turns.map((turn) => turn.variables));
  return html`<${Card} title="Details"><${Facts} of=${[
    ["Agent", c.agent], ["Channel", channelName(c.channel)], ["Called", c.called], ["Length", c.ended && lengthOf(c)], ["Turns", String(c.turn_count)],
    ["Reason", c.reason.replaceAll("_", " ")], ["Queue", c.queue], ["Waited", c.queue && duration(c.queue_wait_ms)], ["Operator", c.operator],
    ["Wrap-up", c.wrap_up],
    ...(c.transfers ?? []).map(({ to, outcome }) => ["Transfer", `${to}: ${outcome.replaceAll("_", " ")}`]),
    ["Cost", c.cost > 0 && money(c.cost)], ...Object.entries(variables), ["Id", html`<code>${c.id}</code>`],
  ]} /><//>`;
}

/** @param {{of: Summary}} props @returns {View} */
function Quality({ of: { quality: q, trunk, call_id } }) {
  if (!q) return null;
  const loss = (q.lost / Math.max(1, q.lost + q.received)).toLocaleString(undefined, { style: "percent", maximumFractionDigits: 1 });
  return html`<${Card} title="Call quality"><${Facts} of=${[
    ["Estimated MOS", q.received > 0 && `${q.mos.toFixed(1)} of 4.5`], ["Packets lost", q.received > 0 ? `${loss} (${q.lost})` : "No audio arrived"],
    ["Jitter", q.received > 0 && `${q.jitter_ms.toFixed(1)} ms`], ["Codec", q.codec], ["Trunk", trunk], ["Call-ID", call_id && html`<code>${call_id}</code>`],
  ]} /><//>`;
}
