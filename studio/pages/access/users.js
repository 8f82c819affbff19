// One list of people: their accounts, and their settings as operators. Some have only the one, and a phone has only the other.

import { api, attempt, Badge, Button, Empty, html, Loaded, Page, Search, Table, useState } from "../ui.js";
import { Presence, Tags, usePoll } from "../desk/parts.js";
import { operatorPath, PersonDialog, takesConversations } from "./person.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./person.js").Person} Person */

/** @returns {Promise<Person[]>} */
async function loadPeople() {
  /** @type {[import("../ui/session.js").User[], import("../desk/types.js").OperatorFigures[]]} */
  const [users, operators] = await Promise.all([api.get("/users"), api.get("/operators")]);
  const settings = new Map(operators.map((operator) => [operator.id, operator]));
  const phones = operators.filter(({ id }) => !users.some((user) => user.id === id));
  return [...users.map((user) => ({ user, operator: settings.get(user.id) })), ...phones.map((operator) => ({ operator }))];
}

/** @param {Person} person @returns {string} */
const nameOf = ({ user, operator }) => user?.name ?? operator?.name ?? "";

/** @param {Person} person @returns {Person["operator"]} Their settings, if they are in use. */
const working = ({ user, operator }) => (!user || (takesConversations(user.role) && !user.disabled) ? operator : undefined);

/** @returns {View} */
export default function People() {
  const people = usePoll(loadPeople);
  const [search, setSearch] = useState("");
  const [open, setOpen] = useState(/** @type {Person | undefined} */ (undefined));
  const close = () => {
    setOpen(undefined);
    people.reload();
  };
  /** @param {Person["operator"]} operator @returns {View} */
  const switcher = (operator) => {
    if (!operator || operator.presence === "offline") return null;
    const other = operator.presence === "available" ? "away" : "available";
    return html`<${Button} small onClick=${() => attempt(api.put(`${operatorPath(operator.id)}/presence`, { presence: other })).then(people.reload)}>Make ${other}<//>`;
  };
  /** @type {import("../ui/layout.js").Column<Person>[]} */
  const columns = [
    { title: "Name", cell: (p) => html`<strong>${nameOf(p)}</strong> ${p.operator?.from_file && html`<${Badge}>From file<//>`}
      <div class="muted desk-break">${p.user?.email ?? p.operator?.phone}</div>` },
    { title: "Role", class: "wide", cell: ({ user }) => html`<${Tags} of=${user && [user.role, ...(user.transcripts ? ["transcripts"] : []), ...(user.calls ? ["calls"] : [])]} none="No account" />` },
    { title: "Skills", class: "wide", cell: (p) => p.operator && html`<${Tags} of=${p.operator.skills} none="None" />` },
    { title: "Chats at once", class: "number wide", cell: (p) => p.user && working(p)?.capacity },
    { title: "Status", cell: (p) => (p.user?.disabled ? html`<${Badge} tone="bad">Disabled<//>` : working(p) && html`<${Presence} of=${p.operator} />`) },
    { title: "", class: "actions wide", cell: (p) => switcher(working(p)) },
  ];
  const matches = (/** @type {Person} */ p) => [nameOf(p), p.user?.email, p.user?.role, p.operator?.skills].join(" ").toLowerCase().includes(search.toLowerCase());
  return html`<${Page} title="People" about="Who may sign in, what they may do, and which conversations they take." actions=${html`
    <${Button} icon="phone" onClick=${() => setOpen({ phoneOnly: true })}>New phone<//>
    <${Button} kind="primary" icon="plus" onClick=${() => setOpen({})}>New person<//>`}>
    <div class="row"><${Search} value=${search} onChange=${setSearch} label="Search names and skills" /></div>
    <${Loaded} of=${people}>${(/** @type {Person[]} */ all) => html`
      <${Table} columns=${columns} rows=${all.filter(matches).sort((a, b) => nameOf(a).localeCompare(nameOf(b)))} onOpen=${setOpen}
        empty=${html`<${Empty} icon="search" title="Nobody matches" />`} />`}
    <//>
    ${open && html`<${PersonDialog} person=${open} everyone=${loadPeople} onClose=${close} />`}
  <//>`;
}
