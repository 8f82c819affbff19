import { api, attempt, Badge, Button, confirm, count, Dialog, Empty, FileButton, go, html, link, Loaded, Notice, queryString, Table, Tabs, toast, useCan, useLoad, useState } from "../../ui.js";
import { Callers } from "./callers.js";
import { CaseDialog, expectations, FromConversation } from "./case.js";
import { Run, Runs } from "./runs.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {import("../card.js").Agent} Agent */
/** @typedef {Record<string, string>} Case */
/** @typedef {{revision: number, cases: Case[]}} Suite */

const pageSize = 200;

/** Where a conversation loses its first case, the next one begins it. @param {Case[]} cases @param {Set<number>} removed @returns {Case[]} */
function without(cases, removed) {
  let begun = false;
  return cases.flatMap((row, i) => {
    const continues = begun && Boolean(row.reset_context);
    begun = continues || !removed.has(i);
    return removed.has(i) ? [] : { ...row, reset_context: continues ? "no" : "" };
  });
}

/**
 * Finds the cases that a page shows among those that someone else may have changed since.
 * @param {Case[]} latest @param {Case[]} shown
 * @returns {(i: number) => number} The place of one, or the end if it is no longer there as it was.
 */
function placesIn(latest, shown) {
  /** @type {Map<string, number[]>} */
  const places = Map.groupBy(latest.keys(), (i) => JSON.stringify(latest[i]));
  const found = shown.map((row) => places.get(JSON.stringify(row))?.shift());
  return (i) => found[i] ?? latest.length;
}

/** @param {{agent: Agent, place: import("../../ui.js").Place, save: () => Promise<unknown>}} props @returns {View} */
export function Tests({ agent, place, save }) {
  const [, view = "cases", run] = place.path;
  const suite = useLoad(() => api.get(`/agents/${agent.id}/cases`), [view]);
  const tabs = [{ id: "cases", title: "Cases" }, { id: "callers", title: "Callers" }, { id: "runs", title: "Runs" }].map((tab) => ({ ...tab, href: link(["agents", agent.id, "tests", tab.id]) }));
  return html`<div class="segments"><${Tabs} tabs=${tabs} current=${view} /></div>
    ${view === "runs" && (run ? html`<${Run} key=${run} agent=${agent.id} id=${run} />` : html`<${Runs} agent=${agent.id} />`)}
    ${view === "callers" && html`<${Callers} agent=${agent} save=${save} />`}
    ${view === "cases" && html`<${Loaded} of=${suite}>${(/** @type {Suite} */ data) =>
      html`<${Cases} agent=${agent} suite=${data} reload=${suite.reload} save=${save} conversation=${place.query.get("conversation")} />`}<//>`}`;
}

/** @param {{agent: Agent, suite: Suite, reload: () => void, save: () => Promise<unknown>, conversation: string | null}} props @returns {View} */
function Cases({ agent, suite, reload, save, conversation }) {
  const path = `/agents/${agent.id}`;
  const mayEdit = useCan("edit");
  const { cases } = suite;
  const [selected, select] = useState(/** @type {Set<number>} */ (new Set()));
  const [open, setOpen] = useState(-1); // Infinity for a new case
  const [shown, setShown] = useState(pageSize);
  const [refusal, setRefusal] = useState("");
  const [warning, warn] = useState("");
  const [starting, setStarting] = useState(false);
  /** Applies a change to the cases as they are now. @param {(latest: Case[], placeOf: (i: number) => number) => Case[]} change @returns {Promise<void>} */
  const store = async (change) => {
    /** @type {Suite} */
    const latest = await api.get(`${path}/cases`);
    await api.put(`${path}/cases`, { revision: latest.revision, cases: change(latest.cases, placesIn(latest.cases, cases)) });
    reload();
  };
  const bring = (/** @type {File} */ file) => api.post(`${path}/cases.csv${queryString({ name: file.name })}`, file)
    .then(({ added, skipped }) => {
      toast(`Added ${count(added, "case")}${skipped ? `, and left out ${skipped} that you had already` : ""}`);
      setRefusal("");
      reload();
    }, (error) => setRefusal(error.message));
  const remove = async () => {
    if (!(await confirm(`Delete ${count(selected.size, "case")}?`, "Earlier runs keep their results."))) return;
    if (await attempt(store((latest, placeOf) => without(latest, new Set([...selected].map(placeOf)))), "Deleted")) select(new Set());
  };
  const start = (/** @type {string} */ actions) => api.post(`${path}/runs`, { cases: [...selected], actions })
    .then(({ id }) => go(["agents", agent.id, "tests", "runs", id]), (error) => (error.status === 409 ? warn(error.message) : Promise.reject(error)));
  const run = async (/** @type {"ask" | "send" | "mock"} */ actions) => {
    warn("");
    setStarting(true);
    await attempt(save().then(() => start(actions)));
    setStarting(false);
  };
  const toggle = (/** @type {number} */ i) => select(new Set(selected.has(i) ? [...selected].filter((other) => other !== i) : [...selected, i]));
  /** @type {import("../../ui/layout.js").Column<number>[]} */
  const columns = [
    { class: "actions", cell: (i) => html`<input type="checkbox" aria-label="Select case ${i + 1}" checked=${selected.has(i)} onChange=${() => toggle(i)} />`,
      title: html`<input type="checkbox" aria-label="Select all" checked=${selected.size === cases.length} onChange=${() => select(new Set(selected.size < cases.length ? cases.keys() : []))} />` },
    { title: "Message", cell: (i) => html`${cases[i].reset_context && html`<span class="muted" title="It goes on with the case before">↳ </span>`}${cases[i].message ?? (cases[i].input === "review" ? "(the whole conversation)" : "(silence)")}
      <span class="hint">${cases[i].name}</span>` },
    { title: "Expects", cell: (i) => html`<div class="row">${expectations(cases[i]).map((text) => html`<${Badge}>${text}<//>`)}</div>` },
  ];
  return html`
    <div class="row">
      <span class="muted grow">${count(cases.length, "case")}</span>
      ${cases.length > 0 && html`<${Button} icon="download" href="/v1${path}/cases.csv" download="${agent.id}-cases.csv">Export<//>`}
      ${mayEdit && html`
        ${selected.size > 0 && html`<${Button} icon="trash" onClick=${remove}>Delete<//>`}
        <${FileButton} accept=".csv,.tsv,.txt" onFiles=${(/** @type {File[]} */ [file]) => bring(file)}>Import CSV<//>
        <${Button} icon="plus" onClick=${() => setOpen(Infinity)}>New case<//>
        <${Button} kind="primary" icon="play" disabled=${starting || cases.length === 0} onClick=${() => run("ask")}>Run ${selected.size || "all"}<//>`}
    </div>
    ${warning && html`<${Dialog} title="Send real requests?" onClose=${() => warn("")}>
      <p>${warning}</p>
      <p class="muted">They have the header Trunkline-Test. With mocks nothing is sent: those under Callers answer, and an action that has none fails.</p>
      <footer class="row end">
        <${Button} onClick=${() => warn("")}>Cancel<//><${Button} onClick=${() => run("mock")}>Use mocks<//><${Button} kind="danger" onClick=${() => run("send")}>Send them<//>
      </footer>
    <//>`}
    ${refusal && html`<${Notice} tone="bad">${refusal}<//>`}
    <${Table} columns=${columns.slice(mayEdit ? 0 : 1)} rows=${[...cases.keys()].slice(0, shown)} onOpen=${mayEdit ? setOpen : undefined}
      empty=${html`<${Empty} icon="flask" title="No test cases yet">A case sends a message and checks the answer. Write one, import a spreadsheet, or make one from a conversation.<//>`} />
    ${cases.length > shown && html`<${Button} onClick=${() => setShown(shown + pageSize)}>Show more<//>`}
    ${open >= 0 && html`<${CaseDialog} agent=${agent} index=${Math.min(open, cases.length)} value=${cases[open]} onClose=${() => setOpen(-1)}
      onSave=${(/** @type {Case} */ next) => store((latest, placeOf) => latest.toSpliced(placeOf(open), 1, next))} />`}
    ${conversation && mayEdit && html`<${FromConversation} id=${conversation} agent=${agent} onSave=${(/** @type {Case[]} */ more) => store((latest) => [...latest, ...more])}
      onClose=${() => go(["agents", agent.id, "tests"])} />`}`;
}
