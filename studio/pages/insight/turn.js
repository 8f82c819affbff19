import { api, attempt, Badge, Button, html, Icon, percent, useCan, useLayoutEffect, useState } from "../ui.js";
import { Attachment } from "../desk/attachments.js";
import { Bars, duration, Facts, Label, money, reasons } from "./parts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{end_of_turn: number, recognition: number, dialog: number, synthesis: number, first_packet: number}} Timings */
/** @typedef {{name: string, took: number, error?: string, input?: string, output?: string}} ToolRun took is in nanoseconds. */
/**
 * @typedef {object} Explanation
 * @property {import("../desk/attachments.js").File} [attachment]
 * @property {number} [confidence]
 * @property {{intent: string, confidence: number}[]} [scores]
 * @property {{type: string, text: string, value: string}[]} [entities]
 * @property {Record<string, string>} [slots]
 * @property {string} [rule]
 * @property {string} [fault]
 * @property {string} [degraded]
 * @property {string} [path]
 * @property {string} [language]
 * @property {string[]} [responses]
 * @property {string[]} [sources]
 * @property {ToolRun[]} [tools]
 * @property {{input: number, cached: number, output: number}} [usage]
 */
/**
 * @typedef {object} TurnRecord
 * @property {number} number
 * @property {string} at
 * @property {string} kind
 * @property {string} agent
 * @property {string} [operator]
 * @property {string} heard
 * @property {string} said
 * @property {boolean} interrupted
 * @property {string} intent
 * @property {string} [understood]
 * @property {number} vote
 * @property {boolean} error
 * @property {boolean} handover
 * @property {number} cost
 * @property {Record<string, string>} [variables]
 * @property {Timings} timings
 * @property {Explanation} [explanation]
 */

/** @type {Record<string, string>} What happened, for turns that were not the caller's words. */
const happenings = { no_input: "The caller said nothing", time_up: "The call reached its longest length", handover_failed: "The handover failed" };

/** @type {Record<string, string>} */
const verbs = { keys: "Pressed", payload: "Chose", event: "Event", form: "Sent the form" };

/** @param {number} ms @returns {string} Such as "2:05". */
const clock = (ms) => `${Math.floor(ms / 60000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;

/** @param {{of: TurnRecord, path: string, started: string, flagged: boolean, open: boolean, shown: boolean}} props @returns {View} */
export function Turn({ of: turn, path, started, flagged, open, shown }) {
  const [explained, setExplained] = useState(shown);
  useLayoutEffect(() => setExplained(open || shown), [open]);
  const system = turn.kind === "system";
  const explainable = !system && !turn.operator && (turn.said || turn.intent || turn.error);
  return html`<div class="turn ${shown ? "shown" : ""}">
    <time class="muted" datetime=${turn.at}>${clock(Math.max(0, Date.parse(turn.at) - Date.parse(started)))}</time>
    <div class="stack tight">
      ${happenings[turn.kind] && html`<p class="happening muted">${happenings[turn.kind]}</p>`}
      ${turn.heard && html`<div class="line by-caller"><span>Caller</span><p>${verbs[turn.kind] && html`<span class="muted">${verbs[turn.kind]} </span>`}${turn.heard}</p></div>`}
      ${system && html`<p class="happening muted">${turn.said}${turn.operator && ` (${turn.operator})`}</p>`}
      ${!system && (turn.said || turn.interrupted) && html`<div class="line ${turn.operator ? "by-person" : "by-agent"}"><span>${turn.operator || turn.agent}</span><p>${turn.said}${turn.interrupted && "…"}</p></div>`}
      ${turn.explanation?.attachment && html`<div class="line"><span /><${Attachment} of=${turn.explanation.attachment} path=${path} /></div>`}
      ${explainable && html`<div class="verdict">
        <div class="row grow"><${Verdict} of=${turn} /></div>
        <${Flag} path=${`${path}/turns/${turn.number}/flag`} flagged=${flagged} />
        <${Button} small kind="quiet" icon=${explained ? "up" : "down"} label="Explain" aria-expanded=${explained} onClick=${() => setExplained(!explained)} />
      </div>`}
      ${explainable && explained && html`<${Why} of=${turn} />`}
    </div>
  </div>`;
}

/** @param {{of: TurnRecord}} props @returns {View} */
function Verdict({ of: { understood, intent, explanation, timings, ...turn } }) {
  const delay = Math.max(timings.first_packet, timings.dialog);
  return html`
    ${understood && understood !== "fallback" && html`<${Badge} tone=${understood === "matched" && "good"}>${intent} · ${percent(explanation?.confidence ?? 0)}<//>`}
    ${understood && understood !== "matched" && html`<${Label} of=${reasons} id=${understood} />`}
    ${explanation?.tools?.map((run) => html`<${Badge} tone=${run.error && "bad"}>${run.name}()<//>`)}
    ${turn.error && html`<${Badge} tone="bad">Error<//>`}
    ${turn.handover && html`<${Label} of=${reasons} id="handover" />`}
    ${turn.interrupted && html`<${Badge}>Interrupted<//>`}
    ${turn.vote !== 0 && html`<${Badge} tone=${turn.vote > 0 ? "good" : "bad"}>${turn.vote > 0 ? "Upvote" : "Downvote"}<//>`}
    ${delay > 0 && html`<span class="muted delay"><${Icon} name="clock" />${duration(delay)}</span>`}`;
}

/** @param {{path: string, flagged: boolean}} props @returns {View} */
function Flag({ path, flagged }) {
  const [on, setOn] = useState(flagged);
  if (!useCan("edit")) return on && html`<${Label} of=${reasons} id="flagged" />`;
  const toggle = async () => {
    if (await attempt(on ? api.delete(path) : api.put(path), on ? "Took the flag back" : "Flagged for curation")) setOn(!on);
  };
  return html`<${Button} small kind="quiet" icon="flag" label="Flag for curation" aria-pressed=${on} onClick=${toggle} />`;
}

/** @param {{title: string, broad?: boolean, children?: View}} props @returns {View} */
const Part = ({ title, broad, children }) => html`<section class="stack tight ${broad ? "broad" : ""}"><h3>${title}</h3>${children}</section>`;

/** @param {{of: TurnRecord}} props @returns {View} */
function Why({ of: turn }) {
  const { scores = [], entities, slots, tools = [], sources = [], usage, ...rest } = turn.explanation ?? {};
  const found = (entities ?? []).map(({ type, text, value }) => [type, text === value ? value : `${value} (“${text}”)`]);
  const filled = Object.entries(slots ?? {});
  return html`<div class="why">
    <${Part} title="Latency" broad><${Waterfall} of=${turn.timings} /><//>
    ${scores.length > 0 && html`<${Part} title="Intent scores">
      <${Bars} most=${1} rows=${scores.map(({ intent, confidence }) => ({ label: intent, value: confidence, text: percent(confidence) }))} /><//>`}
    <${Part} title="Decision"><${Facts} of=${[
      ["Rule", rest.rule?.replaceAll("_", " ")], ["Response", rest.responses?.join(", ")], ["Path", rest.path], ["Language", rest.language],
      ["Fault", rest.fault ?? rest.degraded],
      ["Tokens", usage && `${usage.input} in (${usage.cached} cached), ${usage.output} out`], ["Cost", turn.cost > 0 && money(turn.cost)],
    ]} /><//>
    ${found.length > 0 && html`<${Part} title="Entities"><${Facts} of=${found} /><//>`}
    ${filled.length > 0 && html`<${Part} title="Slots"><${Facts} of=${filled} /><//>`}
    ${sources.length > 0 && html`<${Part} title="Knowledge sources">${sources.map((source) => html`<div><${Icon} name="file" /> ${source}</div>`)}<//>`}
    ${tools.map((run) => html`<${Part} title=${`Tool ${run.name} · ${duration(run.took / 1e6)}`} broad><${Facts} of=${[
      ["Input", data(run.input)], ["Output", data(run.output)], ["Error", run.error && html`<span class="error">${run.error}</span>`],
    ]} /><//>`)}
  </div>`;
}

/** Shown as it was stored, since parsing would round long numbers. @param {string} [json] @returns {View} */
const data = (json) => json && json !== "{}" && html`<pre>${json}</pre>`;

/** @param {{of: Timings}} props @returns {View} */
function Waterfall({ of: t }) {
  // The dialog starts when the turn is taken or, if the total leaves no room for that, on the words as they settled.
  const room = Math.max(0, t.first_packet - t.dialog - t.synthesis);
  const start = room >= t.end_of_turn ? t.end_of_turn : Math.min(room, t.recognition);
  const spoken = t.first_packet > 0;
  const stages = [
    { name: "Recognition", from: 0, ms: t.recognition, shown: t.end_of_turn > 0 },
    { name: "End of turn", from: 0, ms: t.end_of_turn, shown: t.end_of_turn > 0 },
    { name: "Dialog", from: start, ms: t.dialog, shown: true },
    { name: "Synthesis", from: start + t.dialog, ms: t.synthesis, shown: spoken },
    { name: "First audio", from: 0, ms: t.first_packet, shown: spoken },
  ].filter(({ shown }) => shown);
  const total = Math.max(1, ...stages.map(({ from, ms }) => from + ms));
  return html`<div class="waterfall">${stages.map(({ name, from, ms }) => html`
    <span class="muted">${name}</span>
    <span class="track"><i class=${name === "First audio" ? "total" : ""} style=${{ "--from": from / total, "--share": ms / total }} /></span>
    <span>${ms === 0 ? "<1 ms" : duration(ms)}</span>`)}
  </div>`;
}
