// The saved replies that match what an operator types after a slash.

import { html, useState, useUser } from "../ui.js";
import { station } from "./station.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{shortcut: string, text: string}} SavedReply */
/** @typedef {{any: boolean, matches: SavedReply[], current: number, use: (reply: SavedReply) => void, takeKey: (event: KeyboardEvent) => boolean}} Picker */

const mostShown = 6;

/**
 * @param {SavedReply[]} all
 * @param {string} draft Its last word is the search, if that starts with a slash.
 * @param {(draft: string) => void} onChange Gets the draft with a reply in place of that word. Nothing is sent.
 * @returns {Picker}
 */
export function useSavedReplies(all, draft, onChange) {
  const [accountName] = useUser().name.split("@");
  const [moved, setMoved] = useState({ draft, by: 0, closed: false });
  const { by = 0, closed = false } = moved.draft === draft ? moved : {};
  const typed = closed ? null : draft.match(/(?<=^|\s)\/(\S*)$/);
  const search = typed?.[1].toLowerCase() ?? "";
  const named = all.filter(({ shortcut }) => shortcut.startsWith(search));
  const worded = all.filter(({ text }) => text.toLowerCase().includes(search));
  const matches = typed ? [...new Set([...named, ...worded])].slice(0, mostShown) : [];
  const current = by % matches.length;
  const use = (/** @type {SavedReply} */ { text }) =>
    onChange(draft.slice(0, typed?.index) + text.replaceAll("${operator}", () => station.view?.operator.name ?? accountName));
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowDown: () => setMoved({ draft, by: current + 1, closed }),
    ArrowUp: () => setMoved({ draft, by: current + matches.length - 1, closed }),
    Escape: () => setMoved({ draft, by, closed: true }),
    Enter: () => use(matches[current]),
  };
  const takeKey = (/** @type {KeyboardEvent} */ event) => {
    if (matches.length === 0 || !keys[event.key]) return false;
    event.preventDefault();
    keys[event.key]();
    return true;
  };
  return { any: all.length > 0, matches, current, use, takeKey };
}

/** @param {Picker} props @returns {View} */
export const SavedReplies = ({ matches, current, use }) => matches.length > 0 && html`<div class="desk-replies" role="group" aria-label="Saved replies" aria-live="polite">
  ${matches.map((reply, i) => html`<button key=${reply.shortcut} class="desk-item" aria-current=${i === current} onClick=${() => use(reply)}>
    <span><strong>/${reply.shortcut}</strong><small dir="auto">${reply.text}</small></span>
  </button>`)}
</div>`;
