import { api, attempt, Badge, Button, confirm, Empty, FormDialog, html, Input, Loaded, Page, Search, Table, toast, useForm, useState } from "../ui.js";
import { ListInput, Presence, Tags, usePoll } from "./parts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./types.js").OperatorFigures & {email?: string, new?: boolean}} Listed */

/** @param {string} id @returns {string} */
const pathOf = (id) => `/operators/${encodeURIComponent(id)}`;

/** @returns {View} */
export default function Operators() {
  const operators = usePoll(() => api.get("/operators"));
  const [search, setSearch] = useState("");
  const [open, setOpen] = useState(/** @type {Partial<Listed> | undefined} */ (undefined));
  const close = () => {
    setOpen(undefined);
    operators.reload();
  };
  /** @param {Listed} operator @returns {View} */
  const switcher = ({ id, presence }) => {
    const other = presence === "available" ? "away" : "available";
    const change = () => attempt(api.put(`${pathOf(id)}/presence`, { presence: other })).then(operators.reload);
    return presence !== "offline" && html`<${Button} small onClick=${change}>Make ${other}<//>`;
  };
  /** @type {import("../ui/layout.js").Column<Listed>[]} */
  const columns = [
    { title: "Operator", cell: (o) => html`<strong>${o.name}</strong> ${o.from_file && html`<${Badge}>From file<//>`}<div class="muted desk-break">${o.email}</div>` },
    { title: "Presence", cell: (o) => html`<${Presence} of=${o} />` },
    { title: "Skills", class: "wide", cell: (o) => html`<${Tags} of=${o.skills} none="None" />` },
    { title: "Calls ring", class: "wide", cell: (o) => o.phone || html`<span class="muted">The desk</span>` },
    { title: "Chats at once", class: "number wide", cell: (o) => o.capacity },
    { title: "", class: "actions wide", cell: switcher },
  ];
  const matches = (/** @type {Listed} */ o) => [o.name, o.email, o.skills].join(" ").toLowerCase().includes(search.toLowerCase());
  return html`<${Page} title="Operators" about="The people who take conversations. Every operator, supervisor and administrator account is one."
    actions=${html`<${Button} kind="primary" icon="plus" onClick=${() => setOpen({})}>New phone operator<//>`}>
    <div class="row"><${Search} value=${search} onChange=${setSearch} label="Search names and skills" /></div>
    <${Loaded} of=${operators}>${(/** @type {Listed[]} */ all) => html`
      <${Table} columns=${columns} rows=${all.filter(matches).sort((a, b) => a.name.localeCompare(b.name))} onOpen=${setOpen}
        empty=${html`<${Empty} icon="search" title="No operator matches" />`} />`}
    <//>
    ${open && html`<${OperatorDialog} operator=${open} onClose=${close} />`}
  <//>`;
}

/** @param {{operator: Partial<Listed>, onClose: () => void}} props @returns {View} */
function OperatorDialog({ operator, onClose }) {
  const { id, name = "", skills = [], capacity, language = "", phone = "", email, from_file } = operator;
  const [newID] = useState(() => `phone-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`);
  const form = useForm({ name, skills, capacity, language, phone }, async (values) => {
    await api.put(pathOf(id ?? newID), values);
    toast("Saved");
    onClose();
  });
  const remove = async () => {
    const sure = await confirm(`Delete ${name}?`, "Their conversations return to the head of the queue.");
    if (sure && id && (await attempt(api.delete(pathOf(id)), "Deleted"))) onClose();
  };
  return html`<${FormDialog} title=${id ? name : "New phone operator"} form=${form} onClose=${onClose}
    extra=${id && !email && !from_file && html`<${Button} kind="quiet" icon="trash" onClick=${remove}>Delete<//>`}>
    ${from_file && html`<p class="muted">This operator comes from the deployment file. Change them there.</p>`}
    <fieldset class="stack desk-fields" disabled=${from_file}>
      <${Input} label="Name" required hint="Callers see it in chats." ...${form.field("name")} />
      <${ListInput} label="Skills" hint="Separate them with commas." ...${form.field("skills")} />
      <${Input} label="Phone" required=${!id} placeholder="sip:201@pbx.example" hint="A sip: or tel: address that rings for calls, in place of the desk." ...${form.field("phone")} />
      ${email && html`
        <${Input} label="Chats at once" type="number" min="1" required hint="A call takes all of an operator." ...${form.field("capacity")} />
        <${Input} label="Language of summaries" placeholder="en" hint="A tag such as de or fr-CA." ...${form.field("language")} />`}
    </fieldset>
  <//>`;
}
