import { ApiError } from "./api.js";
import { html, useState } from "./html.js";
import { Button, Notice } from "./layout.js";

/** @typedef {import("../ui.js").View} View */

/**
 * @template T
 * @typedef {object} FormState
 * @property {T} values
 * @property {(changes: Partial<T>) => void} set
 * @property {(name: keyof T & string) => {name: string, value: any, error?: string, onChange: (value: any) => void}} field Props for Input, Select or Check.
 * @property {(event?: Event) => Promise<void>} submit
 * @property {boolean} busy
 * @property {boolean} changed Whether it holds something that has been typed and not sent.
 * @property {string} [error] A refusal that belongs to no field.
 */

/**
 * Holds a form's values. If save rejects with an ApiError, its problems appear beside their fields.
 * @template {Record<string, any>} T
 * @param {T} initial
 * @param {(values: T) => Promise<unknown>} save
 * @returns {FormState<T>}
 */
export function useForm(initial, save) {
  const [values, setValues] = useState(initial);
  const [sent, setSent] = useState(initial);
  const [failure, setFailure] = useState(/** @type {Error | undefined} */ (undefined));
  const [busy, setBusy] = useState(false);
  const fields = failure instanceof ApiError ? failure.fields : {};
  const set = (/** @type {Partial<T>} */ changes) => setValues((old) => ({ ...old, ...changes }));
  return {
    values, set, busy,
    changed: !busy && JSON.stringify(values) !== JSON.stringify(sent),
    error: Object.keys(fields).some((name) => name in values) ? undefined : failure?.message,
    field: (name) => ({ name, value: values[name], error: fields[name], onChange: (value) => set(/** @type {Partial<T>} */ ({ [name]: value })) }),
    async submit(event) {
      event?.preventDefault();
      if (busy) return;
      setBusy(true);
      setFailure(undefined);
      await save(values).then(() => setSent(values), setFailure);
      setBusy(false);
    },
  };
}

/** @param {{form: FormState<any>, children?: View}} props @returns {View} */
export const Form = ({ form, children }) => html`<form class="stack" onSubmit=${form.submit}>
  ${form.error && html`<${Notice} tone="bad">${form.error}<//>`}${children}
</form>`;

/** @typedef {{label?: View, hint?: View, error?: string}} Labelled */

/** A label, a hint and an error around any control. @param {Labelled & {children?: View}} props @returns {View} */
export const Field = ({ label, hint, error, children }) => html`<label class="field ${error ? "invalid" : ""}">
  ${label && html`<span class="label">${label}</span>`}${children}
  ${error ? html`<span class="error" role="alert">${error}</span>` : hint && html`<span class="hint">${hint}</span>`}
</label>`;

/**
 * Text; with rows, several lines; with type="number", a number or undefined.
 * @param {Labelled & {value: any, onChange: (value: any) => void, rows?: number, type?: string, [attribute: string]: unknown}} props
 * @returns {View}
 */
export function Input({ label, hint, error, value, onChange, ...rest }) {
  const read = (/** @type {string} */ text) => (rest.type !== "number" ? text : text === "" ? undefined : Number(text));
  return html`<${Field} label=${label} hint=${hint} error=${error}>
    <${rest.rows ? "textarea" : "input"} value=${value ?? ""} aria-invalid=${Boolean(error)} ...${rest}
      onInput=${(/** @type {any} */ event) => onChange(read(event.target.value))} />
  <//>`;
}

/**
 * @param {Labelled & {value: string, onChange: (value: string) => void, options: (string | [value: string, title: string])[], [attribute: string]: unknown}} props
 * @returns {View}
 */
export const Select = ({ label, hint, error, value, onChange, options, ...rest }) => html`<${Field} label=${label} hint=${hint} error=${error}>
  <select value=${value} onChange=${(/** @type {any} */ event) => onChange(event.target.value)} ...${rest}>
    ${options.map((option) => (Array.isArray(option) ? option : [option, option])).map(([id, title]) => html`<option value=${id}>${title}</option>`)}
  </select>
<//>`;

/** A switch. @param {Labelled & {value: boolean, onChange: (value: boolean) => void, [attribute: string]: unknown}} props @returns {View} */
export const Check = ({ label, hint, error, value, onChange, ...rest }) => html`<label class="check">
  <input type="checkbox" role="switch" checked=${value} onChange=${(/** @type {any} */ event) => onChange(event.target.checked)} ...${rest} />
  <span>${label}${error ? html`<span class="error">${error}</span>` : hint && html`<span class="hint">${hint}</span>`}</span>
</label>`;

/** A button that asks for files. @param {{onFiles: (files: File[]) => void, accept?: string, multiple?: boolean, folder?: boolean, small?: boolean, children?: View}} props @returns {View} */
export function FileButton({ onFiles, accept, multiple, folder, ...rest }) {
  const chosen = (/** @type {any} */ { target }) => {
    if (target.files.length) onFiles([...target.files]);
    target.value = ""; // so that the same file can be chosen again
  };
  return html`<${Button} icon="upload" onClick=${(/** @type {any} */ event) => event.currentTarget.nextElementSibling.click()} ...${rest} />
    <input type="file" hidden accept=${accept} multiple=${multiple} webkitdirectory=${folder} onChange=${chosen} />`;
}
