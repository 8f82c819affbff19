// What the editor shows of a draft that saves itself.

import { attempt, Button, html, Notice, useEffect, useState } from "../ui.js";
import { Clashes } from "../ui/clashes.js";
import { commandOf, UndoButtons } from "../ui/undo.js";
import { titleOf } from "./places.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./draft.js").Draft} Draft */

/** Undo and redo, as buttons and keys, and whether the draft is saved. @param {{draft: Draft}} props @returns {View} */
export function SaveState({ draft: { copy, dirty } }) {
  useEffect(() => {
    const press = (/** @type {KeyboardEvent} */ event) => {
      const command = commandOf(event);
      // Text that is not part of the draft is the browser's to undo.
      const apart = event.target instanceof Element && event.target.closest("dialog, .preview, [type=search], [data-pending=true]");
      if (!command || (apart && command !== "save")) return;
      event.preventDefault();
      attempt(command === "save" ? copy.save() : copy.travel(command), command === "save" ? "Saved" : undefined);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
  return html`
    <span class="muted save-state" role="status">${!dirty ? "Saved" : copy.failure ? "Not saved" : "Saving…"}</span>
    <${UndoButtons} steps=${copy.steps} onTravel=${(/** @type {import("../ui/undo.js").Side} */ side) => attempt(copy.travel(side))} />`;
}

/** Says why the draft is not saved, and asks about a clash. @param {{draft: Draft, shape: import("./form/tree.js").Shape}} props @returns {View} */
export function SaveFailure({ draft: { copy, dirty }, shape }) {
  const { failure, conflict } = copy;
  const [choosing, setChoosing] = useState(false);
  if (!failure) return null;
  const choose = async (/** @type {string[]} */ keep) => {
    await copy.save(keep);
    setChoosing(false);
  };
  return html`<${Notice} tone="bad"><div class="row">
      <span class="grow">${dirty ? "Your last changes are not saved, and wait in this tab." : "The draft could not be checked."} ${failure.message}</span>
      ${conflict ? html`<${Button} small onClick=${() => setChoosing(true)}>Choose<//>` : html`<${Button} small onClick=${() => attempt(copy.save())}>Try again<//>`}
    </div><//>
    ${conflict && choosing && html`<${Clashes} key=${JSON.stringify(conflict.clashes)} ...${conflict} titleOf=${(/** @type {string} */ path) => titleOf(shape, path)}
      onChoose=${choose} onClose=${() => setChoosing(false)} />`}`;
}
