import { ChangeLog } from "../access/changes.js";
import { api, attempt, Badge, Button, confirm, Dialog, download, Empty, html, Loaded, Notice, Select, Table, useLoad, useState, when } from "../ui.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{number: number, name: string, by: string, created: string}} Version */

const sameAccess = "Who can reach the agent stays as it is.";

/** @param {{agent: import("./card.js").Agent, draft: Draft, locked: boolean, reload: () => void, onPreview: (version: number) => void}} props @returns {View} */
export function History({ agent, draft, locked, reload, onPreview }) {
  const path = `/agents/${agent.id}`;
  const versions = useLoad(() => api.get(`${path}/versions`), [agent.published]);
  const [compared, compare] = useState(0);
  /** @type {(number: number) => Promise<string>} Version 0 is the draft. */
  const sourceOf = async (number) => (number ? (await api.get(`${path}/versions/${number}`)).source : draft.source ?? agent.source);
  const republish = async (/** @type {number} */ version) => {
    const { dropped = [] } = await api.get(`${path}/versions/${version}/roll-back`);
    const lost = dropped.length ? ` It does not give ${dropped.join(" or ")}, which whatever comes next may read.` : "";
    if (!(await confirm(`Publish version ${version} again?`, `New conversations get it at once. ${sameAccess} So does the draft.${lost}`, "Publish"))) return;
    await attempt(api.post(`${path}/versions`, { version }), "Published");
    reload();
  };
  const unpublish = async () => {
    if (!(await confirm(`Take ${agent.name} offline?`, "It stops answering new calls and chats until you publish again.", "Take offline"))) return;
    await attempt(api.delete(`${path}/live`), "The agent is offline");
    reload();
  };
  const load = async (/** @type {number} */ number) => {
    const unpublished = agent.changed || draft.dirty;
    if (unpublished && !(await confirm("Replace the draft?", `It has changes that are not published. Version ${number} takes their place.`, "Replace"))) return;
    await attempt(api.get(`${path}/versions/${number}/roll-back`).then(({ source }) => draft.setSource(source)), `Version ${number} is now the draft. ${sameAccess}`);
  };
  /** @type {import("../ui/layout.js").Column<Version>[]} */
  const columns = [
    { title: "Version", cell: (v) => html`<strong>${v.number}. ${v.name}</strong> ${v.number === agent.published && html`<${Badge} tone="good">Live<//>`}
      <div class="muted">${v.by} · ${when(v.created)}</div>` },
    { title: "", cell: ({ number }) => html`<div class="row end">
      <${Button} small onClick=${() => compare(number)}>Compare<//>
      ${!locked && html`
        <${Button} small onClick=${() => load(number)}>Load as draft<//>
        ${number === agent.published ? html`<${Button} small onClick=${unpublish}>Take offline<//>` : html`<${Button} small onClick=${() => attempt(republish(number))}>Publish again<//>`}
        <${Button} kind="quiet" small icon="play" label="Preview version ${number}" onClick=${() => onPreview(number)} />`}
      <${Button} kind="quiet" small icon="download" label="Export version ${number}"
        onClick=${() => attempt(sourceOf(number).then((source) => download(`${agent.id}-${number}.yaml`, source)))} />
    </div>` },
  ];
  const none = html`<${Empty} icon="history" title="No versions yet">
    ${agent.read_only ? "This agent comes from a file, which keeps its own history." : "Each time you publish, the version is kept here."}<//>`;
  return html`<${Loaded} of=${versions}>${(/** @type {Version[]} */ rows) => html`
      <${Table} columns=${columns} rows=${rows} empty=${none} />
      ${compared > 0 && html`<${Compare} versions=${rows} first=${compared} sourceOf=${sourceOf} onClose=${() => compare(0)} />`}`}
    <//>
    <h2>Changes</h2>
    <${ChangeLog} key="${agent.revision} ${agent.published}" kind="agent" subject=${agent.id} />`;
}

/** @param {{versions: Version[], first: number, sourceOf: (number: number) => Promise<string>, onClose: () => void}} props @returns {View} */
function Compare({ versions, first, sourceOf, onClose }) {
  const [from, setFrom] = useState(String(first));
  const [to, setTo] = useState("0");
  const options = [["0", "The draft"], ...versions.map(({ number, name }) => [String(number), `${number}. ${name}`])];
  const lines = useLoad(async () => api.post("/comparisons", { before: await sourceOf(Number(from)), after: await sourceOf(Number(to)) }), [from, to]);
  return html`<${Dialog} title="Compare" wide onClose=${onClose}>
    <div class="columns">
      <${Select} label="From" options=${options} value=${from} onChange=${setFrom} />
      <${Select} label="To" options=${options} value=${to} onChange=${setTo} />
    </div>
    <${Difference} lines=${lines} />
  <//>`;
}

/** @param {{lines: import("../ui/api.js").Load<string[]>}} props @returns {View} */
const Difference = ({ lines }) => html`<${Loaded} of=${lines}>${(/** @type {string[]} */ all) => all.length === 0
  ? html`<${Notice}>They are the same.<//>`
  : html`<pre class="difference">${all.map((line) => html`<div class=${{ "+": "good", "-": "bad", "@": "muted" }[line[0]]}>${line[0] === "@" ? "⋯" : line}</div>`)}</pre>`}<//>`;
