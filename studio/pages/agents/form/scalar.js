import { Check, html, Input, Select, useId } from "../../ui.js";
import { keysOf, languagesOf, say, useWhole } from "./tree.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {import("./tree.js").Part} Part */

/** @param {string | undefined} kind @returns {string[]} The names of one kind that the agent may use. */
export function useNames(kind) {
  const { tree, aids } = useWhole();
  const builtin = aids.names.entities ?? [];
  /** @type {Record<string, () => string[]>} */
  const local = {
    entities: () => [...keysOf(tree.entities), ...builtin],
    types: () => ["list", "regex", ...builtin],
    flows: () => keysOf(tree.flows),
    actions: () => keysOf(tree.actions),
    languages: () => languagesOf(tree),
    zones: () => Intl.supportedValuesOf("timeZone"),
    tags: () => ["en-US", "en-GB", "es-ES", "es-MX", "fr-FR", "de-DE"],
    builtins: () => ["identify_caller", "earlier_conversations", "create_lead"],
  };
  return local[kind ?? ""]?.() ?? aids.names[kind ?? ""] ?? [];
}

/** An input that offers some values. @param {{suggestions: string[], [attribute: string]: unknown}} props @returns {View} */
export function Suggesting({ suggestions, ...rest }) {
  const id = useId();
  return html`<div>
    <${Input} list=${suggestions.length ? id : undefined} autocomplete="off" ...${rest} />
    <datalist id=${id}>${suggestions.map((name) => html`<option value=${name} />`)}</datalist>
  </div>`;
}

/** Text, a number, a length of time or a switch. @param {Part & {bare?: boolean}} part A bare one shows no label. @returns {View} */
export function Scalar({ shape, value, onChange, problems, words, bare }) {
  const names = useNames(words.names);
  const preset = shape.default ?? words.preset;
  const common = bare ? { "aria-label": words.label, error: say(problems) } : { label: words.label, hint: words.hint, error: say(problems) };
  const set = (/** @type {string} */ text) => onChange(text || undefined);
  if (shape.kind === "bool" && preset !== undefined) {
    return html`<${Check} ...${common} value=${value ?? preset} onChange=${(/** @type {boolean} */ on) => onChange(on === preset ? undefined : on)} />`;
  }
  if (shape.kind === "bool") {
    return html`<${Select} ...${common} value=${String(value ?? "")} options=${[["", "Automatic"], ["true", "Yes"], ["false", "No"]]}
      onChange=${(/** @type {string} */ choice) => onChange(choice ? choice === "true" : undefined)} />`;
  }
  if (words.options) {
    const options = [["", preset ? `Default: ${preset}` : ""], ...new Set([...words.options, value].filter(Boolean))];
    return html`<${Select} ...${common} value=${value ?? ""} options=${options} onChange=${set} />`;
  }
  return html`<${Suggesting} ...${common} suggestions=${names} value=${value} onChange=${set} rows=${words.rows} class=${words.code ? "mono" : ""}
    placeholder=${words.example ?? preset ?? (shape.kind === "duration" ? "Such as 5s" : "")} inputmode=${shape.kind === "number" ? "decimal" : undefined} />`;
}

/** Free-form data. What is not JSON yet is saved too, and is a problem of the draft. @param {Part} part @returns {View} */
export function Json({ value, onChange, problems, words }) {
  const rows = Math.min(Math.max(value?.split("\n").length ?? 0, 3), 14);
  return html`<${Input} label=${words.label} hint=${words.hint} error=${say(problems)} class="mono" rows=${rows} placeholder="JSON"
    spellcheck=${false} value=${value} onChange=${(/** @type {string} */ text) => onChange(text.trim() ? text : undefined)} />`;
}
