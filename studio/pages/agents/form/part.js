// Draws the form of any part of a definition from its shape. Some parts have editors of their own.

import { Button, html, useState } from "../../ui.js";
import { TryAction } from "../canvas/try.js";
import { Avatar } from "./avatar.js";
import { Add, ItemButtons, Problems } from "./controls.js";
import { Inputs } from "./inputs.js";
import { Key } from "./naming.js";
import { Response } from "./response.js";
import { Json, Scalar, useNames } from "./scalar.js";
import { besides, blank, keysOf, under, withKey } from "./tree.js";
import { Utterances } from "./utterances.js";
import { mainFields, wordsFor } from "./words.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {import("./tree.js").Part} Part */
/** @typedef {import("./tree.js").Shape} Shape */

const toolKinds = ["http", "mcp", "a2a", "knowledge", "records", "code", "agent", "examples", "builtin"];

/** A response's settings are drawn as any struct is. @param {Part} part @returns {View} */
const ResponseEditor = (part) => html`<${Response} ...${part} Settings=${Struct} />`;

/** @param {Part} part @returns {View} */
const ActionEditor = (part) => html`<div class="stack"><${Struct} ...${part} /><${TryAction} ...${part} /></div>`;

/** @param {Shape} shape @returns {((part: Part) => View) | undefined} */
function ownEditor({ type, key, kind, of }) {
  if (type === "dialog.Response") return ResponseEditor;
  if (type === "action.Definition") return ActionEditor;
  if (of?.type === "scripted.Utterances") return Utterances;
  if (key === "inputs" && kind === "json") return Inputs;
  return key === "avatar" ? Avatar : undefined;
}

/** @param {Part & {bare?: boolean}} part @returns {View} */
export function AnyPart(part) {
  const { shape, words, bare } = part;
  const general = { struct: Struct, list: words.options ? Ticks : List, map: Entries, json: Json }[shape.kind] ?? Scalar;
  const editor = ownEditor(shape) ?? general;
  const body = html`<${editor} ...${part} />`;
  if (bare || editor === Scalar || editor === Json) return body;
  return html`<div class="group" role="group" aria-label=${words.label}>
    <div><span class="label">${words.label}</span>${words.hint && html`<span class="hint">${words.hint}</span>`}</div>
    ${editor === Struct || editor === ActionEditor ? html`<div class="nested">${body}</div>` : body}
  </div>`;
}

/**
 * A struct's main fields and those that have values. The others are offered below them.
 * @param {Part & {only?: string[], without?: string[]}} part With only, it shows just those fields.
 * @returns {View}
 */
export function Struct({ shape, value, onChange, problems, only, without = [] }) {
  const [opened, setOpened] = useState(/** @type {string[]} */ ([]));
  const all = /** @type {(Shape & {key: string})[]} */ (shape.fields ?? []).filter(({ key }) => !without.includes(key));
  const fields = only ? all.filter(({ key }) => only.includes(key)).sort((a, b) => only.indexOf(a.key) - only.indexOf(b.key)) : all;
  const main = only ?? mainOf(shape.type, value, opened, without) ?? fields.map(({ key }) => key);
  const shown = fields.filter(({ key }) => main.includes(key) || opened.includes(key) || value?.[key] !== undefined || under(problems, key).length);
  const offered = fields.filter((field) => !shown.includes(field));
  const set = (/** @type {string} */ key, /** @type {any} */ child) => {
    if (!opened.includes(key)) setOpened([...opened, key]); // so that it stays while it is emptied and typed again
    onChange(withKey(value, key, typeof child === "object" && Object.keys(child).length === 0 ? undefined : child));
  };
  const close = (/** @type {string} */ key) => {
    setOpened(opened.filter((other) => other !== key));
    if (value?.[key] !== undefined) onChange(withKey(value, key, undefined));
  };
  return html`<div class="fields">
    ${!only && html`<${Problems} problems=${besides(problems, [...without, ...shown.map(({ key }) => key)])} />`}
    ${arranged(shown, main).map((field) => {
      const words = wordsFor(shape.type, field.key);
      const short = !field.fields && !field.of && field.kind !== "json" && !words.rows && !["url", "description", "avatar"].includes(field.key);
      return html`<div key=${field.key} class=${short ? "short" : ""}>
        <${AnyPart} shape=${field} words=${words} owner=${value} value=${value?.[field.key]} problems=${under(problems, field.key)}
          onChange=${(/** @type {any} */ child) => set(field.key, child)} />
        ${!main.includes(field.key) && html`<${Button} kind="quiet" small icon="close" label="Remove ${words.label}" onClick=${() => close(field.key)} />`}
      </div>`;
    })}
    <${Offers} type=${shape.type} keys=${offered.map(({ key }) => key)} onPick=${(/** @type {string} */ key) => setOpened([...opened, key])} />
  </div>`;
}

/** @param {string | undefined} type @param {any} value @param {string[]} opened @param {string[]} without @returns {string[] | undefined} */
function mainOf(type = "", value, opened, without) {
  const isFlow = without.includes("utterances");
  if (type === "scripted.Intent" && (value?.steps || isFlow)) return ["utterances", "slots", "steps"];
  const takesInputs = type === "tool.Definition" && ["http", "code"].some((kind) => value?.[kind] !== undefined || opened.includes(kind));
  return takesInputs ? [...mainFields[type], "inputs"] : mainFields[type];
}

/**
 * Puts a main field first, and where there are many switches, those together at the end.
 * @template {Shape & {key: string}} T
 * @param {T[]} fields @param {string[]} main
 * @returns {T[]}
 */
function arranged(fields, main) {
  const switches = fields.filter(({ kind }) => kind === "bool");
  if (switches.length > 3) return [...fields.filter((field) => !switches.includes(field)), ...switches];
  const first = Math.max(0, fields.findIndex(({ key }) => main.includes(key)));
  return [...fields.slice(first), ...fields.slice(0, first)];
}

/** @param {{type?: string, keys: string[], onPick: (key: string) => void}} props @returns {View} */
function Offers({ type, keys, onPick }) {
  const kinds = type === "tool.Definition" ? toolKinds.filter((key) => keys.includes(key)) : [];
  const undecided = kinds.length === toolKinds.length;
  const offers = undecided ? kinds : keys.filter((key) => !kinds.includes(key));
  const chips = html`<div class="row chips">${offers.map((key) => html`<${Button} small icon="plus" onClick=${() => onPick(key)}>${wordsFor(type, key).label}<//>`)}</div>`;
  if (undecided) return html`<div class="group"><span class="label">What kind of tool is it?</span>${chips}</div>`;
  const folded = type === "dialog.Choice" || (offers.length > 5 && type !== "dialog.Version");
  return offers.length > 0 && (folded ? html`<details class="more"><summary>More settings</summary>${chips}</details>` : chips);
}

/** @param {Part} part @returns {View} */
function List({ shape, value = [], onChange, problems, words }) {
  const of = /** @type {Shape} */ (shape.of);
  const items = /** @type {any[]} */ (value);
  return html`<div class="stack tight">
    ${items.map((item, i) => html`<div class="item ${of.fields ? "boxed" : ""}">
      <${AnyPart} bare shape=${of} words=${words} value=${item ?? undefined} problems=${under(problems, i)}
        onChange=${(/** @type {any} */ next) => onChange(items.with(i, next ?? blank(of)))} />
      <${ItemButtons} items=${items} index=${i} noun=${words.item} ordered=${Boolean(of.fields)} onChange=${onChange} />
    </div>`)}
    <${Problems} problems=${besides(problems, [...items.keys()])} />
    <div class="row"><${Add} noun=${words.item} onClick=${() => onChange([...items, blank(of)])} /></div>
  </div>`;
}

/** A list whose items come from a few. @param {Part} part @returns {View} */
function Ticks({ value = [], onChange, problems, words }) {
  const ticked = /** @type {string[]} */ (value);
  return html`<div class="row ticks">${[...new Set([...(words.options ?? []), ...ticked])].map((option) => html`<label>
    <input type="checkbox" checked=${ticked.includes(option)}
      onChange=${() => onChange(ticked.includes(option) ? ticked.filter((other) => other !== option) : [...ticked, option])} /> ${option}
  </label>`)}</div><${Problems} problems=${problems} />`;
}

/** @param {Part} part @returns {View} */
function Entries({ shape, value = [], onChange, problems, words }) {
  const of = /** @type {Shape} */ (shape.of);
  const entries = /** @type {[string, any][]} */ (value);
  const names = useNames(words.names);
  const large = Boolean(of.fields);
  return html`<div class="stack tight">
    ${entries.map(([name, item], i) => html`<div class="item ${large ? "boxed" : ""}">
      <div class=${large ? "stack" : "pair"}>
        <${Key} of=${shape.key} name=${name} label="Name of the ${words.item}" shown=${large} taken=${keysOf(entries)} suggestions=${words.keys ?? names}
          onChange=${(/** @type {string} */ next) => onChange(entries.with(i, [next, item]))} />
        <${AnyPart} bare shape=${of} words=${{ label: `Value of ${name}`, example: words.example, item: "value" }} value=${item ?? undefined}
          problems=${name ? under(problems, name) : []} onChange=${(/** @type {any} */ next) => onChange(entries.with(i, [name, next ?? blank(of)]))} />
      </div>
      <${ItemButtons} items=${entries} index=${i} noun=${words.item} ordered=${large} onChange=${onChange} />
    </div>`)}
    <${Problems} problems=${besides(problems, keysOf(entries).filter(Boolean))} />
    ${!keysOf(entries).includes("") && html`<div class="row"><${Add} noun=${words.item} onClick=${() => onChange([...entries, ["", blank(of)]])} /></div>`}
  </div>`;
}
