// A conversation's lines. No text here is a link.

import { html, useLayoutEffect, useRef } from "../ui.js";
import { Attachment } from "./attachments.js";
import { useNow } from "./parts.js";
import { pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./types.js").Line} Line */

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
    ${lines.map((line, i) => html`<${Said} key=${line.number} id=${detail?.id} line=${line} first=${lines[i - 1]?.from !== line.from || lines[i - 1].name !== line.name} />`)}
    <${Typing} at=${detail?.typing} last=${lines.findLast(({ from }) => from === "caller")} />
  </div>`;
}

/** @param {{id: string, line: Line, first: boolean}} props @returns {View} */
function Said({ id, line, first }) {
  if (line.fault) return html`<p class="desk-fault" dir="auto">${line.text}</p>`;
  if (line.from === "system") return html`<p class="system">${line.text}</p>`;
  return html`<div class="by-${line.from}">
    ${first && html`<small><strong>${speaker(line)}</strong>${line.from === "whisper" && " whispers, unseen by the caller ·"} ${clock.format(new Date(line.at))}</small>`}
    ${line.attachment ? html`<${Attachment} of=${line.attachment} path=${pathOf(id)} />` : html`<p dir="auto">${line.text}</p>`}
  </div>`;
}

/** @param {{at?: string, last?: Line}} props @returns {View} */
function Typing({ at = "", last }) {
  const typed = Date.parse(at);
  const typing = useNow() - typed < typingShownMs && !(last && Date.parse(last.at) >= typed);
  return html`<small class="typing" aria-hidden="true">${typing && "The caller is typing…"}</small>`;
}
