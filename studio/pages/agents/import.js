import { api, ApiError, Button, count, Dialog, download, FileButton, FormDialog, go, html, Input, Notice, useForm, useLoad } from "../ui.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{problem: string, advice?: string, places: string[]}} Note */
/** @typedef {{product: string, id: string, name: string, source: string, intents: number, utterances: number, entities: number, flows: number, notes: Note[]}} Imported */

const maxSize = 64 << 20;
const shownPlaces = 50;

/** Reports whether a file is another product's export, and not an agent file. @param {File} file @returns {Promise<boolean>} */
export async function isExport(file) {
  if (/\.(zip|gz|tgz)$/i.test(file.name)) return true;
  return /\.json$/i.test(file.name) && /"importType"\s*:/.test(await file.slice(0, maxSize).text());
}

/** @param {File} file @returns {Promise<string>} */
const base64 = (file) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(String(reader.result).split(",")[1]);
  reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
  reader.readAsDataURL(file);
});

/** Sends an archive, or a folder. Of a folder's code and models only the names go. @param {File[]} files @returns {Promise<Imported>} */
async function convert(files) {
  const [folder] = files[0].webkitRelativePath.split("/");
  const named = files.map((file) => ({ file, name: file.webkitRelativePath.slice(folder.length + 1) || file.name }))
    .filter(({ name }) => !folder || !/(^|\/)(\.|node_modules\/|venv\/)/.test(name));
  const isSent = (/** @type {File} */ file) => named.length === 1 || /\.(json|ya?ml)$/i.test(file.name);
  if (named.reduce((size, { file }) => size + (isSent(file) ? file.size : 0), 0) > maxSize) throw new Error("the export is larger than the limit of 64 MB");
  const sent = [];
  for (const { file, name } of named) sent.push({ name, data: isSent(file) ? await base64(file) : undefined });
  return api.post("/imports", { name: (folder || files[0].name).slice(0, 200), files: sent });
}

/**
 * Asks for an export unless it has one, and then shows what would become of it.
 * @param {{files: File[], onFiles: (files: File[]) => void, onClose: () => void}} props
 * @returns {View}
 */
export function ImportBot({ files, onFiles, onClose }) {
  const { data, error, loading } = useLoad(async () => (files.length ? convert(files) : undefined), [files]);
  if (data) return html`<${Review} agent=${data} onClose=${onClose} />`;
  const busy = loading && files.length > 0;
  return html`<${Dialog} title="Bring a bot" onClose=${onClose}>
    <p>Choose an export from Dialogflow ES or CX, Amazon Lex or Rasa. You see what can be carried over before anything is saved.</p>
    <p class="hint">Export a Dialogflow CX agent as a JSON package. For Rasa, choose the project's folder.</p>
    ${error && html`<${Notice} tone="bad">It cannot be imported: ${(error instanceof ApiError && error.fields.files) || error.message}<//>`}
    ${busy && html`<p class="muted" role="status">Reading the export…</p>`}
    <footer class="row">
      <${FileButton} folder disabled=${busy} onFiles=${onFiles}>Choose a folder<//>
      <${FileButton} kind="primary" accept=".zip,.gz,.tgz,.json" disabled=${busy} onFiles=${onFiles}>Choose a file<//>
    </footer>
  <//>`;
}

/** @param {Note[]} notes @returns {string} */
const reportOf = (notes) => notes.map(({ problem, advice, places }) => [`${problem} ${advice ?? ""}`.trim(), ...places].join("\n    ") + "\n").join("\n");

/** @param {{agent: Imported, onClose: () => void}} props @returns {View} */
function Review({ agent, onClose }) {
  const form = useForm({ name: agent.name.slice(0, 100), id: agent.id }, async (values) => {
    const created = await api.post("/agents", { ...values, source: agent.source });
    onClose();
    go(["agents", created.id]);
  });
  const { notes } = agent;
  const save = notes.length > 0 && html`<${Button} icon="download" onClick=${() => download(`${agent.id}-import.txt`, reportOf(notes))}>Save the list<//>`;
  const entities = count(agent.entities, "entity", "entities");
  return html`<${FormDialog} title="Import from ${agent.product}" submit="Create" wide form=${form} extra=${save} onClose=${onClose}>
    <p>The agent has ${count(agent.intents, "intent")}, ${count(agent.utterances, "utterance")}, ${entities} and ${count(agent.flows, "flow")}. It starts as a draft.</p>
    <div class="columns">
      <${Input} label="Name" ...${form.field("name")} />
      <${Input} label="Id" hint="Routes and addresses use it. It cannot be changed." ...${form.field("id")} />
    </div>
    ${notes.length === 0 ? html`<${Notice} tone="good">Everything was carried over.<//>` : html`
      <h3>Not carried over as it was</h3>
      <div class="losses">${notes.map((note) => html`<${Loss} ...${note} />`)}</div>`}
  <//>`;
}

/** @param {Note} note @returns {View} */
const Loss = ({ problem, advice, places }) => html`<details>
  <summary>${problem} ${places.length > 1 && `(${count(places.length, "place")})`}${advice && html`<span class="muted">${advice}</span>`}</summary>
  <ul>
    ${places.slice(0, shownPlaces).map((place) => html`<li><code>${place}</code></li>`)}
    ${places.length > shownPlaces && html`<li class="hint">The saved list has the others.</li>`}
  </ul>
</details>`;
