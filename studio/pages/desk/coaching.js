// How a supervisor takes part in somebody else's conversation, and how its operator is told.

import { Call } from "/v1/call.js";
import { api, attempt, Button, html, Icon, toast, useEffect, useState, useUser } from "../ui.js";
import { pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./types.js").Detail} Detail */

/** Each is named as in the API. */
const modes = [
  { mode: "listen", icon: "play", start: "Listen in", stop: "Stop listening" },
  { mode: "whisper", icon: "lock", start: "Whisper", stop: "Stop whispering" },
  { mode: "join", icon: "users", start: "Join", stop: "Leave" },
];

/**
 * @param {{id: string, withOperator: boolean}} props Without an operator, a supervisor can only listen.
 * @returns {View}
 */
export function TakePart({ id, withOperator }) {
  const [chosen, choose] = useState("");
  useEffect(() => {
    if (!chosen) return undefined;
    const call = new Call(`/v1${pathOf(id)}/${chosen}`, {
      microphone: chosen === "listen" ? false : undefined,
      onState: (state, error) => {
        if (state === "ended") choose((current) => (current === chosen ? "" : current));
        if (error) toast(error.message, "bad");
      },
    });
    call.start().catch(() => {}); // onState has shown it
    return () => call.hangUp();
  }, [chosen]);
  return modes.filter(({ mode }) => withOperator || mode === "listen" || mode === chosen).map(({ mode, icon, start, stop }) => html`
    <${Button} key=${mode} icon=${icon} aria-pressed=${mode === chosen} onClick=${() => choose(mode === chosen ? "" : mode)}>${mode === chosen ? stop : start}<//>`);
}

/** Says which supervisor speaks in a call, and who hears them. @param {{detail?: Detail}} props @returns {View} */
export function SupervisorPresent({ detail }) {
  const me = useUser().id;
  const who = detail?.phase === "operator" ? detail.supervisor : undefined;
  if (!who) return null;
  const [whispering, joined] = who.id === me ? ["You are whispering.", "You have joined."] : [`${who.name} is whispering.`, `${who.name} has joined.`];
  const hearers = detail?.held ? "The caller is on hold, and hears only music." : who.joined ? "All three of you hear each other." : "The caller hears only the operator.";
  return html`<div role="alert" class="desk-supervisor ${who.joined ? "joined" : ""}">
    <${Icon} name=${who.joined ? "users" : "lock"} /><span><strong>${who.joined ? joined : whispering}</strong> ${hearers}</span>
  </div>`;
}

/** The box in which a supervisor writes to a chat's operator. @param {{id: string}} props @returns {View} */
export function WhisperBox({ id }) {
  const [text, setText] = useState("");
  const [busy, setBusy] = useState(false);
  const send = async () => {
    if (busy || !text.trim()) return;
    setBusy(true);
    if (await attempt(api.post(`${pathOf(id)}/whispers`, { text: text.trim() }))) setText("");
    setBusy(false);
  };
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send();
  };
  return html`<div class="desk-composer desk-whisper">
    <textarea rows="2" dir="auto" maxlength="2000" aria-label="Whisper to the operator" placeholder="Whisper to the operator" value=${text} readonly=${busy}
      onInput=${(/** @type {any} */ event) => setText(event.target.value)} onKeyDown=${onKeyDown} />
    <${Button} icon="lock" disabled=${busy} onClick=${send}>Whisper<//>
    <span class="hint">Only staff see this. The caller does not.</span>
  </div>`;
}
