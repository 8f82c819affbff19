import {
  api, ApiError, Button, count, Dialog, Empty, FormDialog, go, html, Icon, Input, link, Loaded, Notice, queryString, Search, Select, Table, toast,
  useCan, useDebounced, useForm, useLoad, useState,
} from "../ui.js";
import { search, SearchNote, WordSearch } from "./search.js";
import { Conversation } from "./conversation.js";
import { channelIcon, channelName, lengthOf, Marks, outcomes, Page, Source, whenIn } from "./parts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./parts.js").Summary} Summary */
/** @typedef {import("./parts.js").Scope} Scope */
/** @typedef {Record<string, string>} Filter */

/** @param {Scope | undefined} scope @returns {import("../ui/layout.js").Column<Summary>[]} */
const columns = (scope) => [
  { title: "Caller", cell: (c) => html`<div class="who"><${Icon} name=${channelIcon(c.channel)} />
      <div>${c.caller ? html`<strong>${c.caller}</strong>` : "Anonymous"}<div class="muted">${c.agent} · ${channelName(c.channel)}</div></div></div>` },
  { title: "Outcome", cell: (c) => html`<${Marks} of=${c} /><div class="muted narrow">${whenIn(c.started, scope)}</div>` },
  { title: "Turns", class: "number wide", cell: (c) => c.turn_count },
  { title: "Length", class: "number nowrap wide", cell: lengthOf },
  { title: "Started", class: "number nowrap muted wide", cell: (c) => whenIn(c.started, scope) },
];

/** @param {import("../ui.js").Place} place @returns {View} */
export default function Conversations({ path, query }) {
  const [caller, setCaller] = useState(""); // not in the address, which the browser remembers
  const [words, setWords] = useState("");
  if (path[0]) return html`<${Conversation} key=${path[0]} id=${path[0]} query=${query} />`;
  return html`<${List} place=${Object.fromEntries(query)} caller=${caller} setCaller=${setCaller} words=${words} setWords=${setWords} />`;
}

/** @param {{place: Filter, caller: string, setCaller: (caller: string) => void, words: string, setWords: (words: string) => void}} props @returns {View} */
function List({ place, caller, setCaller, words, setWords }) {
  const { after, from, to, named, ...chosen } = place;
  const filter = { ...chosen, first: from, last: to, caller: useDebounced(caller) };
  const page = useLoad(() => (words ? search(words, { ...filter, after }) : api.get("/conversations", { ...filter, after })), [queryString(filter), after, words]);
  const scope = useLoad(() => api.get("/analytics/scope"), []);
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  const change = (/** @type {Filter} */ changes) => go(["conversations"], { ...place, after: "", ...changes });
  const find = (/** @type {string} */ text) => {
    setCaller(text);
    change({});
  };
  const findWords = (/** @type {string} */ text) => {
    setWords(text);
    change({});
  };
  const clear = () => {
    setCaller("");
    setWords("");
    go(["conversations"]);
  };
  const empty = queryString(filter) || words
    ? html`<${Empty} icon="search" title="No conversations match" action=${html`<${Button} onClick=${clear}>Clear the filters<//>`}>
        ${caller ? "A caller is found by the whole number or identity." : "Try a longer range or fewer filters."}<//>`
    : html`<${Empty} icon="chat" title="No conversations yet">Calls and chats appear here as soon as they start.<//>`;
  const actions = html`${useCan("administer") && html`<${Button} icon="trash" onClick=${() => setDialog("erase")}>Erase a caller<//>`}
    <${Button} icon="download" disabled=${Boolean(words)} onClick=${() => setDialog("export")}>Export<//>`;
  return html`<${Page} title="Conversations" about=${retention(scope.data)} actions=${actions}>
    <${WordSearch} words=${words} onSearch=${findWords} />
    <${Filters} place=${place} scope=${scope.data} change=${change}><${Search} value=${caller} onChange=${find} label="Find a caller" /><//>
    ${words && html`<${SearchNote} incomplete=${page.data?.incomplete} />`}
    <${Narrowed} place=${place} named=${named} change=${change} />
    <${Loaded} of=${page}>${(/** @type {{conversations: Summary[], next?: string}} */ { conversations, next }) => html`
      <${Table} columns=${columns(scope.data)} rows=${conversations} empty=${empty} onOpen=${(/** @type {Summary} */ c) => go(["conversations", c.id], place)} />
      <div class="row end">
        ${after && html`<${Button} onClick=${() => change({})}>Newest<//>`}
        ${next && html`<${Button} href=${link(["conversations"], { ...place, after: next })} onClick=${() => scrollTo(0, 0)}>Older<//>`}
      </div>`}
    <//>
    ${dialog === "export" && html`<${Export} filter=${filter} onClose=${close} />`}
    ${dialog === "erase" && html`<${Erase} caller=${caller} onClose=${close} onDone=${page.reload} />`}
  <//>`;
}

/** @param {Scope | undefined} scope @returns {string} */
function retention(scope) {
  const { conversation_days: all = 0, recording_days: audio = 0 } = scope?.retention ?? {};
  const limits = [all && `Kept for ${count(all, "day")}.`, audio && `Recordings are kept for ${count(Math.min(audio, all || audio), "day")}.`];
  return ["Every call and chat, newest first.", scope && `Times are in ${scope.time_zone}.`, ...limits].filter(Boolean).join(" ");
}

/** @param {{place: Filter, scope?: Scope, change: (changes: Filter) => void, children?: View}} props @returns {View} */
function Filters({ place, scope, change, children }) {
  const field = (/** @type {string} */ name) => ({ value: place[name] ?? "", onChange: (/** @type {string} */ value) => change({ [name]: value }) });
  const codes = [...new Set([...(useLoad(() => api.get("/wrap-up-codes"), []).data?.codes ?? []), place.wrap_up].filter(Boolean))];
  const day = (/** @type {string} */ name) => ({ ...field(name), max: "9999-12-31", value: place[name]?.split("T")[0] ?? "" });
  const toggle = (/** @type {string} */ name, /** @type {string} */ title) => html`
    <${Button} aria-pressed=${place[name] === "true"} onClick=${() => change({ [name]: place[name] === "true" ? "" : "true" })}>${title}<//>`;
  // A phone shows only the search until then, so that the list is in sight.
  const [unfolded, setUnfolded] = useState(Object.keys(place).length > 0);
  return html`<div class="filters ${unfolded ? "" : "folded"}">
    ${children}
    <${Button} icon="sliders" aria-expanded=${unfolded} onClick=${() => setUnfolded(!unfolded)}>Filters<//>
    <${Source} scope=${scope} place=${place} change=${change} />
    <${Select} aria-label="Outcome" options=${[["", "All outcomes"], ...Object.entries(outcomes).map(([id, [title]]) => [id, title]), ["ended", "Ended"]]} ...${field("outcome")} />
    ${codes.length > 0 && html`<${Select} aria-label="Wrap-up code" options=${[["", "Any wrap-up"], ...codes]} ...${field("wrap_up")} />`}
    <${Select} aria-label="Tests" options=${[["", "With tests"], ["false", "Without tests"], ["true", "Only tests"]]} ...${field("test")} />
    <div class="dates"><${Input} type="date" aria-label="From" ...${day("from")} /><span class="muted">to</span><${Input} type="date" aria-label="To" ...${day("to")} /></div>
    <div class="row toggles">${toggle("answered", "Answered by the agent")}${toggle("handover", "Handover")}${toggle("error", "Error")}${toggle("downvote", "Downvote")}</div>
  </div>`;
}

/**
 * The filters that a link from analytics sets and no control shows, each as a button that takes it off.
 * @param {{place: Filter, named?: string, change: (changes: Filter) => void}} props
 * @returns {View}
 */
function Narrowed({ place: { figure, version, handover, from = "", to = "" }, named, change }) {
  const [day, hour] = from.split("T");
  /** @type {[unknown, string, Filter][]} */
  const all = [
    [figure, named || figure, { figure: "", named: "" }], [version, `Version ${version}`, { version: "" }], [handover === "false", "No handover", { handover: "" }],
    [hour, `The hour from ${hour}:00`, { from: day, to: to.split("T")[0] }],
  ];
  const set = all.filter(([value]) => value);
  return set.length > 0 && html`<div class="row">${set.map(([, title, cleared]) => html`
    <${Button} small icon="close" aria-pressed="true" onClick=${() => change(cleared)}>${title}<//>`)}</div>`;
}

/** @param {{filter: Filter, onClose: () => void}} props @returns {View} */
function Export({ filter, onClose }) {
  const offer = (/** @type {string} */ what, /** @type {string} */ title, /** @type {string} */ about) => html`<div class="row">
    <div class="grow"><strong>${title}</strong><div class="hint">${about}</div></div>
    ${["CSV", "JSON"].map((format) => html`<${Button} small icon="download" download label=${`${title} as ${format}`}
      href=${`/v1/exports/${what}${queryString({ ...filter, format: format.toLowerCase() })}`}>${format}<//>`)}
  </div>`;
  return html`<${Dialog} title="Export" onClose=${onClose}>
    <p class="muted">${queryString(filter) ? "All the conversations that match the filters." : "All conversations."}</p>
    ${offer("conversations", "Conversations", "One row each, without what was said.")}
    ${useCan("transcripts") && offer("transcripts", "Transcripts", "Every turn. The export is logged.")}
  <//>`;
}

/** @param {{caller: string, onClose: () => void, onDone: () => void}} props @returns {View} */
function Erase({ caller, onClose, onDone }) {
  const form = useForm({ caller }, async (values) => {
    const { conversations } = await api.post("/erasures", values);
    if (conversations === 0) throw new ApiError(404, { errors: [{ location: "caller", message: "Nothing is stored of this caller." }] });
    toast(`Erased ${count(conversations, "conversation")}`);
    onDone();
    onClose();
  });
  return html`<${FormDialog} title="Erase a caller" form=${form} submit="Erase for good" onClose=${onClose}>
    <${Input} label="Caller" hint="A telephone number, an email address, or the identity that their chats were opened with." autofocus ...${form.field("caller")} />
    <${Notice} tone="warn">Their conversations, transcripts, recordings and leads are deleted. This cannot be undone.<//>
  <//>`;
}
