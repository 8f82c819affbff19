import { api, attempt, Badge, Button, Check, confirm, contextLines, Empty, FormDialog, html, Input, Loaded, Page, parseContext, Select, Table, toast, useCan, useForm, useLoad, useState, useTogether } from "../ui.js";
import { Tags } from "./parts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{number: string, agent: string, context?: Record<string, string>, escalation: boolean, read_only?: boolean}} Route */

/** @type {import("../ui/layout.js").Column<Route>[]} */
const columns = [
  { title: "Number", cell: (r) => html`<strong>${r.number === "*" ? "Any other number" : r.number}</strong> ${r.read_only && html`<${Badge}>From file<//>`}` },
  { title: "Agent", cell: (r) => r.agent },
  { title: "Context", class: "wide", cell: (r) => html`<${Tags} of=${contextLines(r.context)} none="None" />` },
  { title: "Handover", class: "wide", cell: (r) => html`<${Badge} tone=${r.escalation ? "good" : "warn"}>${r.escalation ? "Allowed" : "Never"}<//>` },
];

/** @returns {View} */
export default function Routes() {
  const routes = useLoad(() => api.get("/routes"), []);
  const [open, setOpen] = useState(/** @type {Partial<Route> | undefined} */ (undefined));
  const editable = useCan("supervise");
  const close = () => {
    setOpen(undefined);
    routes.reload();
  };
  const edit = (/** @type {Route} */ route) => (route.read_only ? toast("This route comes from the deployment file. Change it there.") : setOpen(route));
  const add = editable && html`<${Button} kind="primary" icon="plus" onClick=${() => setOpen({})}>New route<//>`;
  const empty = html`<${Empty} icon="route" title="No routes yet" action=${add}>A route leads a phone number to an agent. Without one, an agent is dialled by its id.<//>`;
  return html`<${Page} title="Routes" about="Which agent answers which number." actions=${add}>
    <${Loaded} of=${routes}>${(/** @type {Route[]} */ rows) => html`
      <${Table} columns=${columns} rows=${rows} empty=${empty} onOpen=${editable ? edit : undefined} />
      ${open && html`<${RouteDialog} route=${open} onClose=${close} />`}`}
    <//>
  <//>`;
}

/** @param {Partial<Route>} route @returns {{number: string, agent: string, escalation: boolean, context: string}} */
const valuesOf = ({ number = "", agent = "", context, escalation = true }) => ({ number, agent, escalation, context: contextLines(context).join("\n") });

/** @param {{route: Partial<Route>, onClose: () => void}} props @returns {View} */
function RouteDialog({ route, onClose }) {
  const { number, agent } = valuesOf(route);
  const agents = useLoad(() => api.get("/agents"), []);
  const merged = useTogether(valuesOf(route), async () => /** @type {Route[]} */ (await api.get("/routes")).filter((other) => other.number === number).map(valuesOf)[0]);
  const form = useForm(valuesOf(route), async (typed) => {
    const values = await merged(typed);
    await (number ? api.put : api.post)("/routes", { ...values, context: parseContext(values.context) });
    toast("Saved");
    onClose();
  });
  const remove = async () => {
    const sure = await confirm(`Delete the route for ${number}?`, "Calls in progress go on. New ones will not reach this agent.");
    if (sure && (await attempt(api.delete(`/routes/${encodeURIComponent(number)}`), "Deleted"))) onClose();
  };
  const ids = new Set([agent, ...(agents.data ?? []).map((/** @type {{id: string, live: boolean}} */ { id, live }) => live && id)].filter(Boolean));
  return html`<${FormDialog} title=${number || "New route"} form=${form} onClose=${onClose}
    extra=${number && html`<${Button} kind="quiet" icon="trash" onClick=${remove}>Delete<//>`}>
    <${Input} label="Number" required disabled=${Boolean(number)} placeholder="+15550100" hint="As it is dialled, sip:NAME for a SIP user name, or * for any number that has no other route." ...${form.field("number")} />
    <${Select} label="Agent" required options=${[["", "Choose an agent"], ...ids]} hint=${agents.error?.message} ...${form.field("agent")} />
    <${Input} label="Context" rows="3" placeholder="brand = harbour" hint="What the agent is told about these calls: one name = value a line." ...${form.field("context")} />
    <${Check} label="The agent may hand these callers to a person" ...${form.field("escalation")} />
  <//>`;
}
