import { Button, html, Input, Tabs, useState } from "../../ui.js";
import { Problems } from "./controls.js";
import { Suggestions } from "./suggestions.js";
import { besides, keysOf, languagesOf, under, useWhole } from "./tree.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {{language?: string, text?: string[]}} Group */

const mark = /\[([^\]]+)\]\(([^)]+)\)/;
const mostExamples = 50;

/** An intent's examples, a language at a time. @param {import("./tree.js").Part} part @returns {View} */
export function Utterances({ value = [], onChange, problems, owner }) {
  const { tree, aids } = useWhole();
  const groups = /** @type {Group[]} */ (value).map((group) => group ?? {});
  const languages = [...new Set([...languagesOf(tree), ...groups.flatMap((group) => group.language ?? [])])];
  const [language, setLanguage] = useState(languages[0]);
  const [typed, setTyped] = useState("");
  const rows = groups.flatMap((group, i) => ((group.language ?? languages[0]) === language ? (group.text ?? []).map((text, j) => ({ text, i, j })) : []));
  const replace = (/** @type {number} */ i, /** @type {string[]} */ text) => onChange(text.length ? groups.with(i, { ...groups[i], text }) : groups.toSpliced(i, 1));
  const add = (/** @type {string[]} */ lines) => {
    const fresh = [...new Set(lines.map((line) => line.trim()))].filter((line) => line && !rows.some(({ text }) => text === line));
    const home = groups.findIndex((group) => group.language === language);
    if (fresh.length === 0) return;
    if (home >= 0) replace(home, [...(groups[home].text ?? []), ...fresh]);
    else onChange([...groups, ...(language === languages[0] ? fresh.map((line) => ({ text: [line] })) : [{ language, text: fresh }])]);
  };
  const type = (/** @type {string} */ text) => {
    setTyped(text.includes("\n") ? "" : text);
    if (text.includes("\n")) add(text.split("\n"));
  };
  return html`<div class="stack tight">
    ${languages.length > 1 && html`<${Tabs} tabs=${languages.map((id) => ({ id, title: id }))} current=${language} onChange=${setLanguage} />`}
    <${Input} rows="1" aria-label="New utterance" placeholder="Type what a caller might say and press Enter, or paste a list" value=${typed}
      data-pending=${typed !== ""} onChange=${type} onBlur=${() => type(typed + "\n")} />
    ${rows.length > 0 && html`<div class="utterances">${rows.map(({ text, i, j }) => html`
      <${Utterance} text=${text} slots=${keysOf(owner?.slots)} onChange=${(/** @type {string} */ next) => replace(i, (groups[i].text ?? []).with(j, next))}
        onRemove=${() => replace(i, (groups[i].text ?? []).toSpliced(j, 1))} />
      ${j === 0 && html`<${Problems} problems=${under(problems, i)} />`}`)}
    </div>`}
    <${Problems} problems=${besides(problems, rows.map(({ i }) => i))} />
    ${aids.has_model && html`<${Suggestions} key=${language} onAdd=${add} request=${{
      intent: tree.intents.find((/** @type {[string, any]} */ [, intent]) => intent === owner)?.[0] ?? "",
      language, slots: keysOf(owner?.slots), utterances: rows.slice(-mostExamples).map(({ text }) => text),
    }} />`}
  </div>`;
}

/** Shows its marks, and while it is edited their text. @param {{text: string, slots: string[], onChange: (text: string) => void, onRemove: () => void}} props @returns {View} */
function Utterance({ text, slots, onChange, onRemove }) {
  const [[start, end], setSelection] = useState([0, 0]);
  const chosen = text.slice(start, end);
  const parts = text.split(mark);
  const annotate = (/** @type {string} */ slot) => {
    onChange(text.slice(0, start) + chosen.replace(chosen.trim(), (words) => `[${words}](${slot})`) + text.slice(end));
    setSelection([0, 0]);
  };
  const select = (/** @type {any} */ { target }) => setSelection([target.selectionStart, target.selectionEnd]);
  const type = (/** @type {any} */ event) => {
    select(event);
    onChange(event.target.value);
  };
  return html`<div class="utterance">
    <div>
      <input aria-label="Utterance" value=${text} onInput=${type} onSelect=${select} onKeyUp=${select} onClick=${select} />
      <span aria-hidden="true">${parts.map((part, i) => [part, html`<mark>${part}<small>${parts[i + 1]}</small></mark>`, null][i % 3])}</span>
    </div>
    ${chosen.trim() && !/[[\]()]/.test(chosen) && html`<div class="row chips">${slots.filter(Boolean).map((slot) => html`
      <${Button} small onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()} onClick=${() => annotate(slot)}>Mark as ${slot}<//>`)}</div>`}
    <${Button} kind="quiet" small icon="close" label="Remove utterance" onClick=${onRemove} />
  </div>`;
}
