// What is happening now: queues, operators and conversations. One of those can be followed, listened to and taken over.

import { api, attempt, Badge, Button, Empty, go, html, Icon, link, Loaded, Notice, Page, Table, useCan, useEffect, useRef, useState, useUser } from "../ui.js";
import { TakePart, WhisperBox } from "./coaching.js";
import { Composer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { Clock, Presence, usePoll } from "./parts.js";
import { station } from "./station.js";
import { merge, stream } from "./stream.js";
import { callerOf, iconOf, kindOf, pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./types.js").Item} Item */
/** @typedef {import("./types.js").Detail} Detail */
/** @typedef {import("./types.js").Figures} Figures */

/** @type {Record<string, [tone: string, title: string]>} In the order of the list. */
const phases = { queue: ["warn", "Waiting"], operator: ["good", "With an operator"], agent: ["info", "With the agent"], ended: ["", "Over"] };

/** @param {{of: string}} props @returns {View} */
const Phase = ({ of }) => html`<${Badge} tone=${phases[of][0]}>${phases[of][1]}<//>`;

/** @param {import("../ui.js").Place} place @returns {View} */
export default function Live({ path: [id] }) {
  const supervising = useCan("supervise");
  const now = usePoll(() => Promise.all([api.get("/desk/conversations"), supervising ? api.get("/desk/figures") : undefined]));
  if (id) return html`<${Followed} key=${id} id=${id} listed=${now.data?.[0].find((/** @type {Item} */ item) => item.id === id)} />`;
  return html`<${Page} title="Live" about=${supervising ? "Queues, operators and conversations, as they are now." : "Chats that nobody has yet. Open one to take it over."}>
    <${Loaded} of=${now}>${(/** @type {[Item[], Figures?]} */ [items, figures]) => html`
      ${Boolean(figures?.queues.length) && html`<div class="cards">${figures?.queues.map((queue) => html`<${QueueTile} key=${queue.id} queue=${queue} />`)}</div>`}
      <div class="desk-live">
        <${Conversations} items=${items} figures=${figures} />
        ${figures && html`<${Staff} operators=${figures.operators.filter(({ presence }) => presence !== "offline")} />`}
      </div>`}
    <//>
  <//>`;
}

/** @param {{queue: import("./types.js").QueueFigures}} props @returns {View} */
function QueueTile({ queue: { id, name, open, waiting, active, oldest, staffed, free } }) {
  const [tone, state] = !open ? ["", "Closed"] : staffed ? ["good", "Open"] : ["warn", "Unstaffed"];
  const figures = { Waiting: waiting, Longest: oldest ? html`<${Clock} since=${oldest} />` : "–", Active: active, Free: `${free}/${staffed}` };
  return html`<section class="card stack tight">
    <header class="row"><h2>${name || id}</h2><${Badge} tone=${tone}>${state}<//></header>
    <dl class="desk-figures">${Object.entries(figures).map(([title, value]) => html`<div><dt>${title}</dt><dd>${value}</dd></div>`)}</dl>
  </section>`;
}

/** @param {{items: Item[], figures?: Figures}} props @returns {View} */
function Conversations({ items, figures }) {
  const names = new Map(figures?.operators.map(({ id, name }) => [id, name]));
  const order = Object.keys(phases);
  const rows = items.toSorted((a, b) => order.indexOf(a.phase) - order.indexOf(b.phase) || Date.parse(a.since) - Date.parse(b.since));
  /** @type {import("../ui/layout.js").Column<Item>[]} */
  const columns = [
    { title: "Caller", cell: (item) => html`<strong>${callerOf(item)}</strong><div class="muted nowrap"><${Icon} name=${iconOf(item)} /> ${kindOf(item)}</div>` },
    { title: "State", cell: (item) => html`<${Phase} of=${item.phase} /><div class="muted">${item.phase === "operator" && names.get(item.operator ?? "")}</div>` },
    { title: "Agent", class: "wide", cell: (item) => item.agent },
    { title: "Queue", class: "wide", cell: (item) => item.queue },
    { title: "Time", class: "number", cell: (item) => html`<${Clock} since=${item.since} />` },
  ];
  return html`<${Table} columns=${columns} rows=${rows} onOpen=${(/** @type {Item} */ item) => go(["live", item.id])}
    empty=${html`<${Empty} icon="chat" title="All quiet">Conversations appear here as they begin.<//>`} />`;
}

/** @param {{operators: import("./types.js").OperatorFigures[]}} props @returns {View} */
const Staff = ({ operators }) => html`<section class="card stack tight">
  <h2>Operators</h2>
  ${operators.map((operator) => html`<p class="row"><span class="grow">${operator.name}</span><${Presence} of=${operator} /></p>`)}
  ${operators.length === 0 && html`<p class="muted">Nobody is at a desk.</p>`}
</section>`;

/** @param {string} id @param {boolean} allowed @returns {{detail?: Detail, lost?: boolean, over?: boolean}} */
function useFollowing(id, allowed) {
  const [state, setState] = useState(/** @type {ReturnType<typeof useFollowing>} */ ({}));
  useEffect(() => {
    if (!allowed) return undefined;
    let ended = false;
    return stream(pathOf(id), ({ detail }) => {
      if (!detail) return;
      ended = detail.phase === "ended";
      setState((old) => ({ detail: merge(old.detail, detail) }));
    }, (status) => {
      const over = ended || status > 0;
      setState((old) => ({ detail: old.detail, lost: !over, over }));
      return !over;
    });
  }, [id]);
  return state;
}

/** @param {{id: string, listed?: Item}} props @returns {View} */
function Followed({ id, listed }) {
  const [reading, supervising, me] = [useCan("transcripts"), useCan("supervise"), useUser().id];
  const { detail, lost, over } = useFollowing(id, reading);
  const last = useRef(listed);
  last.current = listed ?? last.current;
  const item = last.current;
  const phase = over ? "ended" : (detail?.phase ?? item?.phase ?? "ended");
  const mine = phase === "operator" && item?.operator === me;
  const toDesk = () => {
    station.select(id);
    go(["desk"]);
  };
  const takeOver = async () => {
    station.start();
    if (item && (await attempt(station.take(item, "take-over")))) toDesk();
  };
  const actions = mine ? html`<${Button} kind="primary" onClick=${toDesk}>Open at your desk<//>` : html`
    ${item?.call && supervising && reading && html`<${TakePart} id=${id} withOperator=${phase === "operator" && Boolean(detail?.connected)} />`}
    <${Button} kind="primary" icon="headset" onClick=${takeOver}>Take over<//>`;
  return html`<div class="desk">
    <header class="row"><${Button} href=${link(["live"])} icon="back" label="Back" kind="quiet" /><h1>Live</h1></header>
    ${lost && html`<${Notice} tone="bad">The connection to the gateway is lost. Reconnecting…<//>`}
    ${!item ? html`<${Empty} icon="chat" title="This conversation is not in progress" />` : html`
      <${Conversation} item=${item} detail=${reading ? detail : withheld} state=${html`<${Phase} of=${phase} />`} actions=${phase !== "ended" && actions}>
        ${!item.call && (phase === "agent" || phase === "queue") && html`<${Composer} item=${item} own=${false} onSent=${toDesk} />`}
        ${!item.call && phase === "operator" && !mine && supervising && reading && html`<${WhisperBox} id=${id} />`}
      <//>`}
  </div>`;
}

const withheld = { lines: [{ number: 1, from: "system", text: "Following a conversation needs the permission to read transcripts." }] };
