import { api, attempt, Badge, Button, Card, Check, Empty, go, html, Loaded, Table, useCan, useEffect, useLoad, useState, when } from "../../ui.js";
import { Explanation } from "../explanation.js";
import { Played, Walked } from "./simulation.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {{line: number, message: string, status: string, problems?: string[], response: string, explanation: any}} Result */
/** @typedef {{id: string, kind?: "scenarios" | "walk", undecided?: number, status: string, started: string, by: string, of: string, settings: object, total: number, passed: number, partial: number, failed: number, results?: Result[]}} TestRun */

const pollMs = 500;
const mostShown = 500;
/** @type {Record<string, string>} */
const tones = { passed: "good", partial: "warn", failed: "bad", running: "info", aborted: "warn" };

/** @param {{run: TestRun}} props @returns {View} */
const Totals = ({ run }) => html`<div class="row">
  ${run.status !== "finished" && html`<${Badge} tone=${tones[run.status]}>${run.status}<//>`}
  ${/** @type {const} */ (["passed", "partial", "failed"]).map((status) => run[status] > 0 && html`<${Badge} tone=${tones[status]}>${run[status]} ${status}<//>`)}
  ${run.undecided && html`<${Badge} tone="warn">${run.undecided} ${run.kind === "walk" ? "unchecked" : "broke off"}<//>`}
</div>`;

/** @param {TestRun} run @returns {string} */
const titleOf = ({ kind, of }) => `${kind ? { scenarios: "Simulation", walk: "Walk" }[kind] : "Run"} of ${of}`;

/** @type {import("../../ui/layout.js").Column<TestRun>[]} */
const runColumns = [
  { title: "Started", cell: (run) => html`${when(run.started)}<div class="muted">${run.by}</div>` },
  { title: "Run", cell: titleOf },
  { title: "Result", cell: (run) => html`<${Totals} run=${run} />` },
];

/** @param {{agent: string}} props @returns {View} */
export function Runs({ agent }) {
  const runs = useLoad(() => api.get(`/agents/${agent}/runs`), []);
  return html`<${Loaded} of=${runs}>${(/** @type {TestRun[]} */ rows) => html`<${Table} columns=${runColumns} rows=${rows}
    onOpen=${(/** @type {TestRun} */ run) => go(["agents", agent, "tests", "runs", run.id])}
    empty=${html`<${Empty} icon="flask" title="No runs yet">Each run is kept here, with the engine's settings at the time.<//>`} />`}<//>`;
}

/** @type {import("../../ui/layout.js").Column<Result>[]} */
const resultColumns = [
  { title: "Result", class: "actions", cell: ({ status }) => html`<${Badge} tone=${tones[status]}>${status}<//>` },
  { title: "Message and answer", cell: (result) => html`<strong>${result.message}</strong><div class="muted">${result.response}</div>
    ${result.problems?.map((problem) => html`<span class="error">${problem}</span>`)}<${Explanation} of=${result.explanation} />` },
];

/** @param {{agent: string, id: string}} props @returns {View} */
export function Run({ agent, id }) {
  const path = `/agents/${agent}/runs/${encodeURIComponent(id)}`;
  const loaded = useLoad(() => api.get(path), []);
  const mayEdit = useCan("edit");
  const [failures, setFailures] = useState(false);
  const [pollsLeft, setPollsLeft] = useState(0); // for an aborted run's results
  useEffect(() => {
    if (!loaded.data || loaded.data.results || (loaded.data.status !== "running" && pollsLeft === 0)) return;
    const timer = setTimeout(() => {
      setPollsLeft(loaded.data.status === "running" ? 10 : pollsLeft - 1);
      loaded.reload();
    }, pollMs);
    return () => clearTimeout(timer);
  }, [loaded.data]);
  return html`<${Loaded} of=${loaded}>${(/** @type {TestRun} */ run) => {
    const results = (run.results ?? []).filter(({ status }) => !failures || status !== "passed");
    const abort = run.status === "running" && mayEdit && html`<${Button} onClick=${() => attempt(api.post(`${path}/abort`))}>Abort<//>`;
    return html`<${Card} title=${titleOf(run)} about="${when(run.started)} · ${run.by}" actions=${html`<${Totals} run=${run} />${abort}`}>
        ${run.status === "running" && html`<progress aria-label="Progress" max=${run.total} value=${run.passed + run.partial + run.failed + (run.undecided ?? 0)} />`}
        <details class="explanation"><summary>Engine settings</summary>
          <dl>${Object.entries(run.settings).map(([name, value]) => html`<dt>${name}</dt><dd>${value === "" || value === null ? "default" : JSON.stringify(value)}</dd>`)}</dl>
        </details>
      <//>
      ${run.results && run.kind && html`<${run.kind === "walk" ? Walked : Played} agent=${agent} results=${run.results} />`}
      ${run.results && !run.kind && html`<${Check} label="Hide those that passed" value=${failures} onChange=${setFailures} />
        <${Table} columns=${resultColumns} rows=${results.slice(0, mostShown)} empty=${html`<${Empty} icon="check" title="Nothing to show" />`} />
        ${results.length > mostShown && html`<p class="hint">These are the first ${mostShown}; <a href="/v1${path}" download="results.json">download them all</a>.</p>`}`}`;
  }}<//>`;
}
