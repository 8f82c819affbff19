import { html, Input, Select, Tabs, useState } from "../../ui.js";
import { Add, ItemButtons, Problems } from "./controls.js";
import { Key } from "./naming.js";
import { Json } from "./scalar.js";
import { withKey } from "./tree.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {{name: string, required: boolean, schema: any}} Row */

const types = [["", "any"], "string", "number", "integer", "boolean", "array", "object"];

/** @param {string} text @returns {boolean} */
function isJSON(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A tool's inputs, as a table or as JSON Schema. The table keeps what it does not show. @param {import("./tree.js").Part} part @returns {View} */
export function Inputs(part) {
  const [chosen, setView] = useState("table");
  const view = isJSON(part.value ?? "{}") ? chosen : "json";
  if (view !== chosen) setView(view);
  return html`<${Tabs} tabs=${[{ id: "table", title: "Table" }, { id: "json", title: "JSON" }]} current=${view} onChange=${setView} />
    ${view === "json" ? html`<${Json} ...${part} words=${{ label: "JSON Schema" }} />` : html`<${InputTable} ...${part} />`}`;
}

/** @param {import("./tree.js").Part} part @returns {View} */
function InputTable({ value, onChange, problems }) {
  const whole = JSON.parse(value ?? "{}") ?? {};
  const required = [whole.required ?? []].flat();
  /** @type {Row[]} */
  const rows = Object.entries(whole.properties ?? {}).map(([name, schema]) => ({ name, schema: schema ?? {}, required: required.includes(name) }));
  const save = (/** @type {Row[]} */ next) => onChange(JSON.stringify({
    ...whole,
    properties: Object.fromEntries(next.map(({ name, schema }) => [name, schema])),
    required: next.filter((row) => row.required).map(({ name }) => name),
  }));
  return html`<div class="stack tight">
    ${rows.map((row, i) => {
      const set = (/** @type {Partial<Row>} */ change) => save(rows.with(i, { ...row, ...change }));
      const describe = (/** @type {string} */ key) => (/** @type {string} */ text) => set({ schema: withKey(row.schema, key, text || undefined) });
      return html`<div class="item">
        <div class="input-row">
          <${Key} of="inputs" name=${row.name} label="Name of the input" taken=${rows.map(({ name }) => name)} onChange=${(/** @type {string} */ name) => set({ name })} />
          <${Select} aria-label="Type" options=${types} value=${row.schema.type ?? ""} onChange=${describe("type")} />
          <${Input} aria-label="What the input is" placeholder="What it is" value=${row.schema.description} onChange=${describe("description")} />
          <label class="nowrap"><input type="checkbox" checked=${row.required} onChange=${() => set({ required: !row.required })} /> required</label>
        </div>
        <${ItemButtons} items=${rows} index=${i} noun="input" onChange=${save} />
      </div>`;
    })}
    <${Problems} problems=${problems} />
    <div class="row"><${Add} noun="input" onClick=${() => save([...rows, { name: "", required: true, schema: { type: "string" } }])} /></div>
  </div>`;
}
