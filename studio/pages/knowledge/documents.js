import { ago, api, attempt, Badge, Button, confirm, Dialog, Empty, FileButton, FormDialog, html, Input, Loaded, queryString, Search, Table, useCan, useForm, useLoad, useState } from "../ui.js";
import { categoriesOf } from "./contents.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./contents.js").Doc} Doc */
/** @typedef {Partial<Doc> & {sent?: number}} Row A document, or a file on its way, of which a share has been sent. */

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
function State({ row: { problem, sent }, indexed }) {
  if (problem) return html`<${Badge} tone="bad">Failed<//><span class="error">${problem}</span>`;
  if (sent === undefined) return indexed ? html`<${Badge} tone="good">Ready<//>` : html`<${Badge} tone="info">Indexing<//>`;
  return sent > 0 && sent < 1 ? html`<progress aria-label="Uploading" value=${sent} />` : html`<${Badge} tone="info">${sent ? "Reading" : "Waiting"}<//>`;
}

/** @param {{base: import("./contents.js").KnowledgeBase, reload: () => void}} props @returns {View} */
export function Documents({ base, reload }) {
  const path = `/knowledge/${base.name}`;
  const mayEdit = useCan("edit");
  const [search, setSearch] = useState("");
  const [category, setCategory] = useState("");
  const [uploads, setUploads] = useState(/** @type {Map<File, Row>} */ (new Map()));
  const [open, setOpen] = useState(/** @type {Row | undefined} */ (undefined));
  const note = (/** @type {File} */ file, /** @type {Row} */ row) => setUploads((old) => new Map(old).set(file, { title: file.name, category, ...row }));
  const forget = (/** @type {(file: File, row: Row) => boolean} */ gone) => setUploads((old) => new Map([...old].filter((entry) => !gone(...entry))));
  const upload = async (/** @type {File[]} */ files) => {
    for (const file of files) note(file, { sent: 0 });
    for (const file of files) {
      await send(`/v1${path}/files${queryString({ name: file.name, category })}`, file, (sent) => note(file, { sent }))
        .then(() => forget((other) => other === file), (error) => note(file, { problem: error.message }));
      reload();
    }
  };
  const remove = async (/** @type {Row} */ row) => {
    if (!row.id) return forget((_, other) => other === row);
    if (await confirm(`Delete ${row.title}?`, "Agents stop answering from it.")) await attempt(api.delete(`${path}/documents/${row.id}`), "Deleted").then(reload);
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
  const rows = [...uploads.values(), ...base.documents.filter((row) => `${row.title} ${row.category}`.toLowerCase().includes(search.toLowerCase()))];
  return html`<div class="stack" onDragOver=${drop} onDrop=${drop}>
    <div class="row">
      <${Search} value=${search} onChange=${setSearch} label="Search titles" /><span class="grow" />
      ${mayEdit && html`
        <${Input} aria-label="Category for uploads" placeholder="Category for uploads" list="categories" value=${category} onChange=${setCategory} />
        <${FileButton} multiple onFiles=${upload}>Upload<//>
        <${Button} kind="primary" icon="edit" onClick=${() => setOpen({ category })}>Write a document<//>`}
      <datalist id="categories">${categoriesOf(base).map((name) => html`<option value=${name} />`)}</datalist>
    </div>
    <${Table} columns=${columns} rows=${rows} onOpen=${(/** @type {Row} */ row) => row.id && !row.problem && setOpen(row)}
      empty=${html`<${Empty} icon="upload" title=${search ? "No document matches" : "No documents yet"}>Drop files here: PDF, Word, Excel, CSV, HTML, Markdown or text, up to 64 MB each.<//>`} />
    ${open && html`<${DocumentDialog} path="${path}/documents" row=${open} onClose=${() => (setOpen(undefined), reload())} />`}
  </div>`;
}

/** @param {{path: string, row: Row, onClose: () => void}} props @returns {View} */
function DocumentDialog({ path, row, onClose }) {
  const loaded = useLoad(async () => (row.id ? api.get(`${path}/${row.id}`) : row), []);
  if (useCan("edit") && !row.uploaded && loaded.data) return html`<${Writer} path=${path} row=${loaded.data} onClose=${onClose} />`;
  return row.id && html`<${Dialog} title=${row.title} wide onClose=${onClose}><${Loaded} of=${loaded}>${(/** @type {Doc} */ { text }) => html`<pre>${text}</pre>`}<//><//>`;
}

/** @param {{path: string, row: Row, onClose: () => void}} props @returns {View} */
function Writer({ path, row: { id, title = "", category = "", text = "" }, onClose }) {
  const form = useForm({ title, category, text }, (values) => (id ? api.put(`${path}/${id}`, values) : api.post(path, values)).then(onClose));
  return html`<${FormDialog} title=${title || "New document"} wide form=${form} onClose=${onClose}>
    <div class="columns">
      <${Input} label="Title" required ...${form.field("title")} />
      <${Input} label="Category" list="categories" placeholder="Such as cards/fees" ...${form.field("category")} />
    </div>
    <${Input} label="Text" rows="14" hint="Plain text or Markdown. Headings help the search." required ...${form.field("text")} />
  <//>`;
}
