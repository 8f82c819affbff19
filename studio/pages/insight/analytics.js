import { api, Card, Empty, go, html, Input, Loaded, Select, useLoad } from "../ui.js";
import { Chart } from "./chart.js";
import { Bars, duration, money, Page, percent, Source } from "./parts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./parts.js").Scope} Scope */
/** @typedef {Record<string, number>} Totals */
/** @typedef {{label: string, times: number}} Rank */
/**
 * @typedef {object} Report
 * @property {Totals} total
 * @property {(Totals & {start: string})[]} periods
 * @property {Rank[]} intents
 * @property {Rank[]} responses
 * @property {Rank[]} delays
 * @property {Rank[]} training
 * @property {Record<string, Rank[]>} variables
 */
/** @typedef {(totals: Totals) => number | null} Measure */

const ranges = [["1", "Today"], ["7", "Last 7 days"], ["30", "Last 30 days"], ["90", "Last 90 days"], ["365", "Last 365 days"], ["custom", "Choose days"]];
const granularities = [["hour", "By hour"], ["day", "By day"], ["week", "By week"], ["month", "By month"]];
const timeSteps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4, 3e4, 6e4, 12e4, 3e5, 6e5, 18e5, 36e5, 216e5, 864e5];
const moneySteps = [1e-4, 1e-3, 0.01, 0.1, 1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [power, 2 * power, 5 * power]);

const whole = (/** @type {number} */ n) => n.toLocaleString();
const ratio = (/** @type {string} */ part, /** @type {string} */ of) => (/** @type {Totals} */ t) => (t[of] ? t[part] / t[of] : null);
const containment = ratio("contained", "conversations");
const handovers = ratio("handovers", "conversations");
const replyDelay = ratio("reply_ms", "timed_replies");
const queueWait = ratio("queue_wait_ms", "queued");
const cost = (/** @type {Totals} */ t) => t.cost_billionths / 1e9;
const anonymous = (/** @type {Totals} */ t) => t.conversations - t.new_callers - t.returning_callers;

/** @param {import("../ui.js").Place} place @returns {View} */
export default function Analytics({ query }) {
  const scope = useLoad(() => api.get("/analytics/scope"), []);
  return html`<${Page} title="Analytics" about=${scope.data && `Conversations that have ended, without tests. Days and hours are in ${scope.data.time_zone}.`}>
    <${Loaded} of=${scope}>${(/** @type {Scope} */ known) => html`<${Filtered} scope=${known} place=${Object.fromEntries(query)} />`}<//>
  <//>`;
}

/** @param {{scope: Scope, place: Record<string, string>}} props @returns {View} */
function Filtered({ scope, place }) {
  const { agent = "", channel = "", days = "30", granularity = { 1: "hour", 365: "week" }[days] ?? "day" } = place;
  const start = new Date(Date.parse(scope.today) - ((Number(days) || 30) - 1) * 864e5).toISOString().slice(0, 10);
  const { from = start, to = scope.today } = place;
  const report = useLoad(async () => dated(await api.get("/analytics", { agent, channel, from, to, granularity }), granularity), [agent, channel, from, to, granularity]);
  const change = (/** @type {Record<string, string>} */ changes) => go(["analytics"], { ...place, ...changes });
  const field = (/** @type {string} */ name, /** @type {string} */ value) => ({ value, onChange: (/** @type {string} */ next) => change({ [name]: next }) });
  const setDays = (/** @type {string} */ days) => change(days === "custom" ? { days, from, to } : { days, from: "", to: "", granularity: "" });
  return html`<div class="filters">
      <${Source} scope=${scope} place=${place} change=${change} />
      <${Select} aria-label="Range" options=${ranges} value=${days} onChange=${setDays} />
      <${Select} aria-label="Granularity" options=${granularities.filter(([id]) => id !== "hour" || id === granularity || Date.parse(to) - Date.parse(from) < 31 * 864e5)}
        ...${field("granularity", granularity)} />
      ${days === "custom" && html`<div class="dates">
        <${Input} type="date" aria-label="From" ...${field("from", from)} /><span class="muted">to</span><${Input} type="date" aria-label="To" ...${field("to", to)} /></div>`}
    </div>
    <${Loaded} of=${report}>${(/** @type {ReturnType<typeof dated>} */ data) => data.total.conversations + data.total.curation_opened + data.total.curation_resolved === 0
      ? html`<${Empty} icon="chart" title="No conversations in this range">A conversation is counted a moment after it ends. Previews and tests are left out.<//>
          ${data.training.length > 0 && html`<${Training} of=${data.training} />`}`
      : html`<${Headlines} of=${data.total} /><div class="charts"><${Charts} report=${data} /><${Rankings} report=${data} /></div>`}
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

/** @param {{of: Totals}} props @returns {View} */
function Headlines({ of: total }) {
  /** @type {[string, number | null, (value: number) => string][]} */
  const figures = [
    ["Conversations", total.conversations, whole], ["Containment", containment(total), percent], ["Handovers", handovers(total), percent],
    ["Reply delay", replyDelay(total), duration], ["Queue wait", queueWait(total), duration], ["Cost", cost(total), money],
  ];
  return html`<div class="headlines">${figures.map(([title, value, format]) => html`
    <div class="card"><span class="muted">${title}</span><strong>${value === null ? "–" : format(value)}</strong></div>`)}</div>`;
}

/** @param {{report: ReturnType<typeof dated>}} props @returns {View} */
function Charts({ report }) {
  /** @param {string} title @param {string} about @param {[label: string, colour: string, measure: string | Measure][]} series @param {object} [options] */
  const chart = (title, about, series, options) => html`<${Chart} title=${title} about=${about} periods=${report.names} format=${whole} none="None in this range." ...${options}
    series=${series.map(([label, colour, what]) => {
      const measure = typeof what === "string" ? (/** @type {Totals} */ t) => t[what] : what;
      return { label, colour, values: report.periods.map(measure), total: measure(report.total) };
    })} />`;
  const times = { lines: true, format: duration, steps: timeSteps };
  return [
    chart("Conversations", "By outcome.", [["Handled", "teal", "handled"], ["Escalated", "blue", "escalated"], ["Abandoned", "amber", "abandoned"], ["Errored", "red", "errored"]]),
    chart("Containment and handovers", "The share that agents handled alone, and the share that needed a person.",
      [["Contained", "teal", containment], ["Handed over", "blue", handovers]], { lines: true, format: percent, steps: [0.25], most: 1 }),
    chart("Messages", "By who sent them.", [["Callers", "grey", "caller_messages"], ["Agents", "teal", "agent_messages"], ["Operators", "blue", "operator_messages"]]),
    chart("Callers", "Whether each conversation's caller had been in touch before.", [["New", "teal", "new_callers"], ["Returning", "blue", "returning_callers"], ["Anonymous", "grey", anonymous]]),
    chart("Understanding", "How scripted agents took each message.", [["Matched", "teal", "matched"], ["Partial", "amber", "partial"], ["Fallback", "red", "fallbacks"]]),
    chart("Curation", "Issues that arose, and those dealt with.", [["Opened", "amber", "curation_opened"], ["Resolved", "teal", "curation_resolved"]], { lines: true }),
    chart("Reply delay", "From the end of a message to the start of its answer.", [["Average", "teal", replyDelay]], times),
    chart("Queue wait", "Of the callers who waited for an operator.", [["Average", "blue", queueWait]], { ...times, none: "Nobody waited in a queue." }),
    chart("Cost", "Of language models, at the prices in the deployment file.", [["Total", "teal", cost]], { format: money, steps: moneySteps, none: "Nothing was spent." }),
  ];
}

/** @param {{title: string, about: string, ranks: Rank[], none?: string}} props @returns {View} */
const Ranking = ({ title, about, ranks, none = "None in this range." }) => html`<${Card} title=${title} about=${about}>
  ${ranks.length ? html`<${Bars} rows=${ranks.map(({ label, times }) => ({ label, value: times, text: whole(times) }))} />` : html`<p class="blank muted">${none}</p>`}
<//>`;

/** @param {{of: Rank[]}} props @returns {View} */
const Training = ({ of }) => html`<${Ranking} title="Training data" about="Utterances of each intent, as published." ranks=${of} none="Choose a scripted agent to see this." />`;

/** @param {{report: Report}} props @returns {View} */
function Rankings({ report: { delays, intents, responses, training, variables } }) {
  const classes = delays.map(({ label, times }, i) => ({
    times, label: i + 1 < delays.length ? `${i ? `${duration(Number(label))} to` : "Under"} ${duration(Number(delays[i + 1].label))}` : `${duration(Number(label))} or more`,
  }));
  return html`
    <${Ranking} title="Replies by delay" about="How many took how long." ranks=${classes.slice(0, classes.findLastIndex(({ times }) => times > 0) + 1)} />
    <${Ranking} title="Top intents" about="By the turns that they decided." ranks=${intents} />
    <${Ranking} title="Top responses" about="By the times that they were given." ranks=${responses} />
    <${Training} of=${training} />
    ${Object.entries(variables).map(([name, ranks]) => html`<${Ranking} title=${name} about="Conversations by this reportable variable." ranks=${ranks} />`)}`;
}
