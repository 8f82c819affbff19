// The small parts that every editor in the forms uses.

import { Button, html } from "../../ui.js";
import { moved, say } from "./tree.js";

/** @typedef {import("../../ui.js").View} View */

/** @param {{problems: import("./tree.js").Problem[]}} props @returns {View} */
export const Problems = ({ problems }) => problems.length > 0 && html`<span class="error" role="alert">${say(problems)}</span>`;

/** The buttons beside an item. @param {{items: any[], index: number, noun?: string, ordered?: boolean, onChange: (items: any[]) => void}} props @returns {View} */
export const ItemButtons = ({ items, index, noun, ordered, onChange }) => html`
  ${ordered && items.length > 1 && html`<${Button} kind="quiet" small icon="up" label="Move up" disabled=${index === 0} onClick=${() => onChange(moved(items, index, index - 1))} />`}
  <${Button} kind="quiet" small icon="trash" label="Remove ${noun}" onClick=${() => onChange(items.toSpliced(index, 1))} />`;

/** The button under a list's items. It puts the cursor in the one that it adds. @param {{noun?: string, onClick: () => void}} props @returns {View} */
export function Add({ noun, onClick }) {
  const add = async (/** @type {any} */ { currentTarget }) => {
    const list = currentTarget.closest(".stack");
    onClick();
    await Promise.resolve(); // Preact draws first
    [...list.querySelectorAll(":scope > .item")].at(-1)?.querySelector("input, textarea, select")?.focus();
  };
  return html`<${Button} small icon="plus" onClick=${add}>Add ${noun}<//>`;
}
