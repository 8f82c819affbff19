// What stands beside an operator's conversation: private notes, its wrap-up code, and the caller's earlier conversations.

import { api, attempt, Badge, Button, Dialog, html, Icon, Loaded, Select, useCan, useEffect, useLoad, useState, when } from "../ui.js";
import { draftOf, keepDraft } from "./drafts.js";
import { Notes } from "./notes.js";
import { usePoll } from "./parts.js";
import { station } from "./station.js";
import { Transcript } from "./transcript.js";
import { channels, inWords, pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./types.js").Item} Item */
/** @typedef {import("./notes.js").Note} Note */
/** @typedef {{id: string, started: string, channel: string, outcome: string, operator?: string, wrap_up?: string}} Past */

/** @param {{item: Item, offered?: boolean}} props An offer can be read, and not added to. @returns {View} */
export function Casework({ item, offered }) {
  const { data, reload } = usePoll(() => api.get(`${pathOf(item.id)}/notes`));
  const { notes = [], wrap_up = "" } = data ?? {};
  return html`
    ${(!offered || notes.length > 0) && html`<section class="stack tight">
      <h3>Private notes</h3>
      <${Notes} of=${notes} />
      ${!offered && html`<${NoteBox} id=${item.id} onAdded=${reload} />`}
    </section>`}
    ${!offered && html`<${WrapUp} id=${item.id} code=${wrap_up} onChange=${reload} />`}
    ${item.caller && html`<${Earlier} item=${item} />`}`;
}

/** @param {{id: string, onAdded: () => void}} props @returns {View} */
function NoteBox({ id, onAdded }) {
  const [text, setText] = useState(draftOf("note", id));
  const [busy, setBusy] = useState(false);
  const keep = (/** @type {string} */ typed) => {
    keepDraft("note", id, typed);
    setText(typed);
  };
  const add = async () => {
    setBusy(true);
    if (await attempt(api.post(`${pathOf(id)}/notes`, { text }))) keep("");
    setBusy(false);
    onAdded();
  };
  return html`<textarea rows="2" dir="auto" maxlength="2000" aria-label="Note" placeholder="Only colleagues see this" value=${text} readonly=${busy}
      onInput=${(/** @type {any} */ event) => keep(event.target.value)} />
    ${text.trim() && html`<${Button} small icon="lock" disabled=${busy} onClick=${add}>Add note<//>`}`;
}

/** @param {{id: string, code: string, onChange: () => void}} props @returns {View} */
function WrapUp({ id, code, onChange }) {
  /** @type {string[]} */
  const codes = useLoad(() => api.get("/wrap-up-codes"), []).data?.codes ?? [];
  const [chosen, setChosen] = useState("");
  const shown = chosen || code;
  const due = codes.length > 0 && !shown;
  useEffect(() => void (due ? station.unwrapped.add(id) : station.unwrapped.delete(id)), [due]);
  const choose = async (/** @type {string} */ next) => {
    if (!next) return;
    setChosen(next);
    if (!(await attempt(api.put(`${pathOf(id)}/wrap-up`, { code: next }), `Wrapped up as ${next}`))) setChosen("");
    onChange();
  };
  const options = [...(shown ? [] : [["", "Choose a code"]]), ...new Set([...codes, shown].filter(Boolean))];
  return (due || shown) && html`<section><h3>Wrap-up</h3><${Select} aria-label="Wrap-up code" value=${shown} options=${options} onChange=${choose} /></section>`;
}

/** @param {{item: Item}} props @returns {View} */
function Earlier({ item }) {
  /** @type {Past[]} */
  const all = useLoad(() => api.get(`${pathOf(item.id)}/earlier`), []).data ?? [];
  const [open, setOpen] = useState(/** @type {Past | undefined} */ (undefined));
  const mayRead = useCan("transcripts");
  return all.length > 0 && html`<section class="desk-earlier">
    <h3>Earlier conversations</h3>
    ${all.map((past) => html`<button key=${past.id} class="desk-item" disabled=${!mayRead} onClick=${() => setOpen(past)}>
      <${Icon} name="history" />
      <span><strong>${when(past.started)}</strong><small>${[channels[past.channel], past.operator || inWords(past.outcome)].filter(Boolean).join(" · ")}</small></span>
      ${past.wrap_up && html`<${Badge}>${past.wrap_up}<//>`}
    </button>`)}
    ${item.channel !== "web" && item.channel !== "rtc" && html`<p class="hint">From the same number or address, which does not prove who this is.</p>`}
    ${!mayRead && html`<p class="hint">Opening one needs the permission to read transcripts.</p>`}
    ${open && html`<${PastDialog} id=${item.id} past=${open} onClose=${() => setOpen(undefined)} />`}
  </section>`;
}

/** @param {{id: string, past: Past, onClose: () => void}} props @returns {View} */
function PastDialog({ id, past, onClose }) {
  const read = useLoad(() => api.get(`${pathOf(id)}/earlier/${encodeURIComponent(past.id)}`), []);
  return html`<${Dialog} wide title=${`${channels[past.channel] ?? past.channel}, ${when(past.started)}`} onClose=${onClose}>
    <${Loaded} of=${read}>${(/** @type {{lines: import("./types.js").Line[], notes: Note[]}} */ { lines, notes }) => html`
      <${Transcript} detail=${{ lines }} /><${Notes} of=${notes} />`}
    <//>
  <//>`;
}
