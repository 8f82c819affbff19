import { Badge, html, Page as Plain, Select } from "../ui.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{agents: string[], channels: string[], time_zone: string, today: string, retention: {conversation_days: number, recording_days: number}}} Scope */
/**
 * @typedef {object} Summary A conversation, without what was said.
 * @property {string} id
 * @property {string} agent
 * @property {string} channel
 * @property {string} caller
 * @property {string} called
 * @property {string} started
 * @property {string} [ended]
 * @property {string} outcome
 * @property {string} reason
 * @property {boolean} test
 * @property {boolean} handover
 * @property {boolean} error
 * @property {boolean} downvote
 * @property {string} queue
 * @property {number} queue_wait_ms
 * @property {string} operator
 * @property {string} wrap_up
 * @property {string} version
 * @property {number} rating
 * @property {number} turn_count
 * @property {number} cost
 * @property {string} [call_id]
 * @property {string} [trunk]
 * @property {{codec: string, received: number, lost: number, jitter_ms: number, mos: number}} [quality]
 * @property {{to: string, outcome: string}[]} [transfers]
 */
/** @typedef {Record<string, [title: string, tone?: string]>} Labels */

/** @type {Labels} */
export const outcomes = {
  handled: ["Handled", "good"], escalated: ["Escalated", "info"], abandoned: ["Abandoned", "warn"], errored: ["Errored", "bad"], in_progress: ["In progress"],
  machine: ["Machine"],
};

/** @type {Labels} */
export const reasons = {
  fallback: ["Fallback", "bad"], partial: ["Partial match", "warn"], unsure: ["Low confidence", "warn"],
  downvote: ["Downvote", "bad"], handover: ["Handover", "info"], flagged: ["Flagged", "info"], scorecard: ["Failed check", "bad"],
};

/** @type {Record<string, string>} */
const channels = {
  sip: "Phone", rtc: "Browser call", twilio: "Twilio", audiohook: "Genesys", web: "Web chat", sms: "SMS", whatsapp: "WhatsApp",
  messenger: "Messenger", rcs: "RCS", apple: "Apple Messages", email: "Email", letter: "Letter", callback: "Callback", outbound: "Outbound call", voice: "Voice",
};

/** @param {string} channel @returns {string} */
export const channelName = (channel) => channels[channel] ?? channel;

/** @param {string} channel @returns {string} An icon's name. */
export const channelIcon = (channel) => (["sip", "rtc", "twilio", "audiohook", "callback", "outbound"].includes(channel) ? "phone" : "chat");

/** @param {string[]} known @param {string} chosen @returns {string[]} With what the address has chosen, even if nothing is known of it. */
const including = (known, chosen) => (!chosen || known.includes(chosen) ? known : [...known, chosen]);

/**
 * The filters for an agent and a channel.
 * @param {{scope?: Scope, place: Record<string, string>, change: (changes: Record<string, string>) => void}} props
 * @returns {View}
 */
export const Source = ({ scope, place: { agent = "", channel = "" }, change }) => html`
  <${Select} aria-label="Agent" value=${agent} onChange=${(/** @type {string} */ agent) => change({ agent })}
    options=${[["", "All agents"], ...including(scope?.agents ?? [], agent)]} />
  <${Select} aria-label="Channel" value=${channel} onChange=${(/** @type {string} */ channel) => change({ channel })}
    options=${[["", "All channels"], ...including(scope?.channels ?? [], channel).map((id) => [id, channelName(id)])]} />`;

/** A page to which insight.css applies. @param {Parameters<typeof Plain>[0]} props @returns {View} */
export const Page = (props) => html`<div class="insight"><${Plain} ...${props} /></div>`;

/** @param {{of: Labels, id: string}} props @returns {View} */
export const Label = ({ of, id }) => html`<${Badge} tone=${of[id]?.[1]}>${of[id]?.[0] ?? id}<//>`;

/** The outcome and marks of a conversation. @param {{of: Summary}} props @returns {View} */
export const Marks = ({ of }) => html`<span class="marks">
  <${Label} of=${outcomes} id=${of.outcome} />
  ${of.handover && of.outcome !== "escalated" && html`<${Badge}>Handover<//>`}
  ${of.error && of.outcome !== "errored" && html`<${Badge} tone="bad">Error<//>`}
  ${of.downvote && html`<${Badge} tone="bad">Downvote<//>`}
  ${of.wrap_up && html`<${Badge} tone="info">${of.wrap_up}<//>`}
  ${of.rating > 0 && html`<${Badge} tone=${of.rating >= 4 ? "good" : "warn"}>Rated ${of.rating}<//>`}
  ${of.test && html`<${Badge}>Test<//>`}
</span>`;

/** @param {number} ms @returns {string} Such as "640 ms", "1.2 s" or "3 min 5 s". */
export function duration(ms) {
  const seconds = Math.round(ms / 1000);
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 10_000) return `${Number((ms / 1000).toFixed(1))} s`;
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min${seconds % 60 ? ` ${seconds % 60} s` : ""}`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`;
}

/** @param {string} time @param {Scope | undefined} scope @returns {string} The time in the zone of the analytics, or nothing until that is known. */
export const whenIn = (time, scope) => (scope ? new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short", timeZone: scope.time_zone }) : "");

/** @param {Summary} conversation @returns {string} */
export const lengthOf = ({ started, ended }) => (ended ? duration(Date.parse(ended) - Date.parse(started)) : "–");

/** A cost has no sign, since it is in whatever currency the model's prices were given. @param {number} cost @returns {string} */
export const money = (cost) => cost.toLocaleString(undefined, cost > 0 && cost < 0.1 ? { maximumSignificantDigits: 2 } : { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** Names with their values. Those without a value are left out. @param {{of: [View, View][]}} props @returns {View} */
export const Facts = ({ of }) => html`<dl class="facts">${of.filter(([, value]) => value).map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;

/** @param {{rows: {label: string, value: number, text: string, href?: string}[], most?: number}} props @returns {View} */
export function Bars({ rows, most = Math.max(...rows.map(({ value }) => value), 1) }) {
  return html`<ul class="bars">${rows.map(({ label, value, text, href }) => html`
    <li style=${{ "--share": value / most }}><${href ? "a" : "span"} href=${href} title=${label}>${label}<//><span>${text}</span></li>`)}</ul>`;
}
