import { ago, api, attempt, Badge, Button, confirm, Empty, FormDialog, html, Input, Loaded, Page, Table, toast, useCan, useForm, useLoad, useState } from "../ui.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{name: string, hosts: string[], edited: string}} Secret */

/** @type {import("../ui/layout.js").Column<Secret>[]} */
const columns = [
  { title: "Write in an action", cell: ({ name }) => html`<code>${"${secrets." + name + "}"}</code>` },
  { title: "May be sent to", cell: ({ hosts }) => html`<div class="row">${hosts.map((host) => html`<${Badge}>${host}<//>`)}</div>` },
  { title: "Saved", class: "wide muted", cell: ({ edited }) => ago(edited) },
];

/** @returns {View} */
export default function Secrets() {
  const secrets = useLoad(() => api.get("/secrets"), []);
  const mayChange = useCan("administer");
  const [open, setOpen] = useState(/** @type {Partial<Secret> | undefined} */ (undefined));
  const close = () => {
    setOpen(undefined);
    secrets.reload();
  };
  return html`<${Page} title="Secrets" about="Keys that agents send to your systems. Nobody can read one back."
    actions=${mayChange && html`<${Button} kind="primary" icon="plus" onClick=${() => setOpen({})}>New secret<//>`}>
    <${Loaded} of=${secrets}>${(/** @type {Secret[]} */ rows) => html`<${Table} columns=${columns} rows=${rows} onOpen=${mayChange ? setOpen : undefined}
      empty=${html`<${Empty} icon="key" title="No secrets yet">An administrator saves a secret with the hosts that it may go to. Authors then use it by its name.<//>`} />`}<//>
    ${open && html`<${SecretDialog} secret=${open} onClose=${close} />`}
  <//>`;
}

/** @param {{secret: Partial<Secret>, onClose: () => void}} props @returns {View} */
function SecretDialog({ secret: { name = "", hosts = [] }, onClose }) {
  const form = useForm({ name, value: "", hosts: hosts.join("\n") }, async (values) => {
    const secret = { value: values.value, hosts: values.hosts.split(/[\s,]+/).filter(Boolean) };
    await (name ? api.put(`/secrets/${name}`, secret) : api.post("/secrets", { name: values.name.trim(), ...secret }));
    toast("Saved");
    onClose();
  });
  const remove = async () => {
    if ((await confirm(`Delete ${name}?`, "Published agents that use it stop answering at once.")) && (await attempt(api.delete(`/secrets/${name}`), "Deleted"))) onClose();
  };
  return html`<${FormDialog} title=${name || "New secret"} form=${form} onClose=${onClose}
    extra=${name && html`<${Button} kind="quiet" icon="trash" onClick=${remove}>Delete<//>`}>
    ${!name && html`<${Input} label="Name" placeholder="shop_token" required ...${form.field("name")} />`}
    <${Input} label="Value" type="password" autocomplete="new-password" required hint=${name && "Give it again, even to change only the hosts."} ...${form.field("value")} />
    <${Input} label="Hosts" rows="3" placeholder="api.example.com" required hint="One to a line. *.example.com covers its subdomains; write http:// to allow it without TLS." ...${form.field("hosts")} />
  <//>`;
}
