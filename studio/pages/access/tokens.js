import { api, attempt, Button, Card, confirm, Copyable, FormDialog, html, Input, Loaded, Notice, Table, useForm, useLoad, useState, when } from "../ui.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{id: string, name: string, created: string, expires: string}} Credential */

/**
 * Makes, lists and revokes the secrets at a path of the API.
 * @param {{path: string, title: string, about: View, noun: string, days: number, show?: (token: string) => string}} props
 * @returns {View}
 */
export function Tokens({ path, title, about, noun, days, show = (token) => token }) {
  const tokens = useLoad(() => api.get(path), [path]);
  const [asking, setAsking] = useState(false);
  const [issued, setIssued] = useState("");
  const form = useForm({ name: "", days }, async (values) => {
    setIssued((await api.post(path, values)).token);
    setAsking(false);
    tokens.reload();
  });
  const revoke = async (/** @type {Credential} */ { id, name }) => {
    if (!(await confirm(`Revoke ${name}?`, "It stops working at once.", "Revoke"))) return;
    await attempt(api.delete(`${path}/${id}`), "Revoked");
    setIssued("");
    tokens.reload();
  };
  /** @type {import("../ui/layout.js").Column<Credential>[]} */
  const columns = [
    { title: "Name", cell: (token) => token.name },
    { title: "Expires", cell: (token) => when(token.expires) },
    { title: "", class: "actions", cell: (token) => html`<${Button} small onClick=${() => revoke(token)}>Revoke<//>` },
  ];
  return html`<${Card} title=${title} about=${about} actions=${html`<${Button} icon="plus" onClick=${() => setAsking(true)}>New ${noun}<//>`}>
    ${issued && html`<${Notice} tone="good">Copy it now; it is not shown again.<${Copyable} text=${show(issued)} /><//>`}
    <${Loaded} of=${tokens}>${(/** @type {Credential[]} */ rows) => rows.length > 0 && html`<${Table} columns=${columns} rows=${rows} />`}<//>
    ${asking && html`<${FormDialog} title="New ${noun}" submit="Create" form=${form} onClose=${() => setAsking(false)}>
      <${Input} label="Name" hint="What or whom it is for." required ...${form.field("name")} />
      <${Input} label="Days until it expires" type="number" min="1" required ...${form.field("days")} />
    <//>`}
  <//>`;
}
