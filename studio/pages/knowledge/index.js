import { api, Badge, Button, count, Empty, FormDialog, go, html, Icon, Input, link, Loaded, Page, useCan, useForm, useLoad, useState } from "../ui.js";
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
  const form = useForm({ name: "", description: "", language: "en" }, (values) => api.post("/knowledge", values).then(({ name }) => go(["knowledge", name])));
  return html`<${Page} title="Knowledge" about="Documents that autonomous agents answer from."
    actions=${useCan("edit") && html`<${Button} kind="primary" icon="plus" onClick=${() => setCreating(true)}>New knowledge base<//>`}>
    <${Loaded} of=${bases}>${(/** @type {KnowledgeBase[]} */ all) => all.length === 0
      ? html`<${Empty} icon="book" title="No knowledge bases yet">Make one, upload your help pages and price lists, and switch it on in an agent.<//>`
      : html`<div class="cards">${all.map((base) => html`<article class="card tile">
          <header>
            <span class="emblem"><${Icon} name="book" /></span>
            <div class="grow"><h2><a href=${link(["knowledge", base.name])}>${base.name}</a></h2><span class="muted">${count(base.documents.length, "document")} · ${base.language}</span></div>
          </header>
          <p class="muted">${base.description}</p>
          <div class="row"><${Badge} tone=${base.used_by.length ? "good" : undefined}>Used by ${count(base.used_by.length, "agent")}<//></div>
        </article>`)}</div>`}
    <//>
    ${creating && html`<${FormDialog} title="New knowledge base" submit="Create" form=${form} onClose=${() => setCreating(false)}>
      <${Input} label="Name" placeholder="help-centre" required ...${form.field("name")} />
      <${Input} label="Description" ...${form.field("description")} />
      <${Input} label="Language of its documents" required ...${form.field("language")} />
    <//>`}
  <//>`;
}
