import { api, Button, html, Input, Notice, Select, toast, useForm, useState } from "../../ui.js";

const varieties = [["low", "Much alike"], ["medium", "Varied"], ["high", "As varied as can be"]];

/**
 * Has a language model write utterances, of which the author takes some or all.
 * @param {{request: {utterances: string[]}, onAdd: (lines: string[]) => void}} props
 * @returns {import("../../ui.js").View}
 */
export function Suggestions({ request, onAdd }) {
  const [open, setOpen] = useState(false);
  const [offered, setOffered] = useState(/** @type {string[]} */ ([]));
  const form = useForm({ description: "", count: 10, variety: "medium" }, async (values) => {
    const lines = await api.post("/editor/variants", { ...request, ...values });
    if (lines.length) setOffered(lines);
    else toast("The model found nothing new");
  });
  const take = (/** @type {string[]} */ lines) => {
    onAdd(lines);
    setOffered(offered.filter((line) => !lines.includes(line)));
  };
  if (!open) return html`<div class="row"><${Button} small icon="spark" onClick=${() => setOpen(true)}>Generate utterances<//></div>`;
  return html`<div class="item boxed" data-pending="true">
    <div class="stack">
      <${Input} label="What the caller wants" rows="2" maxlength="2000" placeholder="To move an appointment to another day"
        hint=${request.utterances.length > 0 && "Without this, the model goes by the utterances above."} ...${form.field("description")} />
      <div class="columns">
        <${Input} label="How many" type="number" min="1" max="50" ...${form.field("count")} />
        <${Select} label="How varied" options=${varieties} ...${form.field("variety")} />
      </div>
      ${form.error && html`<${Notice} tone="bad">${form.error}<//>`}
      <div class="row">
        <${Button} small icon="spark" disabled=${form.busy} onClick=${form.submit}>${form.busy ? "Thinking…" : "Generate"}<//>
        ${offered.length > 1 && html`<${Button} kind="quiet" small onClick=${() => take(offered)}>Add all<//>`}
      </div>
      ${offered.length > 0 && html`<div class="row chips">${offered.map((line) => html`<${Button} small icon="plus" onClick=${() => take([line])}>${line}<//>`)}</div>`}
    </div>
    <${Button} kind="quiet" small icon="close" label="Stop generating" onClick=${() => setOpen(false)} />
  </div>`;
}
