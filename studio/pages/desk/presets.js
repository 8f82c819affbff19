// The page on which supervisors prepare saved replies and wrap-up codes.

import { api, ApiError, attempt, Button, Card, confirm, Empty, Form, FormDialog, html, Input, Loaded, Page, Table, toast, useForm, useLoad, useState, useTogether, useUnsaved } from "../ui.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./saved-replies.js").SavedReply} SavedReply */

/** @type {import("../ui/layout.js").Column<SavedReply>[]} */
const columns = [
  { title: "Shortcut", class: "nowrap", cell: (reply) => html`<strong>/${reply.shortcut}</strong>` },
  { title: "Reply", cell: (reply) => html`<span class="desk-break" dir="auto">${reply.text}</span>` },
];

/** @param {string} shortcut @returns {string} */
const pathOf = (shortcut) => `/saved-replies/${encodeURIComponent(shortcut)}`;

/** @returns {View} */
export default function Presets() {
  const replies = useLoad(() => api.get("/saved-replies"), []);
  const codes = useLoad(() => api.get("/wrap-up-codes"), []);
  const [open, setOpen] = useState(/** @type {Partial<SavedReply> | undefined} */ (undefined));
  const close = () => {
    setOpen(undefined);
    replies.reload();
  };
  const empty = html`<${Empty} icon="chat" title="No saved replies yet">An operator types / and a shortcut to put one in a message.<//>`;
  return html`<${Page} title="Replies and codes" about="What operators choose from at the desk."
    actions=${html`<${Button} kind="primary" icon="plus" onClick=${() => setOpen({})}>New reply<//>`}>
    <${Loaded} of=${replies}>${(/** @type {SavedReply[]} */ all) => html`
      <${Table} columns=${columns} rows=${all} empty=${empty} onOpen=${setOpen} />
      ${open && html`<${ReplyDialog} reply=${open} onClose=${close} />`}`}
    <//>
    <${Loaded} of=${codes}>${(/** @type {{codes: string[]}} */ saved) => html`<${Codes} key=${saved.codes.join()} codes=${saved.codes} onSaved=${codes.reload} />`}<//>
  <//>`;
}

/** @param {{reply: Partial<SavedReply>, onClose: () => void}} props @returns {View} */
function ReplyDialog({ reply: { shortcut = "", text = "" }, onClose }) {
  const stored = async (/** @type {string} */ name) => /** @type {SavedReply[]} */ (await api.get("/saved-replies")).find((other) => other.shortcut === name);
  const merged = useTogether({ shortcut, text }, () => stored(shortcut));
  const form = useForm({ shortcut, text }, async (values) => {
    const name = values.shortcut.trim().replace(/^\//, "").toLowerCase();
    if (!shortcut && (await stored(name))) {
      throw new ApiError(422, { errors: [{ location: "shortcut", message: "Another reply has this shortcut." }] });
    }
    await api.put(pathOf(name), { text: (await merged(values)).text });
    toast("Saved");
    onClose();
  });
  const remove = async () => {
    const sure = await confirm(`Delete /${shortcut}?`, "Operators can no longer choose it.");
    if (sure && (await attempt(api.delete(pathOf(shortcut)), "Deleted"))) onClose();
  };
  return html`<${FormDialog} title=${shortcut ? `/${shortcut}` : "New reply"} form=${form} onClose=${onClose}
    extra=${shortcut && html`<${Button} kind="quiet" icon="trash" onClick=${remove}>Delete<//>`}>
    <${Input} label="Shortcut" required disabled=${Boolean(shortcut)} placeholder="hello" ...${form.field("shortcut")} />
    <${Input} label="Text" required rows="5" maxlength="2000" hint=${"${operator} stands for the name of whoever uses it."} ...${form.field("text")} />
  <//>`;
}

/** @param {{codes: string[], onSaved: () => void}} props @returns {View} */
function Codes({ codes, onSaved }) {
  const form = useForm({ codes: codes.join("\n") }, async (values) => {
    const mine = values.codes.split("\n").map((line) => line.trim()).filter(Boolean);
    /** @type {string[]} */
    const theirs = (await api.get("/wrap-up-codes")).codes;
    const isNew = (/** @type {string} */ code) => !codes.includes(code);
    // What someone else has added or removed meanwhile stays so.
    await api.put("/wrap-up-codes", { codes: [...mine.filter((code) => isNew(code) || theirs.includes(code)), ...theirs.filter((code) => isNew(code) && !mine.includes(code))] });
    toast("Saved the codes");
    onSaved();
  });
  useUnsaved(form.changed);
  return html`<${Card} title="Wrap-up codes" about="An operator gives each conversation one. Conversations keep a code that you remove.">
    <${Form} form=${form}>
      <${Input} label="Codes" rows="5" hint="One a line, such as Refund or Wrong number." ...${form.field("codes")} />
      <div class="row end"><${Button} type="submit" disabled=${form.busy}>Save codes<//></div>
    <//>
  <//>`;
}
