import { Button, confirm, FormDialog, html, Input, toast, useForm, useLayoutEffect, useState } from "../ui.js";
import { Clashes } from "../ui/clashes.js";
import { commandOf, UndoButtons, UndoStack } from "../ui/undo.js";
import { keepUnsaved, unsaved } from "../ui/unsaved.js";
import { saveDraft, writingOf } from "./drafts.js";

/** @typedef {import("./drafts.js").Writing} Writing */
/** @typedef {import("../ui/clashes.js").Clash} Clash */

/** @type {Record<string, string>} */
const labels = { title: "Title", category: "Category" };

/**
 * Writes a document, or goes on with the draft that was left under its key.
 * @param {{path: string, draftKey: string, stored: Partial<import("./drafts.js").Original>, onClose: () => void}} props
 * @returns {import("../ui.js").View}
 */
export function Writer({ path, draftKey, stored, onClose }) {
  const [{ original, writing }] = useState(() => /** @type {import("./drafts.js").Draft} */ (
    unsaved(localStorage, draftKey) ?? { original: { ...writingOf(stored), id: stored.id, edited: stored.edited }, writing: writingOf(stored) }));
  const [steps] = useState(() => /** @type {UndoStack<Writing>} */ (new UndoStack()));
  const [kept, setKept] = useState(true);
  const [clashes, setClashes] = useState(/** @type {Clash[] | undefined} */ (undefined));
  const finish = () => {
    localStorage.removeItem(draftKey);
    onClose();
  };
  /** @param {Writing} values @param {Parameters<typeof saveDraft>[2]} [choice] @returns {Promise<void>} */
  const save = async (values, choice) => {
    const outcome = await saveDraft(path, { original, writing: values }, choice);
    setClashes(outcome.clashes);
    if (outcome.clashes) return;
    toast(outcome.merged ? "Saved, together with someone else's changes" : "Saved");
    finish();
  };
  const form = useForm(writing, save);
  const drafted = JSON.stringify(form.values) !== JSON.stringify(writingOf(original));
  useLayoutEffect(() => {
    if (drafted) setKept(keepUnsaved(localStorage, draftKey, { original, writing: form.values }));
    else localStorage.removeItem(draftKey);
  }, [form.values]);

  const field = (/** @type {keyof Writing} */ name) => ({ ...form.field(name), onChange(/** @type {string} */ text) {
    steps.record(form.values);
    form.set({ [name]: text });
  } });
  const travel = (/** @type {import("../ui/undo.js").Side} */ side) => {
    const values = steps[side].at(-1);
    if (!values) return;
    steps.step(side, form.values);
    form.set(values);
  };
  const press = (/** @type {KeyboardEvent} */ event) => {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    if (command === "save") form.submit();
    else travel(command);
  };
  const discard = async () => (await confirm("Discard the draft?", "What you have written since it was last saved is lost.", "Discard")) && finish();
  const extra = html`<${UndoButtons} steps=${steps} onTravel=${travel} />
    ${drafted && html`<${Button} kind="quiet" onClick=${discard}>Discard draft<//>`}`;
  const state = kept ? "This browser keeps your draft. Agents get it when you save." : "The draft is too large for this browser to keep, so save it before you leave.";
  return html`<div onKeyDown=${press}>
    <${FormDialog} title=${original.title || "New document"} wide form=${form} unsaved=${drafted && !kept} cancel=${drafted && kept ? "Finish later" : "Cancel"}
      extra=${extra} onClose=${onClose}>
      <div class="columns">
        <${Input} label="Title" required ...${field("title")} />
        <${Input} label="Category" list="categories" placeholder="Such as cards/fees" ...${field("category")} />
      </div>
      <${Input} label="Text" rows="14" hint=${drafted ? state : "Plain text or Markdown. Headings help the search."} required ...${field("text")} />
    <//>
  </div>
  ${clashes && html`<${Clashes} key=${JSON.stringify(clashes)} by="Someone else" clashes=${clashes} titleOf=${(/** @type {string} */ name) => labels[name] ?? "Text"}
    onChoose=${(/** @type {string[]} */ keep) => save(form.values, { clashes, keep })} onClose=${() => setClashes(undefined)} />`}`;
}
