import { ChangeLog } from "../access/changes.js";
import { api, attempt, Badge, Button, Card, confirm, Empty, Form, FormDialog, go, html, Input, link, Loaded, Page, Select, Table, Tabs, useCan, useEffect, useForm, useLoad, useState, useTogether, useUser } from "../ui.js";
import { categoriesOf } from "./contents.js";
import { Documents } from "./documents.js";
import { draftsIn } from "./drafts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./contents.js").KnowledgeBase} KnowledgeBase */
/** @typedef {import("./contents.js").Use} Use */

/** @param {{name: string, tab?: string}} props @returns {View} */
export function Base({ name, tab = "documents" }) {
  const path = `/knowledge/${encodeURIComponent(name)}`;
  const loaded = useLoad(() => api.get(path), []);
  useEffect(() => {
    const timer = loaded.data?.indexed === false ? setTimeout(loaded.reload, 1000) : 0;
    return () => clearTimeout(timer);
  }, [loaded.data]);
  const user = useUser().id;
  const [renaming, setRenaming] = useState(false);
  const title = loaded.data?.title ?? name;
  const remove = async () => {
    if (!(await confirm(`Delete ${title}?`, "Its documents are lost.")) || !(await attempt(api.delete(path), "Deleted"))) return;
    for (const key of draftsIn(user, name).keys()) localStorage.removeItem(key);
    go(["knowledge"]);
  };
  const closeRename = () => {
    setRenaming(false);
    loaded.reload();
  };
  const tabs = [["documents", "Documents"], ["search", "Try a search"], ["usage", "Usage"], ["activity", "Activity"]]
    .map(([id, title]) => ({ id, title, href: link(["knowledge", name, id]) }));
  return html`<${Page} title=${title} about=${loaded.data?.description} back=${link(["knowledge"])}
    actions=${useCan("edit") && loaded.data && html`
      <${Button} kind="quiet" icon="edit" onClick=${() => setRenaming(true)}>Rename<//>
      <${Button} kind="quiet" icon="trash" onClick=${remove}>Delete<//>`}>
    <${Loaded} of=${loaded}>${(/** @type {KnowledgeBase} */ base) => html`
      <${Tabs} tabs=${tabs} current=${tab} />
      <div class="stack" hidden=${tab !== "documents"}><${Documents} base=${base} reload=${loaded.reload} /></div>
      ${renaming && html`<${Rename} base=${base} path=${path} onClose=${closeRename} />`}
      ${tab === "search" && html`<${Trial} base=${base} />`}
      ${tab === "usage" && html`<${Usage} base=${base} />`}
      ${tab === "activity" && html`<${ChangeLog} kind="knowledge" subject=${name} />`}`}
    <//>
  <//>`;
}

/** @param {{base: KnowledgeBase, path: string, onClose: () => void}} props @returns {View} */
function Rename({ base, path, onClose }) {
  const valuesOf = (/** @type {KnowledgeBase} */ { title, description }) => ({ title, description });
  const merged = useTogether(valuesOf(base), () => api.get(path).then(valuesOf));
  const form = useForm(valuesOf(base), async (values) => api.put(path, await merged(values)).then(onClose));
  return html`<${FormDialog} title="Rename ${base.title}" form=${form} onClose=${onClose}>
    <${Input} label="Name" required maxlength="100" hint="Agents go on finding it by its id, ${base.name}." ...${form.field("title")} />
    <${Input} label="Description" ...${form.field("description")} />
  <//>`;
}

/** @param {{base: KnowledgeBase}} props @returns {View} */
function Trial({ base }) {
  const [results, setResults] = useState(/** @type {{source: string, text: string, score: number, relevant: boolean}[] | undefined} */ (undefined));
  const form = useForm({ question: "", category: "" }, ({ question, category }) =>
    api.post(`/knowledge/${base.name}/search`, { question, categories: category ? [category] : [] }).then(setResults));
  return html`<div class="stack measure">
    <${Form} form=${form}><div class="row">
      <div class="grow question"><${Input} aria-label="Question" placeholder="Ask as a caller would" required ...${form.field("question")} /></div>
      <${Select} aria-label="Category" options=${[["", "All categories"], ...categoriesOf(base)]} ...${form.field("category")} />
      <${Button} kind="primary" type="submit" disabled=${form.busy}>Search<//>
    </div><//>
    ${!results?.length && html`<${Empty} icon="search" title=${results ? "Nothing was found" : "See what an agent would find"}>An agent answers only from passages that are good enough.<//>`}
    ${results?.map(({ source, text, score, relevant }) => html`<${Card} title=${source}
      actions=${html`<${Badge} tone=${relevant ? "good" : undefined}>${relevant ? "Good enough" : "Too weak"} · ${score.toFixed(2)}<//>`}><p class="passage">${text}</p><//>`)}
  </div>`;
}

/** @type {import("../ui/layout.js").Column<Use>[]} */
const usageColumns = [
  { title: "Day (UTC)", cell: ({ day }) => day },
  { title: "Searches", class: "number", cell: ({ searches }) => searches.toLocaleString() },
  { title: "Found nothing", class: "number", cell: ({ misses }) => misses.toLocaleString() },
];

/** @param {{base: KnowledgeBase}} props @returns {View} */
const Usage = ({ base }) => html`<div class="stack measure">
  <${Card} title="Agents" about=${base.used_by.length ? "It cannot be deleted while these use it." : "No agent uses it yet. Switch it on under an autonomous agent's Knowledge."}>
    <div class="row">${base.used_by.map((id) => html`<${Button} small icon="agent" href=${link(["agents", id, "knowledge"])}>${id}<//>`)}</div>
  <//>
  <${Table} columns=${usageColumns} rows=${base.usage} empty=${html`<${Empty} icon="chart" title="No searches yet" />`} />
</div>`;
