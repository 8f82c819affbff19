import { api, attempt, Button, Card, confirm, Empty, FormDialog, html, Input, link, Loaded, Notice, Page, Tabs, toast, useCan, useEffect, useForm, useLoad, useState } from "../ui.js";
import { Status } from "./card.js";
import { NewAgent } from "./create.js";
import { useDraft } from "./draft.js";
import { Collection } from "./form/collection.js";
import { Knowledge } from "./form/knowledge.js";
import { Struct } from "./form/part.js";
import { besides, under, Whole, withKey } from "./form/tree.js";
import { wordsFor } from "./form/words.js";
import { Conflict, History } from "./history.js";
import { Preview } from "./preview.js";
import { Share } from "./share.js";
import { keysIn, tabsFor } from "./tabs.js";
import { Tests } from "./tests/tests.js";
import { Yaml } from "./yaml.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./card.js").Agent} Agent */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./form/tree.js").Aids} Aids */

/** @param {{id: string, place: import("../ui.js").Place}} props @returns {View} */
export function Editor({ id, place }) {
  const loaded = useLoad(() => Promise.all([api.get(`/agents/${encodeURIComponent(id)}`), api.get("/editor")]), [id]);
  const content = html`<${Loaded} of=${loaded}>${(/** @type {[Agent, Aids]} */ [agent, aids]) =>
    html`<${Workbench} agent=${agent} aids=${aids} place=${place} reload=${loaded.reload} />`}<//>`;
  return loaded.error ? html`<${Page} title=${id} back=${link(["agents"])}>${content}<//>` : content;
}

/** @param {{agent: Agent, aids: Aids, place: import("../ui.js").Place, reload: () => void}} props @returns {View} */
function Workbench({ agent, aids, place, reload }) {
  const draft = useDraft(agent);
  const mayEdit = useCan("edit");
  const locked = agent.read_only || !mayEdit;
  const [dialog, setDialog] = useState("");
  const [preview, setPreview] = useState(/** @type {{version: number} | undefined} */ (undefined));
  const tabs = tabsFor(draft.kind, aids.shapes[draft.kind]);
  const tab = tabs.find(({ id }) => id === place.path[0]) ?? tabs[0];
  const close = () => setDialog("");

  const save = async () => {
    const revision = await draft.save().catch((error) => {
      if (error.status === 409) setDialog("conflict");
      throw error;
    });
    if (draft.dirty) reload();
    return revision;
  };
  useEffect(() => {
    const shortcut = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      attempt(save(), "Saved");
    };
    addEventListener("keydown", shortcut);
    return () => removeEventListener("keydown", shortcut);
  });

  const discard = async () => {
    if (await confirm("Discard your changes?", "The draft goes back to how it was last saved.", "Discard")) draft.reset(agent);
  };
  const actions = html`
    ${mayEdit && html`<${Button} icon="play" aria-pressed=${Boolean(preview)} onClick=${() => setPreview(preview ? undefined : { version: 0 })}>Preview<//>`}
    ${mayEdit && agent.read_only && html`<${Button} kind="primary" icon="copy" onClick=${() => setDialog("copy")}>Make a copy<//>`}
    ${!locked && draft.dirty && html`<${Button} kind="quiet" onClick=${discard}>Discard<//>`}
    ${!locked && html`
      <${Button} disabled=${!draft.dirty} onClick=${() => attempt(save(), "Saved")}>Save<//>
      <${Button} kind="primary" onClick=${() => setDialog("publish")}>Publish<//>`}`;
  const about = html`<div class="row">${agent.id} · ${draft.kind} <${Status} agent=${agent} unsaved=${draft.dirty} /></div>`;
  const titled = tabs.map((each) => {
    const problems = each.id === "yaml" ? besides(draft.problems, tabs.flatMap(keysIn)) : keysIn(each).flatMap((key) => under(draft.problems, key));
    return { id: each.id, href: link(["agents", agent.id, each.id]), title: html`${each.title}${problems.length > 0 && html`<i class="dot" title="It has problems" />`}` };
  });
  return html`<${Page} title=${agent.name} about=${about} back=${link(["agents"])} actions=${actions}>
    ${agent.fault && html`<${Notice} tone="bad">The published version cannot answer: ${agent.fault}<//>`}
    ${draft.check.error && html`<${Notice} tone="bad">The draft could not be checked: ${draft.check.error.message}<//>`}
    ${draft.gaps.length > 0 && html`<${Notice} tone="warn"><details><summary>Not everything works in this agent's languages</summary>
      ${draft.gaps.map((gap) => html`<div>${gap}</div>`)}</details><//>`}
    <${Tabs} tabs=${titled} current=${tab.id} />
    <div class="workbench">
      <div class="stack" key=${tab.id}>
        ${tab.id === "yaml" && html`<${Yaml} id=${agent.id} draft=${draft} locked=${locked} />`}
        ${tab.id === "tests" && html`<${Tests} agent=${agent} place=${place} save=${save} />`}
        ${tab.id === "history" && html`<${History} agent=${agent} draft=${draft} locked=${locked} reload=${reload} onPreview=${(/** @type {number} */ version) => setPreview({ version })} />`}
        ${!["yaml", "tests", "history"].includes(tab.id) && html`<${Forms} tab=${tab} draft=${draft} aids=${aids} locked=${locked} first=${place.path[1]} />`}
        ${tab.id === "share" && html`<${Share} agent=${agent} locked=${locked} reload=${reload} />`}
      </div>
      ${preview && html`<${Preview} key=${preview.version} path="/agents/${agent.id}/preview" opening=${preview} languages=${agent.languages}
        before=${preview.version ? undefined : save} stale=${!preview.version && draft.dirty} onClose=${() => setPreview(undefined)} />`}
    </div>
    ${dialog === "publish" && html`<${Publish} agent=${agent} problems=${draft.problems} save=${save} onDone=${reload} onClose=${close} />`}
    ${dialog === "conflict" && html`<${Conflict} id=${agent.id} draft=${draft} onDone=${reload} onClose=${close} />`}
    ${dialog === "copy" && html`<${NewAgent} title="Copy ${agent.name}" source=${agent.source} onClose=${close} />`}
  <//>`;
}

/** @param {{tab: import("./tabs.js").Tab, draft: Draft, aids: Aids, locked: boolean, first?: string}} props @returns {View} */
function Forms({ tab, draft, aids, locked, first }) {
  const { tree, problems, setTree } = draft;
  if (tree === undefined) return html`<div class="spinner" />`;
  if (tree === null) return html`<${Empty} icon="alert" title="The YAML cannot be read">Mend it under YAML, and the forms come back.<//>`;
  const shape = aids.shapes[draft.kind];
  const partAt = (/** @type {string} */ key) => ({
    shape: shape.fields?.find((field) => field.key === key), words: wordsFor("agent", key), value: tree[key], problems: under(problems, key),
    onChange: (/** @type {any} */ value) => setTree(withKey(tree, key, Object.keys(value ?? {}).length ? value : undefined)),
  });
  const panel = (/** @type {import("./tabs.js").Panel} */ { title, about, keys }) => html`<${Card} title=${title} about=${about}>
    ${keys.length === 1 && partAt(keys[0]).shape?.fields
      ? html`<${Struct} ...${partAt(keys[0])} />`
      : html`<${Struct} shape=${shape} only=${keys} value=${tree} problems=${problems} onChange=${setTree} />`}
  <//>`;
  return html`<${Whole.Provider} value=${{ tree: { ...tree, kind: draft.kind }, aids }}>
    ${tab.collection ? html`<${Collection} ...${partAt(tab.collection)} locked=${locked} first=${first} />` : html`<fieldset class="stack measure" disabled=${locked}>
      ${tab.id === "knowledge" ? html`<${Knowledge} onChange=${partAt("tools").onChange} />` : tab.panels?.map(panel)}
    </fieldset>`}
  <//>`;
}

/** @param {{agent: Agent, problems: import("./form/tree.js").Problem[], save: () => Promise<number>, onDone: () => void, onClose: () => void}} props @returns {View} */
function Publish({ agent, problems, save, onDone, onClose }) {
  const form = useForm({ name: "" }, async ({ name }) => {
    const { number } = await api.post(`/agents/${agent.id}/versions`, { name, revision: await save() });
    toast(`Version ${number} is live`);
    onDone();
    onClose();
  });
  return html`<${FormDialog} title="Publish ${agent.name}" submit=${form.busy ? "Training…" : "Publish"} form=${{ ...form, busy: form.busy || problems.length > 0 }} onClose=${onClose}>
    ${problems.length > 0 && html`<${Notice} tone="bad"><strong>Mend these first</strong>
      ${problems.slice(0, 6).map(({ path, message }) => html`<div><code>${path}</code> ${message}</div>`)}<//>`}
    <${Input} label="Name of this version" placeholder="What is new in it" maxlength="200" ...${form.field("name")}
      hint="New conversations get it at once. Running ones keep the version that they began with." />
  <//>`;
}
