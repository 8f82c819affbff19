// Passages of the agent's documents that fit what the caller said last, or what the operator looks for.

import { api, Button, html, Icon, Search, useDebounced, useLoad, useRef, useState } from "../ui.js";
import { pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{source: string, heading?: string, text: string}} Passage */

const maxQuestion = 500;

/** @param {{item: import("./types.js").Item, detail?: import("./types.js").Detail}} props @returns {View} */
export function Suggestions({ item, detail }) {
  const [typed, setTyped] = useState("");
  const question = useDebounced(typed.trim().slice(0, maxQuestion));
  const lastSaid = detail?.lines.findLast(({ from }) => from === "caller")?.number;
  const { data, error } = useLoad(() => api.get(`${pathOf(item.id)}/suggestions`, { question }), [item.id, question || lastSaid]);
  const hasDocuments = useRef(false);
  if (data) hasDocuments.current = data.has_documents;
  if (!hasDocuments.current) return null;
  /** @type {Passage[]} */
  const passages = data?.passages ?? [];
  const nothing = question ? "No passage fits that." : "Nothing fits what the caller has said so far.";
  return html`<section class="desk-suggestions">
    <h3>Suggested passages</h3>
    <${Search} label="Search the documents" value=${typed} onChange=${setTyped} />
    ${passages.map((passage) => html`<${Suggestion} key=${passage.text} passage=${passage} chat=${!item.call} />`)}
    ${passages.length === 0 && html`<p class="muted">${error ? "The documents cannot be searched just now." : nothing}</p>`}
  </section>`;
}

/** @param {{passage: Passage, chat: boolean}} props @returns {View} */
const Suggestion = ({ passage: { source, heading, text }, chat }) => html`<div>
  <strong dir="auto">${heading || source}</strong>
  <p dir="auto" tabindex="0">${text}</p>
  <footer>
    <small>${heading && heading !== source && html`<${Icon} name="book" /> ${source}`}</small>
    ${chat && html`<${Button} small icon="plus" onClick=${() => addToReply(text)}>Add to reply<//>`}
  </footer>
</div>`;

/** Adds text to the reply box as typing would, so that the draft is kept. @param {string} text @returns {void} */
function addToReply(text) {
  const box = /** @type {HTMLTextAreaElement} */ (document.querySelector(".desk-composer textarea"));
  box.value = [box.value.trimEnd(), text].filter(Boolean).join("\n\n");
  box.dispatchEvent(new Event("input"));
  box.focus();
}
