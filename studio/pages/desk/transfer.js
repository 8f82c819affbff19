import { api, Dialog, html, Icon, Input, Loaded, Notice, Search, toast, useState } from "../ui.js";
import { draftOf } from "./drafts.js";
import { usePoll } from "./parts.js";
import { station } from "./station.js";
import { pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./types.js").Item} Item */
/** @typedef {import("./types.js").Figures & {targets: string[]}} Destinations */
/** @typedef {{name: string, about: string, icon: string, to: object}} Option */

/** @param {Destinations} destinations @param {Item} item @returns {Option[]} */
function optionsFor({ queues, operators, targets }, item) {
  const colleagues = operators.filter(({ id, presence }) => presence === "available" && id !== station.view?.operator.id);
  return [
    ...queues.map(({ id, name, open, free, waiting }) => ({
      name: name || id, about: open ? `Queue · ${free} free · ${waiting} waiting` : "Queue · closed", icon: "list", to: { queue: id },
    })),
    ...colleagues.map(({ id, name, calls, chats, skills = [] }) => ({
      name, about: [calls ? "On a call" : chats ? "In a chat" : "Free", ...skills].join(" · "), icon: "user", to: { operator: id },
    })),
    ...(item.call ? targets : []).map((target) => ({ name: target, about: "Outside line", icon: "phone", to: { target } })),
    { name: "The AI agent", about: item.agent, icon: "agent", to: { agent: true } },
  ];
}

/** @param {{item: Item, onClose: () => void}} props @returns {View} */
export function Transfer({ item, onClose }) {
  const destinations = usePoll(() => api.get("/desk/destinations"));
  const [search, setSearch] = useState("");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const [note, setNote] = useState(draftOf("note", item.id));
  const transfer = async (/** @type {object} */ to) => {
    if (note.trim()) await api.post(`${pathOf(item.id)}/notes`, { text: note });
    setNote("");
    await station.leave(item.id, "transfer", to);
  };
  const send = async (/** @type {Option} */ { name, to }) => {
    setBusy(true);
    try {
      await transfer(to);
      toast(`Transferred: ${name}`);
      onClose();
    } catch (error) {
      setProblem(/** @type {Error} */ (error).message);
      setBusy(false);
    }
  };
  const list = (/** @type {Destinations} */ all) => {
    const found = optionsFor(all, item).filter(({ name, about }) => `${name} ${about}`.toLowerCase().includes(search.toLowerCase()));
    return html`<div class="desk-options">
      ${found.map((option) => html`<button key=${JSON.stringify(option.to)} class="desk-item" disabled=${busy} onClick=${() => send(option)}>
        <${Icon} name=${option.icon} /><span><strong>${option.name}</strong><small>${option.about}</small></span>
      </button>`)}
      ${found.length === 0 && html`<p class="muted">No queue or available colleague matches.</p>`}
    </div>`;
  };
  return html`<${Dialog} title="Transfer to" onClose=${onClose}>
    <div class="row"><${Search} value=${search} onChange=${setSearch} /></div>
    <${Input} label="Note for your colleague" rows="2" maxlength="2000" hint="The caller and the AI agent never see it." value=${note} onChange=${setNote} />
    ${problem && html`<${Notice} tone="bad">${problem}<//>`}
    <${Loaded} of=${destinations}>${list}<//>
  <//>`;
}
