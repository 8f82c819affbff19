import { api, Badge, Button, Empty, go, html, link, Loaded, percent, Select, Table, Tabs, useLoad, when } from "../ui.js";
import { Page } from "./parts.js";
import { Decider, results } from "./verdicts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./verdicts.js").Verdict} Verdict */
/** @typedef {{check: string, question?: string, results: Record<string, number>}} Check */
/** @typedef {Record<string, string>} Choice days, and for a list check, result and after. */

const spans = [["1", "Last 24 hours"], ["7", "Last 7 days"], ["30", "Last 30 days"], ["90", "Last 90 days"]];

/** @param {string} agent @returns {string} */
const pathOf = (agent) => `/scorecards/${encodeURIComponent(agent)}`;

/** @param {import("../ui.js").Place} place #/scorecards/bank?days=7&check=Polite&result=fail @returns {View} */
export default function Scorecards({ path: [named], query }) {
  const scope = useLoad(() => api.get("/analytics/scope"), []);
  const agents = scope.data?.agents ?? [];
  const agent = named ?? agents[0];
  /** @type {Choice} */
  const choice = { days: "7", ...Object.fromEntries(query) };
  const { days, check } = choice;
  const actions = agent && html`
    ${!check && html`<${Select} aria-label="Agent" value=${agent} options=${[...new Set([...agents, agent])]} onChange=${(/** @type {string} */ id) => go(["scorecards", id], { days })} />`}
    <${Select} aria-label="Period" value=${days} options=${spans} onChange=${(/** @type {string} */ days) => go(["scorecards", agent], { ...choice, days, after: "" })} />`;
  return html`<${Page} title=${check ?? "Scorecards"} back=${check && link(["scorecards", agent], { days })} actions=${actions}
    about=${check ? `A check of ${agent}.` : "How conversations have done on each of an agent's checks."}>
    <${Loaded} of=${scope}>${() => !agent ? html`<${Empty} icon="check" title="No agent has been published yet" />`
      : html`<${check ? Conversations : Rates} key=${agent} agent=${agent} choice=${choice} />`}<//>
  <//>`;
}

/** @param {{agent: string, choice: Choice}} props @returns {View} */
function Rates({ agent, choice: { days } }) {
  const checks = useLoad(() => api.get(pathOf(agent), { days }), [days]);
  const counted = (/** @type {string} */ result, /** @type {string} */ more = "") => ({
    title: results[result][0], class: `number ${more}`,
    cell: (/** @type {Check} */ { check, results: { [result]: n } }) =>
      (n ? html`<a class="words" href=${link(["scorecards", agent], { days, check, result })}>${n.toLocaleString()}</a>` : html`<span class="muted">0</span>`),
  });
  const columns = [
    { title: "Check", cell: (/** @type {Check} */ c) => html`<strong>${c.check}</strong> ${c.question && html`<${Badge} tone="info">Model<//><div class="muted">${c.question}</div>`}` },
    { title: "Pass rate", cell: passRate },
    counted("pass", "wide"), counted("fail"), counted("not_applicable", "wide"), counted("pending", "wide"), counted("unscored", "wide"),
  ];
  const empty = html`<${Empty} icon="check" title="This agent has no checks">Add some in the Scorecard tab of its editor, or under scorecard in its file, and publish it.<//>`;
  return html`<${Loaded} of=${checks}>${(/** @type {Check[]} */ rows) => html`
    <${Table} columns=${columns} rows=${rows} empty=${empty} onOpen=${(/** @type {Check} */ c) => go(["scorecards", agent], { days, check: c.check })} />`}<//>`;
}

/** @param {Check} check @returns {View} It is rounded down, so that one failure never shows as 100%. */
function passRate({ results: { pass, fail } }) {
  if (pass + fail === 0) return html`<span class="muted">–</span>`;
  const share = Math.floor((100 * pass) / (pass + fail)) / 100;
  return html`<span class="pass-rate" style=${{ "--share": share }}>${percent(share)}</span>`;
}

/** @type {import("../ui/layout.js").Column<Verdict>[]} */
const verdictColumns = [
  { title: "Conversation", cell: (v) => html`<a href=${link(["conversations", v.conversation], { turn: String(v.turn) })}>${when(v.started)}</a>` },
  { title: "Decided by", cell: (v) => (v.by_model ? html`<${Decider} of=${v} />` : html`<span class="muted">A rule</span>`) },
];

/** @param {{agent: string, choice: Choice}} props @returns {View} */
function Conversations({ agent, choice: { days, check, result = "fail", after } }) {
  const page = useLoad(() => api.get(`${pathOf(agent)}/verdicts`, { days, check, result, after }), [days, check, result, after]);
  const to = (/** @type {Choice} */ changes) => link(["scorecards", agent], { days, check, result, ...changes });
  return html`<${Tabs} current=${result} tabs=${Object.entries(results).map(([id, [title]]) => ({ id, title, href: to({ result: id }) }))} />
    <${Loaded} of=${page}>${(/** @type {{verdicts: Verdict[], next?: string}} */ { verdicts, next }) => html`
      <${Table} columns=${verdictColumns} rows=${verdicts} empty=${html`<${Empty} icon="check" title="None in this period" />`}
        onOpen=${(/** @type {Verdict} */ v) => go(["conversations", v.conversation], { turn: String(v.turn) })} />
      <div class="row end">${after && html`<${Button} href=${to({})}>Newest<//>`}${next && html`<${Button} href=${to({ after: next })}>Older<//>`}</div>`}<//>`;
}
