import { api, Card, Empty, go, html, Input, link, Loaded, percent, Select, Tabs, useLoad } from "../ui.js";
import { Satisfaction, Versions } from "./breakdowns.js";
import { Chart } from "./chart.js";
import { Funnels } from "./funnels.js";
import { behind, Change, headlines, listOf, whole } from "./measures.js";
import { Bars, duration, money, Page, Source } from "./parts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./parts.js").Scope} Scope */
/** @typedef {import("./measures.js").Totals} Totals */
/** @typedef {import("./measures.js").Range} Range */
/** @typedef {import("./measures.js").Filter} Filter */
/** @typedef {{label: string, times: number}} Rank */
/**
 * @typedef {object} Report
 * @property {Totals} total
 * @property {(Totals & {start: string})[]} periods
 * @property {{from: string, to: string, total: Totals}} previous
 * @property {Rank[]} intents
 * @property {Rank[]} responses
 * @property {Rank[]} delays
 * @property {Rank[]} training
 * @property {Record<string, Rank[]>} variables
 */
/** @typedef {import("./measures.js").Measure} Measure */

const ranges = [["1", "Today"], ["7", "Last 7 days"], ["30", "Last 30 days"], ["90", "Last 90 days"], ["365", "Last 365 days"], ["custom", "Choose days"]];
const granularities = [["hour", "By hour"], ["day", "By day"], ["week", "By week"], ["month", "By month"]];
const timeSteps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4, 3e4, 6e4, 12e4, 3e5, 6e5, 18e5, 36e5, 216e5, 864e5];
const moneySteps = [1e-4, 1e-3, 0.01, 0.1, 1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [power, 2 * power, 5 * power]);

const tabs = [["", "Overview"], ["funnels", "Funnels"], ["satisfaction", "Satisfaction"], ["versions", "Versions"]];
const anonymous = (/** @type {Totals} */ t) => t.conversations - t.new_callers - t.returning_callers;

/** @param {import("../ui.js").Place} place @returns {View} */
export default function Analytics({ path, query }) {
  const scope = useLoad(() => api.get("/analytics/scope"), []);
  return html`<${Page} title="Analytics" about=${scope.data && `Conversations that have ended, without tests. Days and hours are in ${scope.data.time_zone}.`}>
    <${Loaded} of=${scope}>${(/** @type {Scope} */ known) => html`<${Filtered} scope=${known} tab=${path[0] ?? ""} place=${Object.fromEntries(query)} />`}<//>
  <//>`;
}

/** @param {{scope: Scope, tab: string, place: Filter}} props @returns {View} */
function Filtered({ scope, tab, place }) {
  const { agent = "", channel = "", days = "30", granularity = { 1: "hour", 365: "week" }[days] ?? "day" } = place;
  const start = new Date(Date.parse(scope.today) - ((Number(days) || 30) - 1) * 864e5).toISOString().slice(0, 10);
  const { from = start, to = scope.today } = place;
  const change = (/** @type {Record<string, string>} */ changes) => go(["analytics", tab].filter(Boolean), { ...place, ...changes });
  const field = (/** @type {string} */ name, /** @type {string} */ value) => ({ value, onChange: (/** @type {string} */ next) => change({ [name]: next }) });
  const setDays = (/** @type {string} */ days) => change(days === "custom" ? { days, from, to } : { days, from: "", to: "", granularity: "" });
  const titled = (/** @type {string[]} */ [id, title]) => ({ id, title, href: link(["analytics", id].filter(Boolean), place) });
  return html`<${Tabs} current=${tab} tabs=${tabs.map(titled)} />
    <div class="filters">
      <${Source} scope=${scope} place=${place} change=${change} />
      <${Select} aria-label="Range" options=${ranges} value=${days} onChange=${setDays} />
      ${!tab && html`<${Select} aria-label="Granularity" options=${granularities.filter(([id]) => id !== "hour" || id === granularity || Date.parse(to) - Date.parse(from) < 31 * 864e5)}
        ...${field("granularity", granularity)} />`}
      ${days === "custom" && html`<div class="dates">
        <${Input} type="date" aria-label="From" ...${field("from", from)} /><span class="muted">to</span><${Input} type="date" aria-label="To" ...${field("to", to)} /></div>`}
    </div>
    <${Tab} key=${tab} id=${tab} range=${{ agent, channel, from, to }} granularity=${granularity} agents=${scope.agents} />`;
}

/** @param {{id: string, range: Range, granularity: string, agents: string[]}} props @returns {View} */
function Tab({ id, range, granularity, agents }) {
  if (id === "satisfaction") return html`<${Satisfaction} range=${range} />`;
  if (id !== "funnels" && id !== "versions") return html`<${Overview} range=${range} granularity=${granularity} />`;
  const agent = range.agent || (agents.length === 1 ? agents[0] : "");
  if (!agent) return html`<${Empty} icon="chart" title="Choose an agent">This report is about one agent at a time.<//>`;
  return html`<${id === "funnels" ? Funnels : Versions} range=${{ ...range, agent }} />`;
}

/** @param {{range: Range, granularity: string}} props @returns {View} */
function Overview({ range, granularity }) {
  const load = async () => dated(await api.get("/analytics", { ...range, granularity, compare: "true" }), granularity);
  const report = useLoad(load, [...Object.values(range), granularity]);
  return html`<${Loaded} of=${report}>${(/** @type {ReturnType<typeof dated>} */ data) => data.total.conversations + data.total.curation_opened + data.total.curation_resolved === 0
    ? html`<${Empty} icon="chart" title="No conversations in this range">A conversation is counted a moment after it ends. Previews and tests are left out.<//>
        ${data.training.length > 0 && html`<${Training} of=${data.training} />`}`
    : html`<${Headlines} report=${data} range=${range} /><div class="charts"><${Charts} report=${data} range=${range} /><${Rankings} report=${data} range=${range} /></div>`}
  <//>`;
}

/** Names a report's periods. They are already in its zone, so they are read and written as if in UTC. @param {Report} report @param {string} granularity */
function dated(report, granularity) {
  const hourly = granularity === "hour";
  const write = (/** @type {string} */ start, /** @type {Intl.DateTimeFormatOptions} */ form) =>
    new Date(start + (hourly ? ":00Z" : "")).toLocaleString(undefined, { ...form, timeZone: "UTC" });
  const names = report.periods.map(({ start }) => {
    if (granularity === "month") return { short: write(start, { month: "short", year: "numeric" }), long: write(start, { month: "long", year: "numeric" }) };
    const timed = hourly && (report.periods.length === 24 || !start.endsWith("T00"));
    return {
      short: write(start, timed ? { timeStyle: "short" } : { month: "short", day: "numeric" }),
      long: (granularity === "week" ? "Week from " : "") + write(start, { dateStyle: "full", timeStyle: hourly ? "short" : undefined }),
    };
  });
  return { ...report, names };
}

/** @param {{report: Report, range: Range}} props @returns {View} */
function Headlines({ report: { total, previous }, range }) {
  const days = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" }).formatRange(new Date(previous.from), new Date(previous.to));
  return html`<div class="stack tight">
    <div class="headlines">${Object.values(headlines).map((headline) => {
      const value = headline.measure(total);
      return html`<a class="card" href=${listOf(range, headline.filter)}><span class="muted">${headline.title}</span>
        <strong>${value === null ? "–" : headline.format(value)}</strong><${Change} of=${headline} now=${total} before=${previous.total} /></a>`;
    })}</div>
    <p class="hint">${previous.total.conversations > 0 && `Changes are against ${days}. `}Click any figure to see its conversations.</p>
  </div>`;
}

/** @param {Report["periods"]} periods @param {number} at @param {Range} range @returns {Range} The days or the hour of one of the periods. */
function rangeOf(periods, at, range) {
  const [from, next] = [periods[at].start, periods[at + 1]?.start];
  if (from.includes("T")) return { ...range, from, to: from };
  return { ...range, from, to: next ? new Date(Date.parse(next) - 864e5).toISOString().slice(0, 10) : range.to };
}

/** @typedef {[label: string, colour: string, measure: Measure, filter: Filter | string]} Line The filter may be an address. */

/** @param {{report: ReturnType<typeof dated>, range: Range}} props @returns {View} */
function Charts({ report, range }) {
  /** @param {string} title @param {string} about @param {Line[]} lines @param {object} [options] */
  const chart = (title, about, lines, options) => html`<${Chart} title=${title} about=${about} periods=${report.names} format=${whole} none="None in this range." ...${options}
    series=${lines.map(([label, colour, measure, filter]) => ({
      label, colour, values: report.periods.map(measure), total: measure(report.total),
      link: (/** @type {number | null} */ at) => (typeof filter === "string" ? filter : listOf(at === null ? range : rangeOf(report.periods, at, range), filter)),
    }))} />`;
  /** @type {(label: string, colour: string, field: string, filter?: Filter | string) => Line} */
  const sum = (label, colour, field, filter = behind(field, `With ${field.replace("_", " ")}`)) => [label, colour, (t) => t[field], filter];
  /** @type {(label: string, colour: string, outcome: string) => Line} */
  const ended = (label, colour, outcome) => sum(label, colour, outcome, { outcome });
  /** @type {(label: string, colour: string, name: string) => Line} */
  const headline = (label, colour, name) => [label, colour, headlines[name].measure, headlines[name].filter];
  const times = { lines: true, format: duration, steps: timeSteps };
  return [
    chart("Conversations", "By outcome.", [ended("Handled", "teal", "handled"), ended("Escalated", "blue", "escalated"), ended("Abandoned", "amber", "abandoned"), ended("Errored", "red", "errored")]),
    chart("Containment and handovers", "The share that agents handled alone, and the share that needed a person.",
      [headline("Contained", "teal", "containment"), headline("Handed over", "blue", "handovers")], { lines: true, format: percent, steps: [0.25], most: 1 }),
    chart("Messages", "By who sent them.", [sum("Callers", "grey", "caller_messages"), sum("Agents", "teal", "agent_messages"), sum("Operators", "blue", "operator_messages")]),
    chart("Callers", "Whether each conversation's caller had been in touch before.",
      [sum("New", "teal", "new_callers"), sum("Returning", "blue", "returning_callers"), ["Anonymous", "grey", anonymous, behind("anonymous_callers", "With anonymous callers")]]),
    chart("Understanding", "How scripted agents took each message.",
      [sum("Matched", "teal", "matched", behind("matched", "With a match")), sum("Partial", "amber", "partial", behind("partial", "With a partial match")), sum("Fallback", "red", "fallbacks")]),
    chart("Curation", "Issues that arose, and those dealt with.", [
      sum("Opened", "amber", "curation_opened", link(["curation", range.agent])), sum("Resolved", "teal", "curation_resolved", link(["curation", range.agent, "resolved"])),
    ], { lines: true }),
    chart("Reply delay", "From the end of a message to the start of its answer.", [headline("Average", "teal", "delay")], times),
    chart("Queue wait", "Of the callers who waited for an operator.", [headline("Average", "blue", "wait")], { ...times, none: "Nobody waited in a queue." }),
    chart("Cost", "Of language models, at the prices in the deployment file.", [headline("Total", "teal", "cost")], { format: money, steps: moneySteps, none: "Nothing was spent." }),
  ];
}

/** @param {{title: string, about: string, ranks: (Rank & {href?: string})[], none?: string}} props @returns {View} */
const Ranking = ({ title, about, ranks, none = "None in this range." }) => html`<${Card} title=${title} about=${about}>
  ${ranks.length ? html`<${Bars} rows=${ranks.map(({ label, times, href }) => ({ label, href, value: times, text: whole(times) }))} />` : html`<p class="blank muted">${none}</p>`}
<//>`;

/** @param {{of: Rank[]}} props @returns {View} */
const Training = ({ of }) => html`<${Ranking} title="Training data" about="Utterances of each intent, as published." ranks=${of} none="Choose a scripted agent to see this." />`;

/** @param {{report: Report, range: Range}} props @returns {View} */
function Rankings({ report: { delays, intents, responses, training, variables }, range }) {
  /** @param {Rank[]} ranks @param {string} subject @param {string} title */
  const linked = (ranks, subject, title) => ranks.map((rank) => ({ ...rank, href: listOf(range, behind(`${subject}:${rank.label}`, `${title}: ${rank.label}`)) }));
  const classes = delays.map(({ label: least, times }, i) => {
    const label = i + 1 < delays.length ? `${i ? `${duration(Number(least))} to` : "Under"} ${duration(Number(delays[i + 1].label))}` : `${duration(Number(least))} or more`;
    return { label, times, href: listOf(range, behind(`delay:${least}`, `Reply delay: ${label}`)) };
  });
  return html`
    <${Ranking} title="Replies by delay" about="How many took how long." ranks=${classes.slice(0, classes.findLastIndex(({ times }) => times > 0) + 1)} />
    <${Ranking} title="Top intents" about="By the turns that they decided." ranks=${linked(intents, "intent", "Intent")} />
    <${Ranking} title="Top responses" about="By the times that they were given." ranks=${linked(responses, "response", "Response")} />
    <${Training} of=${training} />
    ${Object.entries(variables).map(([name, ranks]) => html`
      <${Ranking} title=${name} about="Conversations by this reportable variable." ranks=${linked(ranks, `variable:${name}`, name)} />`)}`;
}
