import { ago, api, attempt, Badge, Button, confirm, count, Dialog, Empty, FileButton, html, Input, Loaded, queryString, Search, Table, useCan, useLoad, useState, useUser } from "../ui.js";
import { categoriesOf } from "./contents.js";
import { draftsIn, keyOf } from "./drafts.js";
import { Writer } from "./writer.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./contents.js").Doc} Doc */
/** @typedef {Partial<Doc> & {sent?: number, draft?: string}} Row A document, with the key of its draft if it has one, or a file of which a share has been sent. */

const maxSize = 64 << 20;

/** @param {string} url @param {File} file @param {(share: number) => void} progress @returns {Promise<void>} */
const send = (url, file, progress) => new Promise((resolve, reject) => {
  if (file.size === 0 || file.size > maxSize) return reject(new Error(file.size ? "the file is larger than the limit of 64 MB" : "the file is empty"));
  const request = new XMLHttpRequest(); // fetch does not report an upload's progress
  request.open("POST", url);
  request.responseType = "json";
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.upload.onprogress = ({ loaded, total }) => progress(loaded / total);
  request.onloadend = () => (request.status === 200 ? resolve() : reject(new Error(request.response?.detail ?? "the gateway cannot be reached")));
  request.send(file);
});

/** @param {{row: Row, indexed: boolean}} props @returns {View} */
function State({ row: { problem, sent, draft }, indexed }) {
  if (draft) return html`<${Badge} tone="warn">Draft not saved<//>`;
  if (problem) return html`<${Badge} tone="bad">Failed<//><span class="error">${problem}</span>`;
  if (sent === undefined) return indexed ? html`<${Badge} tone="good">Ready<//>` : html`<${Badge} tone="info">Indexing<//>`;
  return sent > 0 && sent < 1 ? html`<progress aria-label="Uploading" value=${sent} />` : html`<${Badge} tone="info">${sent ? "Reading" : "Waiting"}<//>`;
}

/** @param {Doc[]} documents @param {Map<string, import("./drafts.js").Draft>} drafts @returns {Row[]} Drafts that have no document come first. */
function withDrafts(documents, drafts) {
  const keys = new Map([...drafts].map(([key, { original }]) => [original.id, key]));
  const loose = [...drafts].filter(([, { original }]) => !documents.some(({ id }) => id === original.id));
  return [
    ...loose.map(([draft, { writing }]) => ({ draft, title: writing.title || "Untitled", category: writing.category })),
    ...documents.map((row) => ({ ...row, draft: keys.get(row.id) })),
  ];
}

/** @param {{base: import("./contents.js").KnowledgeBase, reload: () => void}} props @returns {View} */
export function Documents({ base, reload }) {
  const path = `/knowledge/${base.name}`;
  const mayEdit = useCan("edit");
  const user = useUser().id;
  const [search, setSearch] = useState("");
  const [category, setCategory] = useState("");
  const [uploads, setUploads] = useState(/** @type {Map<File, Row>} */ (new Map()));
  const [open, setOpen] = useState(/** @type {Row | undefined} */ (undefined));
  const note = (/** @type {File} */ file, /** @type {Row} */ row) => setUploads((old) => new Map(old).set(file, { title: file.name, category, ...row }));
  const forget = (/** @type {(file: File, row: Row) => boolean} */ gone) => setUploads((old) => new Map([...old].filter((entry) => !gone(...entry))));
  const upload = async (/** @type {File[]} */ files) => {
    const replaced = base.documents.filter((row) => row.uploaded && !row.problem && row.category === category.trim() && files.some(({ name }) => name === row.title));
    const names = replaced.map(({ title }) => title).join(", ");
    if (names && !(await confirm(`Replace ${count(replaced.length, "document")}?`, `The base has ${names} already. The earlier text is lost.`, "Replace"))) return;
    for (const file of files) note(file, { sent: 0 });
    for (const file of files) {
      await send(`/v1${path}/files${queryString({ name: file.name, category })}`, file, (sent) => note(file, { sent }))
        .then(() => forget((other) => other === file), (error) => note(file, { problem: error.message }));
      reload();
    }
  };
  const remove = async (/** @type {Row} */ row) => {
    if (!row.id && !row.draft) return forget((_, other) => other === row);
    if (!(await confirm(`Delete ${row.title}?`, row.id ? "Agents stop answering from it." : "The draft is lost."))) return;
    if (!row.id || (await attempt(api.delete(`${path}/documents/${row.id}`), "Deleted"))) localStorage.removeItem(row.draft ?? "");
    reload();
  };
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    if (event.type === "drop" && mayEdit) upload([...(event.dataTransfer?.files ?? [])]);
  };
  /** @type {import("../ui/layout.js").Column<Row>[]} */
  const columns = [
    { title: "Document", cell: (row) => html`<strong>${row.title}</strong>` },
    { title: "Category", class: "wide", cell: (row) => row.category },
    { title: "Status", cell: (row) => html`<${State} row=${row} indexed=${base.indexed} />` },
    { title: "Changed", class: "wide muted nowrap", cell: (row) => row.edited && ago(row.edited) },
    { title: "", class: "actions", cell: (row) => mayEdit && row.sent === undefined && html`<${Button} kind="quiet" small icon="trash" label="Delete ${row.title}" onClick=${() => remove(row)} />` },
  ];
  const documents = withDrafts(base.documents, draftsIn(user, base.name));
  const rows = [...uploads.values(), ...documents.filter((row) => `${row.title} ${row.category}`.toLowerCase().includes(search.toLowerCase()))];
  const closeDocument = () => {
    setOpen(undefined);
    reload();
  };
  const begin = () => setOpen({ category, draft: keyOf(user, base.name, `new ${Date.now()}`) });
  return html`<div class="stack" onDragOver=${drop} onDrop=${drop}>
    <div class="row">
      <${Search} value=${search} onChange=${setSearch} label="Search titles" /><span class="grow" />
      ${mayEdit && html`
        <${Input} aria-label="Category for uploads" placeholder="Category for uploads" list="categories" value=${category} onChange=${setCategory} />
        <${FileButton} multiple onFiles=${upload}>Upload<//>
        <${Button} kind="primary" icon="edit" onClick=${begin}>Write a document<//>`}
      <datalist id="categories">${categoriesOf(base).map((name) => html`<option value=${name} />`)}</datalist>
    </div>
    <${Table} columns=${columns} rows=${rows} onOpen=${(/** @type {Row} */ row) => (row.id || row.draft) && !row.problem && setOpen(row)}
      empty=${html`<${Empty} icon="upload" title=${search ? "No document matches" : "No documents yet"}>Drop files here: PDF, Word, Excel, CSV, HTML, Markdown or text, up to 64 MB each.<//>`} />
    ${open && html`<${DocumentDialog} path="${path}/documents" row=${open} draftKey=${open.draft ?? keyOf(user, base.name, open.id ?? "")} onClose=${closeDocument} />`}
  </div>`;
}

/** @param {{path: string, row: Row, draftKey: string, onClose: () => void}} props @returns {View} */
function DocumentDialog({ path, row, draftKey, onClose }) {
  const loaded = useLoad(async () => (row.id ? api.get(`${path}/${row.id}`) : row), []);
  if (useCan("edit") && !row.uploaded && loaded.data) return html`<${Writer} path=${path} draftKey=${draftKey} stored=${loaded.data} onClose=${onClose} />`;
  return row.id && html`<${Dialog} title=${row.title} wide onClose=${onClose}><${Loaded} of=${loaded}>${(/** @type {Doc} */ { text }) => html`<pre>${text}</pre>`}<//><//>`;
}
