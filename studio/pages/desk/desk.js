// The operator's desk: their offers and conversations at the left, and the one that they are working on.

import { api, attempt, Badge, Button, confirm, Empty, html, Icon, link, Notice, useEffect, useState } from "../ui.js";
import { render } from "../vendor/preact.js";
import { Casework } from "./casework.js";
import { Composer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { Clock } from "./parts.js";
import { station, useStation } from "./station.js";
import { Transfer } from "./transfer.js";
import { callerOf, iconOf, kindOf, pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./types.js").Item} Item */

/** @returns {View} */
export default function Desk() {
  useStation();
  const { view, online, items } = station;
  const current = items.find(({ id }) => id === station.selected) ?? items[0];
  const waiting = attention();
  useEffect(() => void (document.title = `${waiting ? `(${waiting}) ` : ""}Desk · Trunkline`), [waiting]);
  useEffect(() => void (current && !station.selected && station.select(current.id)), [current?.id, station.selected]);
  useReading(current);
  return html`<div class="desk">
    <header class="row">
      <h1 class="grow">Desk</h1>
      ${view && html`<div class="desk-presence" role="group" aria-label="Your presence">
        ${[["available", "Available", "good"], ["away", "Away", "warn"]].map(([presence, title, tone]) => html`
          <button class=${tone} aria-pressed=${view.presence === presence} onClick=${() => attempt(station.setPresence(presence))}>${title}</button>`)}
      </div>`}
    </header>
    ${!online && html`<${Notice} tone=${view ? "bad" : "info"}>${view ? "The connection to the gateway is lost. Reconnecting…" : "Connecting…"}<//>`}
    ${view && !current && html`<${Idle} view=${view} />`}
    ${view && current && html`<div class="desk-body">
      <nav aria-label="Your conversations">
        <div class="desk-offers" role="alert">${view.offers.map((item, i) => html`<${Offer} key=${item.id} item=${item} first=${i === 0} />`)}</div>
        ${[...view.conversations, ...station.gone].map((item) => html`<${Entry} key=${item.id} item=${item} current=${item === current} />`)}
      </nav>
      <${view.offers.includes(current) ? Offered : station.gone.includes(current) ? Gone : Own} key=${current.id} item=${current} />
    </div>`}
  </div>`;
}

/** @returns {number} How many offers and messages wait for the operator. */
function attention() {
  const { offers = [], conversations = [] } = station.view ?? {};
  return conversations.reduce((sum, item) => sum + station.unread(item), offers.length);
}

/** Counts what is on the screen as read. @param {Item | undefined} item @returns {void} */
function useReading(item) {
  useEffect(() => {
    const read = () => item && !document.hidden && station.markRead(item.id);
    read();
    document.addEventListener("visibilitychange", read);
    return () => document.removeEventListener("visibilitychange", read);
  });
}

/** @param {{view: import("./types.js").DeskView}} props @returns {View} */
function Idle({ view }) {
  if (view.presence === "available") {
    return html`<${Empty} icon="headset" title="Ready for the next caller">
      ${view.operator.phone ? "Calls ring your phone, and chats ring here." : "Calls and chats ring here."} Keep this tab open.
    <//>`;
  }
  const start = html`<${Button} kind="primary" onClick=${() => attempt(station.setPresence("available"))}>Start taking conversations<//>`;
  return html`<${Empty} icon="clock" title="You are away" action=${start}>No calls or chats are offered to you.<//>`;
}

/** @param {{item: Item, first?: boolean}} props @returns {View} */
function Offer({ item, first }) {
  const [busy, setBusy] = useState(false);
  const answer = (/** @type {Promise<unknown>} */ work) => {
    setBusy(true);
    attempt(work).then(setBusy);
  };
  const onPhone = item.call && station.view?.operator.phone;
  return html`<div class="desk-offer">
    <button class="desk-item" onClick=${() => station.select(item.id)}>
      <${Icon} name=${iconOf(item)} />
      <span><strong>${callerOf(item)}</strong><small>${[kindOf(item), item.queue].filter(Boolean).join(" · ")}</small></span>
      ${item.expires && html`<small aria-hidden="true" title="Until the offer moves on"><${Clock} until=${item.expires} /></small>`}
    </button>
    <div class="row">
      ${onPhone ? html`<span class="grow muted">Answer your phone</span>` : html`
        <${Button} kind="primary" accesskey=${first ? "a" : undefined} disabled=${busy} onClick=${() => answer(station.take(item, "accept"))}>Accept<//>`}
      <${Button} disabled=${busy} onClick=${() => answer(api.post(`${pathOf(item.id)}/decline`))}>Decline<//>
    </div>
  </div>`;
}

/** @param {{item: Item, current: boolean}} props @returns {View} */
function Entry({ item, current }) {
  const unread = station.unread(item);
  const last = station.gone.includes(item) ? "Over" : item.call ? kindOf(item) : station.details.get(item.id)?.lines.at(-1)?.text;
  return html`<button class="desk-item" aria-current=${current} onClick=${() => station.select(item.id)}>
    <${Icon} name=${iconOf(item)} />
    <span><strong>${callerOf(item)}</strong><small>${last ?? kindOf(item)}</small></span>
    ${unread > 0 && html`<b class="desk-count" aria-label="${unread} unread">${unread}</b>`}
  </button>`;
}

/** @param {{item: Item}} props @returns {View} */
const Offered = ({ item }) => html`<${Conversation} item=${item} detail=${station.details.get(item.id)} state=${html`<${Badge} tone="info">Ringing<//>`}
  beside=${html`<${Casework} item=${item} offered />`} />`;

/** @param {{item: Item}} props @returns {View} */
const Gone = ({ item }) => html`<${Conversation} item=${item} detail=${{ lines: [], ...station.details.get(item.id), phase: "ended" }}
  state=${html`<${Badge}>Over<//>`} actions=${html`<${Button} icon="close" onClick=${() => station.dismiss(item.id)}>Close<//>`}
  beside=${html`<${Casework} item=${item} />`}>
  <p class="desk-foot">This conversation has ended, or has gone to somebody else.</p>
<//>`;

/** @param {{item: Item}} props @returns {View} */
function Own({ item }) {
  const [transferring, setTransferring] = useState(false);
  const detail = station.details.get(item.id);
  const end = async () => {
    if (item.call || (await confirm("End this chat?", "The caller will be told that it is over.", "End chat"))) attempt(station.leave(item.id, "end"));
  };
  const [tone, state] = stateOf(item);
  const actions = html`
    ${item.call && html`<${CallControls} item=${item} />`}
    <${Button} icon="route" onClick=${() => setTransferring(true)}>Transfer<//>
    <${Button} kind=${item.call ? "danger" : undefined} icon=${item.call ? "phone" : "check"} onClick=${end}>${item.call ? "End call" : "End chat"}<//>`;
  return html`<${Conversation} item=${item} detail=${detail} own actions=${actions} state=${html`<span role="status"><${Badge} tone=${tone}>${state}<//></span>`}
    beside=${html`<${Casework} item=${item} />`}>
    ${item.call ? html`<p class="desk-foot">${detail?.transcribed ? "This call is transcribed, except while it is on hold." : "What you and the caller say to each other is not transcribed."}</p>` : html`<${Composer} item=${item} own />`}
    ${transferring && html`<${Transfer} item=${item} onClose=${() => setTransferring(false)} />`}
  <//>`;
}

/** @param {Item} item @returns {[tone: string, state: string]} */
function stateOf({ id, call, channel }) {
  const { connected, held } = station.details.get(id) ?? {};
  const leg = station.leg?.id === id ? station.leg : undefined;
  if (!call) return channel !== "web" ? ["good", "Open"] : connected ? ["good", "Online"] : ["warn", "Offline"];
  if (leg?.call.state === "reconnecting") return ["bad", "Reconnecting"];
  if (!connected || leg?.call.state === "connecting") return ["info", "Connecting"];
  if (held) return ["warn", "On hold"];
  return leg?.muted ? ["warn", "Muted"] : ["good", "Connected"];
}

/** @param {{item: Item}} props @returns {View} */
function CallControls({ item: { id } }) {
  const { connected, held = false } = station.details.get(id) ?? {};
  const leg = station.leg?.id === id ? station.leg : undefined;
  if (!leg && !connected && !station.view?.operator.phone) {
    return html`<${Button} kind="primary" icon="headset" onClick=${() => attempt(station.connect(id))}>Connect audio<//>`;
  }
  return html`
    ${leg && html`<${Button} icon="mute" accesskey="m" aria-pressed=${leg.muted} disabled=${!leg.call.peer} onClick=${() => station.mute(!leg.muted)}>Mute<//>`}
    <${Button} icon="pause" accesskey="h" aria-pressed=${held} disabled=${!connected} onClick=${() => attempt(api.put(`${pathOf(id)}/hold`, { held: !held }))}>Hold<//>`;
}

/** Leads back to the desk from the studio's other pages. The stylesheet hides it on the desk. @returns {View} */
function Dock() {
  useStation();
  const [offer] = station.view?.offers ?? [];
  const own = station.view?.conversations ?? [];
  if (!offer && own.length === 0) return null;
  const waiting = attention();
  return html`<a class="desk-dock ${offer ? "ringing" : ""}" href=${link(["desk"])}>
    <${Icon} name=${iconOf(offer ?? own[0])} />${offer ? `${kindOf(offer)} for you` : own[0].call ? "Back to your call" : "Back to your chats"}
    ${!offer && waiting > 0 && html`<b class="desk-count">${waiting}</b>`}
  </a>`;
}

render(html`<${Dock} />`, document.body.appendChild(document.createElement("div")));
