// The page of an agent's simulated callers.

import { api, attempt, Badge, Button, confirm, count, Empty, FileButton, go, html, Loaded, Notice, Table, useCan, useLoad, useState, useUser } from "../../ui.js";
import { draftKey, keepUnsaved, unsaved } from "../../ui/unsaved.js";
import { readText } from "../create.js";
import { Yaml } from "../yaml.js";
import { expectationsOf, ScenarioDialog } from "./scenario.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {import("./scenario.js").Scenario} Scenario */
/** @typedef {{revision: number, source: string}} Text */
/** @typedef {Text & {tree?: {scenarios?: Scenario[]}, problems: import("../form/tree.js").Problem[], model: boolean}} ScenarioFile */
/** @typedef {{agent: import("../card.js").Agent, save: () => Promise<unknown>}} Props */

/** @param {Props} props @returns {View} */
export function Callers(props) {
  const loaded = useLoad(() => api.get(`/agents/${props.agent.id}/scenarios`), []);
  return html`<${Loaded} of=${loaded}>${(/** @type {ScenarioFile} */ file) => html`<${Scenarios} ...${props} stored=${file} />`}<//>`;
}

/** Text that has been typed and not saved, which outlasts leaving the page. @param {string} agent @returns {[Text | null, (text: Text | null) => void]} */
function useTyped(agent) {
  const key = draftKey(useUser().id, `${agent}/scenarios`);
  const [typed, setTyped] = useState(/** @type {Text | null} */ (unsaved(sessionStorage, key)));
  return [typed, (text) => {
    if (text) keepUnsaved(sessionStorage, key, text);
    else sessionStorage.removeItem(key);
    setTyped(text);
  }];
}

/** @param {Props & {stored: ScenarioFile}} props @returns {View} */
function Scenarios({ agent, save, stored }) {
  const path = `/agents/${agent.id}`;
  const mayEdit = useCan("edit");
  const [file, setFile] = useState(stored);
  const [typed, type] = useTyped(agent.id);
  const [asText, showText] = useState(false);
  const [open, setOpen] = useState(-1); // Infinity for a new scenario
  const [starting, setStarting] = useState(false);
  const scenarios = file.tree?.scenarios ?? [];
  const textShown = asText || typed !== null || file.problems.length > 0;

  const store = (/** @type {Scenario[]} */ next) =>
    api.put(`${path}/scenarios`, { revision: file.revision, source: file.source, tree: { ...file.tree, scenarios: next } }).then(setFile);
  const storeTyped = async () => {
    if (!typed) return;
    setFile(await api.put(`${path}/scenarios`, typed));
    type(null);
  };
  const setSource = (/** @type {string} */ source) => {
    showText(true);
    type({ revision: typed?.revision ?? file.revision, source });
  };
  const remove = async () => {
    if (await confirm("Delete this scenario?", "Earlier runs keep their results.") && await attempt(store(scenarios.toSpliced(open, 1)), "Deleted")) setOpen(-1);
  };
  const run = async (/** @type {object} */ request) => {
    setStarting(true);
    await attempt(Promise.all([save(), storeTyped()]).then(() => api.post(`${path}/simulations`, request)).then(({ id }) => go(["agents", agent.id, "tests", "runs", id])));
    setStarting(false);
  };

  /** @type {import("../../ui/layout.js").Column<Scenario>[]} */
  const columns = [
    { title: "Caller", cell: ({ name, goal, manner = [] }) => html`<strong>${name ?? goal}</strong><div class="muted">${[name && goal, ...manner].filter(Boolean).join(" · ")}</div>` },
    { title: "At the end", class: "wide", cell: (scenario) => html`<div class="row">${expectationsOf(scenario).map((text) => html`<${Badge}>${text}<//>`)}</div>` },
    { title: "", class: "actions", cell: ({ name, goal }) => mayEdit &&
      html`<${Button} kind="quiet" small icon="play" label="Play ${name ?? goal}" disabled=${starting || !file.model} onClick=${() => run({ scenarios: [name ?? goal] })} />` },
  ];
  return html`
    <div class="row">
      <span class="muted grow">${count(scenarios.length, "scenario")}</span>
      ${!typed && file.problems.length === 0 && html`<${Button} icon=${asText ? "list" : "file"} onClick=${() => showText(!asText)}>${asText ? "List" : "YAML and mocks"}<//>`}
      ${typed && html`<${Button} onClick=${() => type(null)}>Discard<//><${Button} icon="check" onClick=${() => attempt(storeTyped(), "Saved")}>Save<//>`}
      ${mayEdit && html`
        ${!textShown && html`<${Button} icon="plus" onClick=${() => setOpen(Infinity)}>New scenario<//>`}
        ${textShown && !typed && html`<${FileButton} accept=".yaml,.yml" onFiles=${(/** @type {File[]} */ [chosen]) => attempt(readText(chosen).then(setSource))}>Import<//>`}
        ${agent.kind === "scripted" && html`<${Button} icon="route" disabled=${starting} onClick=${() => run({ walk: true })}>Walk the flows<//>`}
        <${Button} kind="primary" icon="play" disabled=${starting || !file.model || (scenarios.length === 0 && !typed)} onClick=${() => run({})}>Play all<//>`}
    </div>
    ${!file.model && html`<${Notice}>Playing scenarios needs a language model in the deployment file. Walking the flows needs none.<//>`}
    ${textShown
      ? html`<${Yaml} id="${agent.id}-scenarios" locked=${!mayEdit} about="The file that trunkline simulate reads. Its mocks answer for actions and tools, so nothing is sent."
          draft=${{ source: typed?.source ?? file.source, problems: typed ? [] : file.problems, setSource }} />`
      : html`<${Table} columns=${columns} rows=${scenarios} onOpen=${mayEdit ? (/** @type {Scenario} */ row) => setOpen(scenarios.indexOf(row)) : undefined}
          empty=${html`<${Empty} icon="users" title="No simulated callers yet">Give a caller a goal, some facts and a manner. A language model plays them many times, with your actions mocked.<//>`} />`}
    ${open >= 0 && html`<${ScenarioDialog} value=${scenarios[open]} onClose=${() => setOpen(-1)} onDelete=${remove}
      onSave=${(/** @type {Scenario} */ next) => store(scenarios.toSpliced(open, 1, next))} />`}`;
}
