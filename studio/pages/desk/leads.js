import { ago, api, attempt, Badge, Button, Check, confirm, Empty, FormDialog, html, link, Loaded, Page, Table, toast, useCan, useForm, useLoad, useState, when } from "../ui.js";

/** @typedef {import("../ui.js").View} View */

/**
 * @typedef {object} Lead
 * @property {string} conversation
 * @property {string} agent
 * @property {string} kind
 * @property {string} [name]
 * @property {string} [company]
 * @property {string} [email]
 * @property {string} [phone]
 * @property {string} [interest]
 * @property {string} [team]
 * @property {string} created
 * @property {boolean} verified
 * @property {boolean} done
 */

const pageSize = 50;

/** @type {Record<string, string>} */
const kinds = { lead: "Sales lead", callback: "Callback", contact: "Missed handover" };

/** @param {Lead} lead @returns {string} */
const titleOf = (lead) => lead.name || lead.email || lead.phone || "No name";

/** @type {import("../ui/layout.js").Column<Lead>[]} */
const columns = [
  { title: "Contact", cell: (l) => html`<strong class="desk-break">${titleOf(l)}</strong>
    <div class="muted desk-break">${[l.company, l.email, l.phone].filter((way) => way && way !== titleOf(l)).join(" · ")}</div>` },
  { title: "Kind", class: "wide nowrap", cell: (l) => kinds[l.kind] ?? l.kind },
  { title: "Interest", class: "wide", cell: (l) => html`<span class="desk-clamp">${l.interest}</span>` },
  { title: "Team", class: "wide", cell: (l) => l.team },
  { title: "Received", class: "wide nowrap", cell: (l) => html`<span title=${when(l.created)}>${ago(l.created)}</span>` },
  { title: "Status", cell: (l) => html`<span class="tags">
    <${Badge} tone=${l.done ? undefined : "info"}>${l.done ? "Done" : "Open"}<//>
    <${Badge} tone=${l.verified ? "good" : "warn"}>${l.verified ? "Verified" : "Unverified"}<//></span>` },
];

/** @param {import("../ui.js").Place} place @returns {View} */
export default function Leads({ query }) {
  const before = query.get("before");
  const leads = useLoad(() => api.get("/leads", { before, limit: pageSize + 1 }), [before]);
  const [open, setOpen] = useState(/** @type {Lead | undefined} */ (undefined));
  const close = () => {
    setOpen(undefined);
    leads.reload();
  };
  const empty = html`<${Empty} icon="flag" title="No leads yet">Callers who leave their details, or ask to be called back, appear here.<//>`;
  const actions = leads.data?.length > 0 && html`<${Button} icon="download" download href="/v1/exports/leads">Export<//>`;
  return html`<${Page} title="Leads" actions=${actions} about="People who asked to be contacted. Their details are as they gave them.">
    <${Loaded} of=${leads}>${(/** @type {Lead[]} */ rows) => html`
      <${Table} columns=${columns} rows=${rows.slice(0, pageSize)} empty=${empty} onOpen=${setOpen} />
      <div class="row end">
        ${before && html`<${Button} href=${link(["leads"])}>Newest<//>`}
        ${rows.length > pageSize && html`<${Button} href=${link(["leads"], { before: rows[pageSize - 1].created })}>Older<//>`}
      </div>`}
    <//>
    ${open && html`<${LeadDialog} lead=${open} onClose=${close} />`}
  <//>`;
}

/** @param {{lead: Lead, onClose: () => void}} props @returns {View} */
function LeadDialog({ lead, onClose }) {
  const path = `/leads/${encodeURIComponent(lead.conversation)}`;
  const form = useForm({ verified: lead.verified, done: lead.done }, async (marks) => {
    await api.put(path, marks);
    toast("Saved");
    onClose();
  });
  const remove = async () => {
    if ((await confirm("Delete this lead?", "Its conversation is kept.")) && (await attempt(api.delete(path), "Deleted"))) onClose();
  };
  const facts = {
    Kind: kinds[lead.kind], Company: lead.company, Email: lead.email, Phone: lead.phone, Interest: lead.interest,
    Team: lead.team, Agent: lead.agent, Received: when(lead.created),
    Conversation: useCan("transcripts") && html`<a href=${link(["conversations", lead.conversation])}>Read it</a>`,
  };
  return html`<${FormDialog} title=${titleOf(lead)} form=${form} onClose=${onClose} extra=${html`<${Button} kind="quiet" icon="trash" onClick=${remove}>Delete<//>`}>
    <dl class="desk-facts">${Object.entries(facts).map(([name, value]) => value && html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>
    <${Check} label="Verified" hint="Somebody has checked that these details are real." ...${form.field("verified")} />
    <${Check} label="Done" hint="They have been contacted." ...${form.field("done")} />
  <//>`;
}
