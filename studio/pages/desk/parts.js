// Small things that several of the desk's pages show.

import { Badge, html, Input, useEffect, useLoad, useState } from "../ui.js";
import { inWords } from "./types.js";

/** @typedef {import("../ui.js").View} View */

/** @returns {number} The time, which draws a component again each second. */
export function useNow() {
  const [, setRound] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setRound((round) => round + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/** Draws a component again whenever a source says "change". @param {EventTarget} source @returns {() => void} Draws it again now. */
export function useChanges(source) {
  const [, setRound] = useState(0);
  const redraw = () => setRound((round) => round + 1);
  useEffect(() => {
    source.addEventListener("change", redraw);
    redraw();
    return () => source.removeEventListener("change", redraw);
  }, []);
  return redraw;
}

/** A running count of the time since or until a moment. @param {{since?: string, until?: string}} props @returns {View} */
export function Clock({ since, until }) {
  const now = useNow();
  const seconds = Math.max(0, Math.round((until ? Date.parse(until) - now : now - Date.parse(since ?? "")) / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return html`<time class="clock">${hours ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`}</time>`;
}

/**
 * Loads data every two seconds while the tab is showing.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {import("../ui/api.js").Load<T>}
 */
export function usePoll(load) {
  const loaded = useLoad(load, []);
  useEffect(() => {
    const timer = setInterval(() => !loaded.loading && !document.hidden && loaded.reload(), 2000);
    return () => clearInterval(timer);
  }, [loaded.loading]);
  return loaded;
}

/** @param {{of: import("./types.js").OperatorFigures}} props @returns {View} */
export function Presence({ of: { presence, calls, chats, capacity } }) {
  const load = calls ? "On a call" : chats ? `${chats} of ${capacity} chats` : "";
  return html`<${Badge} tone=${{ available: "good", away: "warn" }[presence]}>${inWords(presence)}<//> <span class="muted nowrap">${load}</span>`;
}

/** @param {{of?: string[], none: string}} props @returns {View} */
export const Tags = ({ of, none }) =>
  of?.length ? html`<span class="tags">${of.map((tag) => html`<${Badge}>${tag}<//>`)}</span>` : html`<span class="muted">${none}</span>`;

/**
 * Edits a list as text with commas.
 * @param {{value?: string[], onChange: (items: string[]) => void, [attribute: string]: unknown}} props
 * @returns {View}
 */
export function ListInput({ value, onChange, ...rest }) {
  const [text, setText] = useState(value?.join(", ") ?? "");
  const change = (/** @type {string} */ typed) => {
    setText(typed);
    onChange(typed.split(/[,\n]/).map((item) => item.trim()).filter(Boolean));
  };
  return html`<${Input} value=${text} onChange=${change} ...${rest} />`;
}
