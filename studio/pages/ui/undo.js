import { html } from "./html.js";
import { Button } from "./layout.js";

/** @typedef {"earlier" | "later"} Side */

const mostSteps = 200;
/** Typing in one field is one step until it has paused for this many milliseconds. */
const typingPause = 1000;

/**
 * The earlier and later states of something that is edited.
 * @template T
 */
export class UndoStack {
  /** @type {T[]} */
  earlier = [];
  /** @type {T[]} */
  later = [];
  /** @type {{field?: Element | null, at: number}} */
  #typing = { at: 0 };

  /** Notes the state that a change replaces. @param {T} state @param {Element | null} field The one that the change was typed in. @returns {void} */
  record(state, field = document.querySelector(":focus:read-write")) {
    const goesOn = field && field === this.#typing.field && Date.now() - this.#typing.at < typingPause;
    this.#typing = { field, at: Date.now() };
    this.later = [];
    if (!goesOn) this.earlier = [...this.earlier.slice(1 - mostSteps), state];
  }

  /** Takes a step back or forward. @param {Side} side @param {T} present @returns {void} */
  step(side, present) {
    this.#typing = { at: 0 };
    this[side].pop();
    this[side === "earlier" ? "later" : "earlier"].push(present);
  }
}

/** @param {KeyboardEvent} event @returns {Side | "save" | undefined} What a key asks of an editor. */
export function commandOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase(); // a keyboard need not be Latin
  return /** @type {const} */ ({ s: "save", y: "later", z: shiftKey ? "later" : "earlier" })[letter];
}

/** @param {{steps: UndoStack<unknown>, onTravel: (side: Side) => void}} props @returns {import("../ui.js").View} */
export const UndoButtons = ({ steps, onTravel }) => html`
  <${Button} kind="quiet" icon="undo" label="Undo" disabled=${steps.earlier.length === 0} onClick=${() => onTravel("earlier")} />
  <${Button} kind="quiet" icon="redo" label="Redo" disabled=${steps.later.length === 0} onClick=${() => onTravel("later")} />`;
