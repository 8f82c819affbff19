import { Button, confirm, Empty, FormDialog, go, html, Search, useForm, useLayoutEffect, useRef, useState } from "../../ui.js";
import { Intent } from "../canvas/intent.js";
import { Problems } from "./controls.js";
import { Key, Within } from "./naming.js";
import { AnyPart } from "./part.js";
import { Suggesting, useNames } from "./scalar.js";
import { besides, blank, keysOf, under, useWhole } from "./tree.js";

/** @typedef {import("../../ui.js").View} View */

const searchFrom = 8;

/** A map of large things, such as intents: their names at the side, and one of them open. @param {import("./tree.js").Part & {locked: boolean, first?: string}} part @returns {View} */
export function Collection({ shape, value = [], onChange, problems, words, locked, first }) {
  const entries = /** @type {[string, any][]} */ (value);
  const of = /** @type {import("./tree.js").Shape} */ (shape.of);
  const agent = useWhole().tree.id;
  const [chosen, setChosen] = useState(Math.max(0, keysOf(entries).indexOf(first ?? "")));
  const [search, setSearch] = useState("");
  const [adding, setAdding] = useState(false);
  const open = useRef(""); // its name, since an undo or someone else's change may move it
  const moved = keysOf(entries).indexOf(open.current);
  const index = moved >= 0 ? moved : Math.min(chosen, entries.length - 1);
  const choose = (/** @type {number} */ next) => {
    open.current = "";
    setChosen(next);
  };
  useLayoutEffect(() => void (keysOf(entries).includes(first ?? "") && choose(keysOf(entries).indexOf(first ?? ""))), [first]);
  const [name, item] = entries[index] ?? [];
  open.current = name;
  if (moved >= 0 && moved !== chosen) setChosen(moved);
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" }), [index]);
  const visit = (/** @type {number} */ next, /** @type {string} */ key) => {
    choose(next);
    go(["agents", agent, shape.key ?? "", key]);
  };
  const add = (/** @type {string} */ fresh) => {
    onChange([...entries, [fresh, blank(of)]]);
    visit(entries.length, fresh);
    setSearch("");
  };
  const remove = async () => {
    if (await confirm(`Remove ${name}?`, `The ${words.item} is taken out of the draft.`, "Remove")) onChange(entries.length > 1 ? entries.toSpliced(index, 1) : undefined);
  };
  const button = !locked && html`<${Button} kind=${entries.length ? undefined : "primary"} icon="plus" onClick=${() => setAdding(true)}>New ${words.item}<//>`;
  const title = html`<div class="item title">
    <${Key} of=${shape.key} name=${name} label="Name of the ${words.item}" taken=${keysOf(entries)} onChange=${(/** @type {string} */ next) => onChange(entries.with(index, [next, item]))} />
    <${Button} kind="quiet" icon="trash" label="Remove this ${words.item}" onClick=${remove} />
  </div>`;
  const part = {
    shape: of, words: { label: "Response", sample: true }, without: words.without, value: item ?? undefined, problems: under(problems, name ?? ""),
    onChange: (/** @type {any} */ next) => onChange(entries.with(index, [name, next ?? blank(of)])),
  };
  return html`<${Within.Provider} value="${shape.key}.${name}">
    ${adding && html`<${NewEntry} words=${words} taken=${keysOf(entries)} onAdd=${add} onClose=${() => setAdding(false)} />`}
    ${entries.length === 0 && html`<${Empty} icon="list" title="No ${words.label.toLowerCase()} yet" action=${button}>${words.hint}<//>`}
    <${Problems} problems=${besides(problems, keysOf(entries))} />
    ${entries.length > 0 && html`<div class="collection">
      <div class="stack tight">
        ${button}
        ${entries.length >= searchFrom && html`<${Search} value=${search} onChange=${setSearch} />`}
        <nav ref=${list}>${entries.map((entry, i) => (!search || JSON.stringify(entry).toLowerCase().includes(search.toLowerCase())) && html`
          <button type="button" aria-current=${i === index} onClick=${() => visit(i, entry[0])}>
            <span>${entry[0] || "(no name)"}</span>${under(problems, entry[0]).length > 0 && html`<i class="dot" title="It has problems" />`}
          </button>`)}
        </nav>
      </div>
      ${of.type === "scripted.Intent" ? html`<${Intent} key=${index} ...${part} path="${shape.key}.${name}" locked=${locked}>${title}<//>`
        : html`<fieldset key=${index} class="card stack" disabled=${locked}>${title}<${AnyPart} bare ...${part} /></fieldset>`}
    </div>`}
  <//>`;
}

/** @param {{words: import("./words.js").Words, taken: string[], onAdd: (name: string) => void, onClose: () => void}} props @returns {View} */
function NewEntry({ words, taken, onAdd, onClose }) {
  const names = useNames(words.names).filter((name) => !taken.includes(name));
  const form = useForm({ name: "" }, async (values) => {
    const name = values.name.trim().replaceAll(/\s+/g, "_");
    if (taken.includes(name)) throw new Error(`There is already one called ${name}.`);
    onAdd(name);
    onClose();
  });
  return html`<${FormDialog} title="New ${words.item}" submit="Add" form=${form} onClose=${onClose}>
    <${Suggesting} label="Name" hint="Letters, digits and underscores." required suggestions=${names} ...${form.field("name")} />
  <//>`;
}
