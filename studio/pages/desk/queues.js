import { api, Badge, Button, Empty, go, html, link, Loaded, Page, Table, useCan, useLoad } from "../ui.js";
import { Tags, usePoll } from "./parts.js";
import { QueueForm } from "./queue-form.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./queue-form.js").Queue} Queue */
/** @typedef {Queue & {takesRest: boolean, now?: import("./types.js").QueueFigures}} Row */

/** @type {import("../ui/layout.js").Column<Row>[]} */
const columns = [
  { title: "Queue", cell: (q) => html`<strong>${q.name || q.id}</strong> ${q.from_file && html`<${Badge}>From file<//>`}<div class="muted">${q.name && q.id}</div>` },
  { title: "Agents", class: "wide", cell: (q) => html`<${Tags} of=${q.agents} none=${q.takesRest ? "Any other" : "Transfers only"} />` },
  { title: "Skills", class: "wide", cell: (q) => html`<${Tags} of=${q.skills} none="None" />` },
  { title: "Hours", cell: (q) => html`<${Badge} tone=${q.now?.open ? "good" : undefined}>${!q.hours ? "Always open" : q.now?.open ? "Open now" : "Closed now"}<//>` },
  { title: "Priority", class: "number wide", cell: (q) => q.priority ?? 0 },
  { title: "Staffed", class: "number wide", cell: (q) => q.now?.staffed },
  { title: "Waiting", class: "number", cell: (q) => q.now?.waiting },
];

/** @param {import("../ui.js").Place} place @returns {View} */
export default function Queues({ path: [id], query }) {
  return id || query.has("new") ? html`<${OneQueue} key=${id} id=${id} />` : html`<${List} />`;
}

/** @returns {View} */
function List() {
  const rows = usePoll(async () => {
    /** @type {[Queue[], import("./types.js").Figures]} */
    const [queues, figures] = await Promise.all([api.get("/queues"), api.get("/desk/figures")]);
    const byID = new Map(figures.queues.map((now) => [now.id, now]));
    const general = queues.find(({ agents, transfers_only }) => !agents?.length && !transfers_only);
    return queues.map((queue) => ({ ...queue, takesRest: queue === general, now: byID.get(queue.id) }));
  });
  const add = useCan("supervise") && html`<${Button} kind="primary" icon="plus" href=${link(["queues"], { new: 1 })}>New queue<//>`;
  const empty = html`<${Empty} icon="list" title="No queues yet" action=${add}>With a queue, callers who need a person wait for an operator at the desk.<//>`;
  return html`<${Page} title="Queues" about="Where callers wait for a person." actions=${add}>
    <${Loaded} of=${rows}>${(/** @type {Row[]} */ all) => html`
      <${Table} columns=${columns} rows=${all} empty=${empty} onOpen=${(/** @type {Row} */ row) => go(["queues", row.id])} />`}
    <//>
  <//>`;
}

/** @param {{id?: string}} props @returns {View} */
function OneQueue({ id }) {
  const data = useLoad(() => Promise.all([api.get("/queues"), api.get("/queue-defaults")]), []);
  return html`<${Loaded} of=${data}>${(/** @type {[Queue[], Queue]} */ [all, defaults]) => {
    const queue = id ? all.find((candidate) => candidate.id === id) : defaults;
    if (!queue) return html`<${Page} title="Queues" back=${link(["queues"])}><${Empty} title="No such queue">It may have been deleted.<//><//>`;
    return html`<${QueueForm} queue=${queue} others=${all.filter((other) => other !== queue)} />`;
  }}<//>`;
}
