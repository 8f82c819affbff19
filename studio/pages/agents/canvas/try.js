// Sends an action's request once, and lets its author choose picks from the answer.

import { api, Badge, Button, Check, confirm, Dialog, Form, html, Input, Loaded, Notice, useForm, useLoad, useState } from "../../ui.js";
import { keysOf, useWhole, withKey } from "../form/tree.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {{key: string, path?: string, kind: "object" | "list" | "value", value?: string, fields?: Field[], more?: number}} Field */
/** @typedef {{answer?: Field, failure?: string, missing?: string[]}} Trial */
/** @typedef {{value: any, onChange: (action: any) => void}} Props */
/** @typedef {{picks: [string, string][], toggle: (path: string) => void}} Picking */

/** @param {Props} props @returns {View} */
export function TryAction({ value = {}, onChange }) {
  const [open, setOpen] = useState(false);
  return html`<div class="row try">
    <${Button} icon="play" onClick=${() => setOpen(true)}>Try it<//><span class="hint">Send the request, and click in its answer to pick fields.</span>
    ${open && html`<${TryDialog} value=${value} onChange=${onChange} onClose=${() => setOpen(false)} />`}
  </div>`;
}

/** @param {Props & {onClose: () => void}} props @returns {View} */
function TryDialog({ onClose, ...props }) {
  const needs = useLoad(() => api.post("/editor/action", { action: props.value }), []);
  return html`<${Dialog} title="Try the request" wide onClose=${onClose}>
    ${needs.error ? html`<${Notice} tone="bad">${needs.error.message}<//>`
      : html`<${Loaded} of=${needs}>${(/** @type {any} */ loaded) => html`<${Request} ...${props} ...${loaded} />`}<//>`}
  <//>`;
}

/** @param {string} name @param {string} text @returns {unknown} */
function asJson(name, text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`The value of ${name} is not a number, true, false or other JSON.`);
  }
}

/** @param {Props & {variables: string[], changes: boolean}} props @returns {View} */
function Request({ value: action, onChange, variables, changes }) {
  const { tree } = useWhole();
  const [trial, setTrial] = useState(/** @type {Trial | undefined} */ (undefined));
  const method = action.method?.toUpperCase() ?? (changes ? "POST" : "GET");
  const form = useForm(/** @type {Record<string, any>} */ ({}), async (given) => {
    const entered = variables.map((name, i) => [name, given[`json ${i}`] ? asJson(name, given[`text ${i}`]) : given[`text ${i}`] || null]);
    if (changes && !(await confirm(`Send this ${method} request?`, "It goes to the real server, where it may change something.", "Send it"))) return;
    setTrial(undefined);
    setTrial(await api.post(`/agents/${tree.id}/try`, { action, values: Object.fromEntries(entered), confirmed: changes }));
  });
  // Only a variable that is a whole value of the body, or is compared, can be anything but text.
  const typed = (/** @type {string} */ name) => !action.url || action.body?.includes(`"\${${name}}"`);
  const picks = /** @type {[string, string][]} */ (action.pick ?? []);
  const toggle = (/** @type {string} */ path) => {
    const next = pickOf(picks, path) ? picks.filter((pick) => pick !== pickOf(picks, path)) : [...picks, [nameFor(path, [...keysOf(picks), ...variables]), path]];
    onChange(withKey(action, "pick", next.length ? next : undefined));
  };
  const missing = trial?.missing?.filter((name) => keysOf(picks).includes(name)) ?? [];
  return html`<${Form} form=${form}>
    <div class="copyable">${action.url ? html`<${Badge} tone=${changes ? "warn" : "info"}>${method}<//><code>${action.url}</code>` : "Canned answers stand in for a server."}</div>
    ${variables.length > 0 && html`<div class="columns">${variables.map((name, i) => html`<div class="stack tight">
      <${Input} label=${name} autocomplete="off" ...${form.field(`text ${i}`)} />
      ${typed(name) && html`<${Check} label="A number, or other JSON" ...${form.field(`json ${i}`)} />`}
    </div>`)}</div>`}
    <div class="row"><${Button} kind="primary" type="submit" disabled=${form.busy}>${form.busy ? "Sending…" : "Send"}<//></div>
    ${trial?.failure && html`<${Notice} tone="bad">The action failed: ${trial.failure}.<//>`}
    ${missing.length > 0 && html`<${Notice} tone="warn">This answer would fail the action, since it has nothing for ${missing.join(", ")}.<//>`}
    ${trial?.answer && html`<div class="field">
      <span class="label">Answer</span><span class="hint">Click a field to make it a variable, and again to drop it.</span>
      <ul class="answer">${(trial.answer.kind === "object" && trial.answer.fields ? fieldsOf : itemOf)(trial.answer, { picks, toggle })}</ul>
    </div>`}
  <//>`;
}

/** @param {[string, string][]} picks @param {string} path @returns {[string, string] | undefined} */
function pickOf(picks, path) {
  const plain = (/** @type {string} */ text) => text.replace(/^\$|\?$/g, "").split(/[.[\]]+/).filter(Boolean).join(".");
  return picks.find(([, picked]) => picked && plain(picked) === plain(path));
}

/** @param {string} path @param {string[]} taken @returns {string} The last key of the path, with as many before it as make it new. */
function nameFor(path, taken) {
  const keys = path.split(/[.[\]]+/).filter((key) => /\p{L}/u.test(key)).map((key) => key.replaceAll(/[^\p{L}\p{N}]+/gu, "_").replace(/^\p{N}/u, "_$&"));
  const names = keys.length ? keys.map((_, i) => keys.slice(-1 - i).join("_")) : ["result"];
  const numbered = Array.from({ length: taken.length + 1 }, (_, i) => `${names[0]}_${i + 2}`);
  return /** @type {string} */ ([...names, ...numbered].find((name) => !taken.includes(name)));
}

/** @param {Field} field @param {Picking} picking @returns {View} */
const fieldsOf = ({ fields = [], more }, picking) => html`${fields.map((field) => itemOf(field, picking))}${more && html`<li class="hint">and ${more} more</li>`}`;

/** @param {Field} field @param {Picking} picking @returns {View} */
function itemOf(field, picking) {
  const { key, path, kind, value, fields = [], more = 0 } = field;
  const picked = path && pickOf(picking.picks, path);
  const summary = kind === "value" ? value : kind === "list" ? `[${fields.length + more}]` : "{…}";
  const button = html`<button type="button" disabled=${!path} aria-pressed=${Boolean(picked)} aria-label=${path && `Pick ${path}`}
    title=${path ?? "A pick cannot name a key that has a dot or a bracket."} onClick=${() => picking.toggle(path ?? "")}>
    <b>${key || "The whole answer"}</b><span>${summary}</span>${picked && html`<${Badge} tone="good">${"${" + picked[0] + "}"}<//>`}
  </button>`;
  return html`<li>${button}${fields.length > 0 && html`<ul>${fieldsOf(field, picking)}</ul>`}</li>`;
}
