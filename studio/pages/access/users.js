import { api, attempt, Badge, Button, Check, confirm, FormDialog, html, Input, Loaded, Page, Select, Table, toast, useForm, useLoad, useState } from "../ui.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("../ui/session.js").User} User */

/** @type {Record<string, string>} */
const roles = {
  administrator: "Does everything, and manages users and secrets.",
  author: "Builds, tests and publishes agents and knowledge.",
  "read-only": "Sees agents and analytics, and changes nothing.",
  supervisor: "Manages queues, operators, routes and leads, and takes conversations.",
  operator: "Takes conversations at the desk.",
};

/** @type {import("../ui/layout.js").Column<User>[]} */
const columns = [
  { title: "Name", cell: (user) => html`<strong>${user.name}</strong><div class="muted">${user.email}</div>` },
  { title: "Role", cell: (user) => html`<${Badge}>${user.role}<//>` },
  { title: "Transcripts", class: "wide", cell: (user) => (user.transcripts ? "May read" : html`<span class="muted">No</span>`) },
  { title: "Status", class: "wide", cell: (user) => html`<${Badge} tone=${user.disabled ? "bad" : "good"}>${user.disabled ? "Disabled" : "Active"}<//>` },
];

/** @returns {View} */
export default function Users() {
  const users = useLoad(() => api.get("/users"), []);
  const [open, setOpen] = useState(/** @type {Partial<User> | undefined} */ (undefined));
  const close = () => {
    setOpen(undefined);
    users.reload();
  };
  return html`<${Page} title="Users" about="Who may sign in, and what they may do."
    actions=${html`<${Button} kind="primary" icon="plus" onClick=${() => setOpen({})}>New user<//>`}>
    <${Loaded} of=${users}>${(/** @type {User[]} */ rows) => html`<${Table} columns=${columns} rows=${rows} onOpen=${setOpen} />`}<//>
    ${open && html`<${UserDialog} user=${open} onClose=${close} />`}
  <//>`;
}

/** @param {{user: Partial<User>, onClose: () => void}} props @returns {View} */
function UserDialog({ user, onClose }) {
  const { id, email = "", name = "", role = "author", transcripts = false, disabled = false } = user;
  const form = useForm({ email, name, role, transcripts, disabled, password: "" }, async ({ email, ...account }) => {
    await (id ? api.put(`/users/${id}`, account) : api.post("/users", { email, ...account }));
    toast("Saved");
    onClose();
  });
  const remove = async () => {
    const sure = await confirm(`Delete ${name}?`, "Their sessions and API tokens stop working at once.");
    if (sure && (await attempt(api.delete(`/users/${id}`), "Deleted"))) onClose();
  };
  return html`<${FormDialog} title=${id ? name : "New user"} form=${form} onClose=${onClose}
    extra=${id && html`<${Button} kind="quiet" icon="trash" onClick=${remove}>Delete<//>`}>
    <${Input} label="Name" required ...${form.field("name")} />
    <${Input} label="Email" type="email" required disabled=${Boolean(id)} ...${form.field("email")} />
    <${Input} label=${id ? "New password" : "Password"} type="password" autocomplete="new-password" ...${form.field("password")}
      hint=${id ? "Leave it empty to keep the password." : "At least 10 characters. With single sign-on it may be empty."} />
    <${Select} label="Role" options=${Object.keys(roles)} hint=${roles[form.values.role]} ...${form.field("role")} />
    <${Check} label="May read transcripts and recordings" hint="Each reading is logged." ...${form.field("transcripts")} />
    ${id && html`<${Check} label="Disabled" ...${form.field("disabled")} />`}
  <//>`;
}
