import { ago, api, attempt, Badge, Button, count, Empty, go, html, link, Loaded, Notice, percent, Select, Table, Tabs, useCan, useEffect, useLoad, useState, when } from "../ui.js";
import { Teach } from "./teach.js";
import { Label, Page, reasons } from "./parts.js";

/** @typedef {import("../ui.js").View} View */
/**
 * @typedef {object} Message
 * @property {string} conversation
 * @property {number} turn
 * @property {string} at
 * @property {string} heard
 * @property {string} said
 * @property {string[]} reasons
 * @property {string} [closest]
 * @property {number} confidence
 * @property {string} [resolved_at]
 * @property {string} [resolved_by]
 * @property {string} [linked_to]
 */
/** @typedef {{groups: Message[][], by_meaning: boolean, more: boolean, intents: string[], editable: boolean}} Open */
/** @typedef {{agent: string, reason: string, open: number}} Count */
/** @typedef {{chosen: Set<Message>, toggle: (messages: Message[], on: boolean) => void}} Choice */

/** @param {string} agent @returns {string} */
const pathOf = (agent) => `/curation/${encodeURIComponent(agent)}`;

/** @param {Count[]} counts @param {string} agent @param {string} [reason] @returns {number} */
const openIn = (counts, agent, reason) => counts.filter((c) => c.agent === agent && (!reason || c.reason === reason)).reduce((sum, c) => sum + c.open, 0);

/** @param {import("../ui.js").Place} place #/curation/bank/resolved @returns {View} */
export default function Curation({ path: [named, tab = ""] }) {
  const known = useLoad(() => Promise.all([api.get("/curation"), api.get("/analytics/scope")]), []);
  const [counts, { agents }] = /** @type {[Count[], {agents: string[]}]} */ (known.data ?? [[], { agents: [] }]);
  const agent = named || agents.toSorted((a, b) => openIn(counts, b) - openIn(counts, a))[0];
  if (agent && !named) location.replace(link(["curation", agent]));
  const options = [...new Set([...agents, agent])].map((id) => [id, openIn(counts, id) ? `${id} (${openIn(counts, id).toLocaleString()})` : id]);
  const titled = (/** @type {string} */ id, /** @type {string} */ title, n = openIn(counts, agent, id)) =>
    ({ id, href: link(["curation", agent, id]), title: html`${title} ${n > 0 && html`<${Badge}>${n.toLocaleString()}<//>`}` });
  const mayRead = useCan("transcripts");
  useEffect(() => void document.querySelector(".tabs > [aria-current=true]")?.scrollIntoView({ block: "nearest" }), [tab, Boolean(known.data)]);
  return html`<${Page} title="Curation" about="Messages that an agent did not handle well, with similar ones together."
    actions=${agent && html`<${Select} aria-label="Agent" value=${agent} options=${options} onChange=${(/** @type {string} */ id) => go(["curation", id, tab])} />`}>
    <${Loaded} of=${known}>${() => !agent ? html`<${Empty} icon="spark" title="No agent has been published yet" />` : html`
      <${Tabs} current=${tab} tabs=${[titled("", "All open"), ...Object.entries(reasons).map(([id, [title]]) => titled(id, title)), titled("resolved", "Resolved")]} />
      ${!mayRead && html`<${Empty} icon="lock" title="You may not read transcripts">Curation shows what callers said. An administrator can give you that permission.<//>`}
      ${mayRead && (tab === "resolved"
        ? html`<${Resolved} key=${agent} agent=${agent} />`
        : html`<${Inbox} key=${`${agent}/${tab}`} agent=${agent} reason=${tab} onChange=${known.reload} />`)}`}
    <//>
  <//>`;
}

/** @param {{agent: string, reason: string, onChange: () => void}} props @returns {View} */
function Inbox({ agent, reason, onChange }) {
  const open = useLoad(() => api.get(pathOf(agent), { reason }), []);
  const [chosen, setChosen] = useState(/** @type {Set<Message>} */ (new Set()));
  const [action, setAction] = useState("");
  const [taught, setTaught] = useState("");
  const mayEdit = useCan("edit");
  /** @type {Choice} */
  const choice = { chosen, toggle: (messages, on) => setChosen(new Set(on ? [...chosen, ...messages] : [...chosen].filter((m) => !messages.includes(m)))) };
  /** @param {{action: string, intent?: string, messages: object[]}} request */
  const resolve = async (request) => {
    await api.post(`${pathOf(agent)}/resolutions`, request).catch((error) => {
      if (error.status === 409) { // someone else may have resolved them, so the list is out of date
        setChosen(new Set());
        open.reload();
      }
      throw error;
    });
    if (request.intent) setTaught(request.intent);
    setChosen(new Set());
    setAction("");
    open.reload();
    onChange();
  };
  const ignore = () => attempt(resolve({ action: "ignore", messages: [...chosen].map(({ conversation, turn }) => ({ conversation, turn })) }), `Ignored ${count(chosen.size, "message")}`);
  return html`
    ${taught && html`<${Notice} tone="good">Added to <strong>${taught}</strong> in the draft. <a href=${link(["agents", agent])}>Preview and publish it</a> for callers to get the change.<//>`}
    <${Loaded} of=${open}>${(/** @type {Open} */ { groups, editable, intents, ...rest }) => groups.length === 0
      ? html`<${Empty} icon="check" title="Nothing to look at">Fallbacks, doubtful matches, downvotes, handovers and flagged messages arrive here as they happen.<//>`
      : html`
        ${mayEdit && !editable && html`<${Notice}>Only a scripted agent that is edited in the studio can be taught here. Change this one where it is defined, then ignore its messages.<//>`}
        ${!rest.by_meaning && html`<${Notice} tone="warn">Embeddings are not ready, so some messages are grouped only with the same words.<//>`}
        <fieldset class="inbox" disabled=${open.loading}>
          ${mayEdit && html`<div class="row bulk">
            <${Tick} label="Select all" messages=${groups.flat()} choice=${choice} />
            <span class="grow muted nowrap">${chosen.size ? `${chosen.size} selected` : `${count(groups.flat().length, "message")} in ${count(groups.length, "group")}`}</span>
            <div class="row">
              ${editable && html`<${Button} small kind="primary" disabled=${!chosen.size || !intents.length} onClick=${() => setAction("link")}>Link to an intent<//>
                <${Button} small disabled=${!chosen.size} onClick=${() => setAction("create")}>New intent<//>`}
              <${Button} small disabled=${!chosen.size} onClick=${ignore}>Ignore<//>
            </div>
          </div>`}
          ${groups.map((group) => html`<${Group} key=${`${group[0].conversation}/${group[0].turn}`} messages=${group} choice=${mayEdit && choice} />`)}
        </fieldset>
        ${rest.more && html`<p class="muted">These are the newest. Older messages come up as you resolve them.</p>`}
        ${action && html`<${Teach} action=${action} messages=${[...chosen]} intents=${intents} resolve=${resolve} onClose=${() => setAction("")} />`}`}
    <//>`;
}

/** @param {{label: string, messages: Message[], choice: Choice}} props @returns {View} */
function Tick({ label, messages, choice }) {
  const ticked = messages.filter((message) => choice.chosen.has(message)).length;
  return html`<input type="checkbox" aria-label=${label} checked=${ticked === messages.length} indeterminate=${ticked > 0 && ticked < messages.length}
    onChange=${() => choice.toggle(messages, ticked < messages.length)} />`;
}

/** @param {Message} message @returns {View} */
const words = ({ heard, conversation, turn }) => html`<a class="words" href=${link(["conversations", conversation], { turn })} title="Show in its conversation">
  ${heard || html`<span class="muted">No words from the caller</span>`}</a>`;

/** @param {Message[]} messages @returns {View} */
const labels = (messages) => html`<span class="marks">${[...new Set(messages.flatMap((m) => m.reasons))].map((id) => html`<${Label} of=${reasons} id=${id} />`)}</span>`;

/** @param {{messages: Message[], choice: Choice | false}} props @returns {View} */
function Group({ messages, choice }) {
  const [unfolded, setUnfolded] = useState(false);
  if (messages.length === 1) return html`<div class="cluster"><${Item} message=${messages[0]} choice=${choice} /></div>`;
  const [lead, ...others] = new Set(messages.map(({ heard }) => heard));
  return html`<div class="cluster">
    <div class="issue">
      ${choice && html`<${Tick} label=${`Select ${lead}`} messages=${messages} choice=${choice} />`}
      <div class="grow">${words(messages[0])}<div class="muted cut">${others.length ? `Also: ${others.slice(0, 6).join(" · ")}` : `Answered: ${messages[0].said}`}</div></div>
      <div class="row">${labels(messages)}
        <${Button} small icon=${unfolded ? "up" : "down"} aria-expanded=${unfolded} onClick=${() => setUnfolded(!unfolded)}>${count(messages.length, "message")}<//></div>
    </div>
    ${unfolded && html`<div class="members">${messages.map((message) => html`<${Item} message=${message} choice=${choice} />`)}</div>`}
  </div>`;
}

/** @param {{message: Message, choice: Choice | false}} props @returns {View} */
const Item = ({ message, choice }) => html`<div class="issue">
  ${choice && html`<${Tick} label=${`Select ${message.heard}`} messages=${[message]} choice=${choice} />`}
  <div class="grow">${words(message)}<div class="muted cut" title=${message.said}>Answered: ${message.said}</div></div>
  <div class="row">
    ${message.closest && html`<span class="muted nowrap" title="The closest intent">${message.closest} · ${percent(message.confidence)}</span>`}
    ${labels([message])}<span class="muted nowrap age">${ago(message.at)}</span>
  </div>
</div>`;

/** @type {import("../ui/layout.js").Column<Message>[]} */
const resolvedColumns = [
  { title: "Message", cell: words },
  { title: "Reason", class: "wide", cell: (message) => labels([message]) },
  { title: "Resolution", cell: ({ linked_to }) => html`<${Badge} tone=${linked_to && "good"}>${linked_to ? `Linked to ${linked_to}` : "Ignored"}<//>` },
  { title: "By", class: "wide muted", cell: (message) => message.resolved_by },
  { title: "When", class: "wide number nowrap muted", cell: (message) => when(message.resolved_at ?? message.at) },
];

/** @param {{agent: string}} props @returns {View} */
function Resolved({ agent }) {
  const [pages, setPages] = useState(/** @type {string[]} */ ([]));
  const page = useLoad(() => api.get(`${pathOf(agent)}/resolutions`, { after: pages.at(-1) }), [pages]);
  return html`<${Loaded} of=${page}>${(/** @type {{messages: Message[], next?: string}} */ { messages, next }) => html`
    <${Table} columns=${resolvedColumns} rows=${messages} empty=${html`<${Empty} icon="history" title="Nothing has been resolved yet" />`} />
    <div class="row end">
      ${pages.length > 0 && html`<${Button} onClick=${() => setPages(pages.slice(0, -1))}>Newer<//>`}
      ${next && html`<${Button} onClick=${() => setPages([...pages, next])}>Older<//>`}
    </div>`}<//>`;
}
