// The name of a map's entry. Where other parts refer to it, they follow when it is changed.

import { count, createContext, html, toast, useContext, useRef, useState } from "../../ui.js";
import { Suggesting } from "./scalar.js";
import { useWhole } from "./tree.js";

/** The path of the intent, flow, action or tool that is open, such as intents.pay. */
export const Within = createContext("");

/** @type {Record<string, string>} The kind of name that a map's keys are, by the map's own key. */
const kinds = {
  entities: "entity", actions: "action", tools: "action", intents: "intent", flows: "intent", paths: "path",
  slots: "variable", pick: "variable", inputs: "variable", context: "context", remember: "context",
};

/** @param {string} from @param {string} to @param {{followed: number, cases: number, notes?: string[]}} outcome @returns {void} */
function report(from, to, { followed, cases, notes = [] }) {
  const also = [followed > 0 && count(followed, "other place"), cases > 0 && count(cases, "test case")].filter(Boolean).join(" and ");
  toast([`Renamed ${from} to ${to}${also && `, also in ${also}`}.`, ...notes].join(" "), notes.length ? "bad" : "good");
}

/**
 * A new name is passed on as it is typed, unless it is taken. One that may be referred to changes when the field is left, or on Enter.
 * @param {{name: string, of?: string, taken: string[], suggestions?: string[], label: string, shown?: boolean, onChange: (name: string) => void}} props
 * of is the key of its map.
 * @returns {import("../../ui.js").View}
 */
export function Key({ name, of = "", taken, suggestions = [], label, shown, onChange }) {
  const { rename } = useWhole();
  const within = useContext(Within);
  const kind = of === "pick" && within.startsWith("tools.") ? "output" : kinds[of];
  const [pending, setPending] = useState(/** @type {{from: string, text: string, error?: string} | undefined} */ (undefined));
  const own = pending?.from === name ? pending : undefined;
  const fresh = useRef(false); // it had no name when the typing began
  const type = (/** @type {string} */ text) => {
    fresh.current ||= name === "";
    const clashes = text !== "" && text !== name && taken.includes(text);
    const waits = clashes || (kind && !fresh.current);
    setPending(waits && text !== name ? { from: name, text, error: clashes ? `This name is taken, so it is still ${name || "without one"}.` : undefined } : undefined);
    if (!waits) onChange(text);
  };
  const commit = async (/** @type {any} */ { target }) => {
    const to = target.value.trim();
    const typedIn = fresh.current;
    fresh.current = false;
    if (!kind || typedIn || taken.includes(to)) return;
    try {
      report(name, to, await rename({ kind, from: name, to, within: within ? [within] : [] }));
      setPending(undefined);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      setPending({ from: name, text: target.value, error: `It is still ${name}: ${message}` });
      toast(`${name} could not be renamed everywhere: ${message}`, "bad"); // the field may have gone from the page
    }
  };
  return html`<div onChange=${commit}><${Suggesting} label=${shown && label} aria-label=${label} placeholder="Name" suggestions=${suggestions}
    value=${own?.text ?? name} error=${own?.error} data-pending=${Boolean(own)} onChange=${type} /></div>`;
}
