import { api, Badge, Button, count, Empty, FormDialog, go, html, Icon, Input, link, Loaded, Page, useCan, useForm, useLoad, useState } from "../ui.js";
import { idFor, useSuggestedID } from "../ui/ids.js";
import { Base } from "./base.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./contents.js").KnowledgeBase} KnowledgeBase */

/** @param {import("../ui.js").Place} place @returns {View} */
export default function Knowledge({ path: [name, tab] }) {
  return name ? html`<${Base} key=${name} name=${name} tab=${tab} />` : html`<${Bases} />`;
}

/** @returns {View} */
function Bases() {
  const bases = useLoad(() => api.get("/knowledge"), []);
  const [creating, setCreating] = useState(false);
  return html`<${Page} title="Knowledge" about="Documents that autonomous agents answer from."
    actions=${useCan("edit") && html`<${Button} kind="primary" icon="plus" onClick=${() => setCreating(true)}>New knowledge base<//>`}>
    <${Loaded} of=${bases}>${(/** @type {KnowledgeBase[]} */ all) => all.length === 0
      ? html`<${Empty} icon="book" title="No knowledge bases yet">Make one, upload your help pages and price lists, and switch it on in an agent.<//>`
      : html`<div class="cards">${all.map((base) => html`<article class="card tile">
          <header>
            <span class="emblem"><${Icon} name="book" /></span>
            <div class="grow"><h2><a href=${link(["knowledge", base.name])}>${base.title}</a></h2><span class="muted">${count(base.documents.length, "document")} · ${base.language}</span></div>
          </header>
          <p class="muted">${base.description}</p>
          <div class="row"><${Badge} tone=${base.used_by.length ? "good" : undefined}>Used by ${count(base.used_by.length, "agent")}<//></div>
        </article>`)}</div>`}
    <//>
    ${creating && html`<${NewBase} onClose=${() => setCreating(false)} />`}
  <//>`;
}

/** @param {{onClose: () => void}} props @returns {View} */
function NewBase({ onClose }) {
  const form = useForm({ title: "", name: "", description: "", language: "en" }, async (values) => {
    const { name } = await api.post("/knowledge", { ...values, name: values.name || (await idFor(values.title, "name")) });
    go(["knowledge", name]);
  });
  const suggested = useSuggestedID(form.values.title);
  return html`<${FormDialog} title="New knowledge base" submit="Create" form=${form} onClose=${onClose}>
    <${Input} label="Name" placeholder="Help centre" required maxlength="100" ...${form.field("title")} />
    <${Input} label="Id" hint="Agents refer to it by this. It cannot be changed." placeholder=${suggested} ...${form.field("name")} />
    <${Input} label="Description" ...${form.field("description")} />
    <${Input} label="Language of its documents" required ...${form.field("language")} />
  <//>`;
}
