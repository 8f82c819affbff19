import { api, FormDialog, go, html, Input, useForm, useLoad, useState } from "../ui.js";
import { idFor, useSuggestedID } from "../ui/ids.js";
import { Emblem } from "./card.js";

/** @typedef {{name: string, kind: string, description: string, source: string}} Template */

/** @type {Template[]} */
const blanks = [
  { name: "Scripted", kind: "scripted", description: "Start from nothing, with intents and responses that you write.", source: "id: new\nkind: scripted\n" },
  { name: "Autonomous", kind: "autonomous", description: "Start from nothing, with a goal that a language model follows.", source: "id: new\nkind: autonomous\n" },
];

const maxSize = 8 << 20;

/** Reads an agent file as the gateway would. @param {File} file @returns {Promise<string>} */
export async function readText(file) {
  if (file.size === 0) throw new Error(`${file.name} is empty.`);
  if (file.size > maxSize) throw new Error(`${file.name} is larger than the limit of 8 MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text; save it as UTF-8.`);
  }
}

/**
 * Creates an agent from a source, or else from a template that it asks for.
 * @param {{title: string, source?: string, imported?: boolean, onClose: () => void}} props
 * @returns {import("../ui.js").View}
 */
export function NewAgent({ title, source, imported, onClose }) {
  const asking = source === undefined;
  /** @type {Template[]} */
  const templates = [...blanks, ...(useLoad(async () => (asking ? api.get("/templates") : []), []).data ?? [])];
  const [chosen, choose] = useState(0);
  const form = useForm({ name: "", id: "" }, async ({ name, id }) => {
    const agent = await api.post("/agents", { name, id: id || (imported ? "" : await idFor(name, "id")), source: source ?? templates[chosen].source });
    onClose();
    go(["agents", agent.id]);
  });
  const suggested = useSuggestedID(form.values.name);
  return html`<${FormDialog} title=${title} submit="Create" wide=${asking} form=${form} onClose=${onClose}>
    <div class="columns">
      <${Input} label="Name" required=${!imported} placeholder=${imported && "As in the file"} ...${form.field("name")} />
      <${Input} label="Id" hint="Routes and addresses use it. It cannot be changed." placeholder=${imported ? "As in the file" : suggested} ...${form.field("id")} />
    </div>
    ${asking && html`<div class="templates" role="radiogroup" aria-label="Start from">${templates.map((template, i) => html`<label>
      <input type="radio" name="template" checked=${i === chosen} onChange=${() => choose(i)} />
      <${Emblem} kind=${template.kind} />
      <span><strong>${template.name}</strong><span class="hint">${template.description}</span></span>
    </label>`)}</div>`}
  <//>`;
}
