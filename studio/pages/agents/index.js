import { ago, api, attempt, Button, confirm, count, download, Empty, FileButton, html, link, Loaded, Page, Search, Select, useCan, useLoad, useState, useUser } from "../ui.js";
import { draftKey } from "../ui/unsaved.js";
import { Emblem, Status } from "./card.js";
import { NewAgent, readText } from "./create.js";
import { Editor } from "./editor.js";
import { ImportBot, isExport } from "./import.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./card.js").Agent} Agent */
/** @typedef {{title: string, source?: string, imported?: boolean}} Creation */

/** @param {import("../ui.js").Place} place @returns {View} */
export default function Agents({ path: [id, ...path], query }) {
  return id ? html`<${Editor} key=${id} id=${id} place=${{ path, query }} />` : html`<${AgentList} />`;
}

/** @returns {View} */
function AgentList() {
  const agents = useLoad(() => api.get("/agents"), []);
  const mayEdit = useCan("edit");
  const [search, setSearch] = useState("");
  const [kind, setKind] = useState("");
  const [creation, create] = useState(/** @type {Creation | undefined} */ (undefined));
  const [exported, setExported] = useState(/** @type {File[] | undefined} */ (undefined));
  const bring = async (/** @type {File} */ file) =>
    (await isExport(file)) ? setExported([file]) : create({ title: `Import ${file.name}`, source: await readText(file), imported: true });
  const actions = mayEdit && html`
    <${FileButton} accept=".yaml,.yml,.json,.zip,.gz,.tgz" onFiles=${(/** @type {File[]} */ [file]) => attempt(bring(file))}>Import<//>
    <${Button} onClick=${() => setExported([])}>Bring a bot<//>
    <${Button} kind="primary" icon="plus" onClick=${() => create({ title: "New agent" })}>New agent<//>`;
  const wanted = (/** @type {Agent} */ agent) =>
    (!kind || agent.kind === kind) && [agent.id, agent.name, agent.description].join(" ").toLowerCase().includes(search.toLowerCase());
  return html`<${Page} title="Agents" about="They answer your calls and chats." actions=${actions}>
    <div class="row">
      <${Search} value=${search} onChange=${setSearch} label="Search agents" />
      <${Select} aria-label="Type" value=${kind} onChange=${setKind} options=${[["", "All types"], ["scripted", "Scripted"], ["autonomous", "Autonomous"]]} />
    </div>
    <${Loaded} of=${agents}>${(/** @type {Agent[]} */ all) => {
      const shown = all.filter(wanted).sort((a, b) => Number(b.pinned) - Number(a.pinned) || a.name.localeCompare(b.name));
      if (all.length === 0) return html`<${Empty} icon="agent" title="No agents yet">Start from a template, and you can call one in a minute.<//>`;
      if (shown.length === 0) return html`<${Empty} icon="search" title="No agent matches">Try other words, or all types.<//>`;
      return html`<div class="cards">${shown.map((agent) => html`<${AgentCard} key=${agent.id} agent=${agent} reload=${agents.reload} create=${create} />`)}</div>`;
    }}<//>
    ${exported && html`<${ImportBot} files=${exported} onFiles=${setExported} onClose=${() => setExported(undefined)} />`}
    ${creation && html`<${NewAgent} ...${creation} onClose=${() => create(undefined)} />`}
  <//>`;
}

/** @param {{agent: Agent, reload: () => void, create: (creation: Creation) => void}} props @returns {View} */
function AgentCard({ agent, reload, create }) {
  const mayEdit = useCan("edit");
  const user = useUser();
  const path = `/agents/${agent.id}`;
  const withSource = (/** @type {(source: string) => void} */ use) => () => attempt(api.get(path).then(({ source }) => use(source)));
  const pin = () => attempt((agent.pinned ? api.delete : api.put)(`${path}/pin`)).then(reload);
  const remove = async () => {
    if (!(await confirm(`Delete ${agent.name}?`, "It stops answering, and its draft, versions and tests are lost. Its conversations stay."))) return;
    if (await attempt(api.delete(path), "Deleted")) sessionStorage.removeItem(draftKey(user.id, agent.id));
    reload();
  };
  return html`<article class="card tile">
    <header>
      <${Emblem} ...${agent} />
      <div class="grow">
        <h2><a href=${link(["agents", agent.id])}>${agent.name}</a></h2>
        <span class="muted">${agent.kind === "scripted" ? `Scripted · ${count(agent.intents.length, "intent")}` : "Autonomous"}</span>
      </div>
      <${Button} kind="quiet" small icon="pin" label="Pin ${agent.name}" aria-pressed=${agent.pinned} onClick=${pin} />
    </header>
    <p class="muted">${agent.description}</p>
    <div class="row"><${Status} agent=${agent} /></div>
    <footer>
      <span class="hint grow" title=${agent.edited_by}>${agent.edited && `Edited ${ago(agent.edited)}`}</span>
      <${Button} kind="quiet" small icon="download" label="Export ${agent.name}" onClick=${withSource((source) => download(`${agent.id}.yaml`, source))} />
      ${mayEdit && html`<${Button} kind="quiet" small icon="copy" label="Copy ${agent.name}" onClick=${withSource((source) => create({ title: `Copy ${agent.name}`, source }))} />`}
      ${mayEdit && !agent.read_only && html`<${Button} kind="quiet" small icon="trash" label="Delete ${agent.name}" onClick=${remove} />`}
    </footer>
  </article>`;
}
