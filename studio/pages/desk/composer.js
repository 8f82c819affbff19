// The box in which an operator writes to a caller.

import { api, Button, html, useLayoutEffect, useLoad, useRef, useState } from "../ui.js";
import { AttachButton } from "./attachments.js";
import { draftOf, keepDraft } from "./drafts.js";
import { outbox } from "./outbox.js";
import { isCorrespondence } from "./types.js";
import { useChanges } from "./parts.js";
import { SavedReplies, useSavedReplies } from "./saved-replies.js";
import { pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */

const maxMessage = 2000;
const maxLetter = 16000;
const typingEveryMs = 3000;

/**
 * @param {{item: import("./types.js").Item, own: boolean, onSent?: () => void}} props Writing in a chat that is not one's own takes it over.
 * @returns {View}
 */
export function Composer({ item: { id, channel }, own, onSent }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const typedAt = useRef(0);
  const redraw = useChanges(outbox);
  const [refusal, setRefusal] = useState("");
  const keep = (/** @type {string} */ text) => {
    keepDraft("reply", id, text);
    redraw();
  };
  const replies = useSavedReplies(useLoad(() => api.get("/saved-replies"), []).data ?? [], draftOf("reply", id), (text) => {
    keep(text);
    box.current?.focus();
  });
  useLayoutEffect(() => {
    if (own && matchMedia("(pointer: fine)").matches) box.current?.focus({ preventScroll: true });
  }, [id]);
  const send = async () => {
    const text = draftOf("reply", id).trim();
    const most = isCorrespondence(channel) ? maxLetter : maxMessage;
    const over = [...text].length - most;
    setRefusal(over > 0 ? `A message can have ${most.toLocaleString()} characters. This one has ${over.toLocaleString()} more.` : "");
    if (!text || over > 0) return;
    keep("");
    typedAt.current = 0;
    if (await outbox.send(id, text)) onSent?.();
  };
  const onInput = (/** @type {any} */ { target }) => {
    keep(target.value);
    if (!own || Date.now() - typedAt.current < typingEveryMs) return;
    typedAt.current = Date.now();
    api.post(`${pathOf(id)}/typing`).catch(() => {}); // only a courtesy
  };
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.isComposing || replies.takeKey(event)) return;
    const sends = isCorrespondence(channel) ? event.ctrlKey || event.metaKey : !event.shiftKey;
    if (event.key !== "Enter" || !sends) return;
    event.preventDefault();
    send();
  };
  const problem = refusal || outbox.refusals.get(id);
  const keys = isCorrespondence(channel) ? "Ctrl+Enter sends." : "Enter sends. Shift+Enter starts a new line.";
  return html`<div class="desk-composer">
    <${Unconfirmed} messages=${outbox.of(id)} />
    <${SavedReplies} ...${replies} />
    <textarea ref=${box} rows="2" dir="auto" aria-label="Reply" placeholder=${own ? "Write a reply" : "Write to take this chat over"}
      value=${draftOf("reply", id)} onInput=${onInput} onKeyDown=${onKeyDown} />
    ${own && html`<${AttachButton} id=${id} onProblem=${setRefusal} />`}
    <${Button} kind="primary" icon="send" label="Send" onClick=${send} />
    ${problem ? html`<span class="error" role="alert">${problem}</span>` : html`<span class="hint">${keys} ${replies.any && "Type / for saved replies."}</span>`}
  </div>`;
}

/** @param {{messages: import("./outbox.js").Message[]}} props @returns {View} */
const Unconfirmed = ({ messages }) => messages[0]?.unconfirmed && html`<div class="desk-unconfirmed notice warn" role="status">
  <strong>Not confirmed yet. Trying again; the caller gets it only once.</strong>
  ${messages.map(({ id, text }) => html`<p key=${id} class="desk-clamp" dir="auto">${text}</p>`)}
</div>`;
