import { api, Button, Card, Empty, html, link, Loaded, Notice, Page, Tabs, useCan, useDebounced, useEffect, useLoad, useRef, useState } from "../ui.js";
import { Completion } from "./canvas/completion.js";
import { Status } from "./card.js";
import { NewAgent } from "./create.js";
import { useDraft } from "./draft.js";
import { Collection } from "./form/collection.js";
import { Knowledge } from "./form/knowledge.js";
import { Struct } from "./form/part.js";
import { besides, say, under, Whole, withKey } from "./form/tree.js";
import { wordsFor } from "./form/words.js";
import { History } from "./history.js";
import { titleOf } from "./places.js";
import { Preview } from "./preview.js";
import { Publish } from "./publish.js";
import { SaveFailure, SaveState } from "./saving.js";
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
  const known = useRef(loaded.data);
  known.current = loaded.data ?? known.current; // the editor stays open through an outage
  const [agent, aids] = known.current ?? [];
  if (agent) return html`<${Workbench} agent=${agent} aids=${aids} place=${place} reload=${loaded.reload} />`;
  const waiting = html`<${Loaded} of=${loaded} />`;
  return loaded.error ? html`<${Page} title=${id} back=${link(["agents"])}>${waiting}<//>` : waiting;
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

  /** Saves the draft so that it can be tried, and refuses one that has a problem. @returns {Promise<number>} */
  const save = async () => {
    const revision = await draft.save();
    const [problem] = draft.copy.checked?.problems ?? [];
    if (problem) throw new Error(`Mend the problems first. ${titleOf(aids.shapes[draft.kind], problem.path)}: ${say([problem])}`);
    return revision;
  };
  const { stored } = draft.copy;
  useEffect(() => void (stored.revision !== agent.revision && reload()), [useDebounced(stored.revision, 1000)]); // for its name and status

  const actions = html`
    ${!locked && html`<${SaveState} draft=${draft} />`}
    ${mayEdit && html`<${Button} icon="play" aria-pressed=${Boolean(preview)} onClick=${() => setPreview(preview ? undefined : { version: 0 })}>Preview<//>`}
    ${mayEdit && agent.read_only && html`<${Button} kind="primary" icon="copy" onClick=${() => setDialog("copy")}>Make a copy<//>`}
    ${!locked && html`<${Button} kind="primary" onClick=${() => setDialog("publish")}>Publish<//>`}`;
  const about = html`<div class="row">${agent.id} · ${draft.kind} <${Status} agent=${agent} /></div>`;
  const titled = tabs.map((each) => {
    const problems = each.id === "yaml" ? besides(draft.problems, tabs.flatMap(keysIn)) : keysIn(each).flatMap((key) => under(draft.problems, key));
    return { id: each.id, href: link(["agents", agent.id, each.id]), title: html`${each.title}${problems.length > 0 && html`<i class="dot" title="It has problems" />`}` };
  });
  return html`<${Page} title=${agent.name} about=${about} back=${link(["agents"])} actions=${actions}>
    ${agent.fault && html`<${Notice} tone="bad">The published version cannot answer: ${agent.fault}<//>`}
    <${SaveFailure} draft=${draft} shape=${aids.shapes[draft.kind]} />
    ${draft.gaps.length > 0 && html`<${Notice} tone="warn"><details><summary>Not everything in this agent will work for callers</summary>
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
        before=${preview.version ? undefined : save} edition=${preview.version || draft.copy.edit} onClose=${() => setPreview(undefined)} />`}
    </div>
    ${dialog === "publish" && html`<${Publish} agent=${agent} draft=${draft} shape=${aids.shapes[draft.kind]} onDone=${reload} onClose=${close} />`}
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
  return html`<${Whole.Provider} value=${{ tree: { ...tree, kind: draft.kind }, aids, rename: draft.rename }}>
    <${Completion} />
    ${tab.collection ? html`<${Collection} ...${partAt(tab.collection)} locked=${locked} first=${first} />` : html`<fieldset class="stack measure" disabled=${locked}>
      ${tab.id === "knowledge" ? html`<${Knowledge} onChange=${partAt("tools").onChange} />` : tab.panels?.map(panel)}
    </fieldset>`}
  <//>`;
}
