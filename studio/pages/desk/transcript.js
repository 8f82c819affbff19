// A conversation's lines, and the box in which an operator adds to them. Nothing here is a link.

import { api, Button, html, useLayoutEffect, useRef, useState } from "../ui.js";
import { useNow } from "./parts.js";
import { station } from "./station.js";
import { pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./types.js").Line} Line */

const maxMessage = 2000;
const typingEveryMs = 3000;
const typingShownMs = 5000;
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** @param {Line} line @returns {string} */
const speaker = ({ from, name }) => name || { caller: "Caller", agent: "AI agent" }[from] || "Operator";

/** @param {{detail?: import("./types.js").Detail, call: boolean}} props @returns {View} */
export function Transcript({ detail, call }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const lines = detail?.lines.filter((line) => line.text) ?? [];
  const follow = () => {
    if (following.current) element.current?.scrollTo(0, element.current.scrollHeight);
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const onScroll = (/** @type {any} */ { target }) => (following.current = target.scrollHeight - target.scrollTop - target.clientHeight < 60);
  return html`<div class="desk-lines" role="log" aria-label="Transcript" aria-live=${call ? "off" : "polite"} tabindex="0" ref=${element} onScroll=${onScroll}>
    ${lines.length === 0 && html`<p class="system">${detail ? "Nothing has been said yet." : "Loading…"}</p>`}
    ${lines.map((line, i) => html`<${Said} key=${line.number} line=${line} first=${lines[i - 1]?.from !== line.from || lines[i - 1].name !== line.name} />`)}
    <${Typing} at=${detail?.typing} last=${lines.findLast(({ from }) => from === "caller")} />
  </div>`;
}

/** @param {{line: Line, first: boolean}} props @returns {View} */
function Said({ line, first }) {
  if (line.from === "system") return html`<p class="system">${line.text}</p>`;
  return html`<div class="by-${line.from}">
    ${first && html`<small><strong>${speaker(line)}</strong> ${clock.format(new Date(line.at))}</small>`}
    <p dir="auto">${line.text}</p>
  </div>`;
}

/** @param {{at?: string, last?: Line}} props @returns {View} */
function Typing({ at = "", last }) {
  const typed = Date.parse(at);
  const typing = useNow() - typed < typingShownMs && !(last && Date.parse(last.at) >= typed);
  return html`<small class="typing" aria-hidden="true">${typing && "The caller is typing…"}</small>`;
}

/**
 * @param {{item: import("./types.js").Item, own: boolean, onSent?: () => void}} props Writing in a chat that is not one's own takes it over.
 * @returns {View}
 */
export function Composer({ item: { id, channel }, own, onSent }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const typedAt = useRef(0);
  const sending = useRef(Promise.resolve());
  const [problem, setProblem] = useState("");
  const field = () => /** @type {HTMLTextAreaElement} */ (box.current);
  const keep = (/** @type {string} */ text) => {
    station.drafts.set(id, text);
    if (box.current) box.current.value = text;
  };
  useLayoutEffect(() => {
    field().value = station.drafts.get(id) ?? "";
    if (own && matchMedia("(pointer: fine)").matches) field().focus({ preventScroll: true });
  }, []);
  const send = () => {
    const text = field().value.trim();
    const over = [...text].length - maxMessage;
    setProblem(over > 0 ? `A message can have 2,000 characters. This one has ${over.toLocaleString()} more.` : "");
    if (!text || over > 0) return;
    keep("");
    typedAt.current = 0;
    // One at a time keeps them in order. What fails goes back into the box.
    sending.current = sending.current.then(() => api.post(`${pathOf(id)}/messages`, { text })).then(onSent, (error) => {
      keep([text, station.drafts.get(id)].filter(Boolean).join("\n"));
      setProblem(`Not sent. ${error.message}`);
    });
  };
  const onInput = () => {
    station.drafts.set(id, field().value);
    if (!own || Date.now() - typedAt.current < typingEveryMs) return;
    typedAt.current = Date.now();
    api.post(`${pathOf(id)}/typing`).catch(() => {}); // only a courtesy
  };
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    const sends = channel === "email" ? event.ctrlKey || event.metaKey : !event.shiftKey;
    if (event.key !== "Enter" || event.isComposing || !sends) return;
    event.preventDefault();
    send();
  };
  const keys = channel === "email" ? "Ctrl+Enter sends." : "Enter sends. Shift+Enter starts a new line.";
  return html`<div class="desk-composer">
    <textarea ref=${box} rows="2" dir="auto" aria-label="Reply" placeholder=${own ? "Write a reply" : "Write to take this chat over"} onInput=${onInput} onKeyDown=${onKeyDown} />
    <${Button} kind="primary" icon="send" label="Send" onClick=${send} />
    ${problem ? html`<span class="error" role="alert">${problem}</span>` : html`<span class="hint">${keys}</span>`}
  </div>`;
}
