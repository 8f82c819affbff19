import { Badge, Button, contextLines, FormDialog, html, Input, Notice, parseContext, Select, useDebounced, useForm, useLayoutEffect, useMemo, useRef, useState } from "../ui.js";
import { Progress } from "./canvas/progress.js";
import { Explanation } from "./explanation.js";
import { channels } from "./form/words.js";
import { useRehearsal } from "./rehearsal.js";
import { Reply } from "./reply.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{channel: string, language?: string, context?: Record<string, string>, version?: number, token?: string}} Opening */

/**
 * A chat or a call with a draft. edition is any value that changes when the draft does.
 * @param {{path: string, opening: Partial<Opening>, languages?: string[], before?: () => Promise<unknown>, edition?: unknown, onClose?: () => void}} props
 * @returns {View}
 */
export function Preview({ path, opening: first, languages, before, edition, onClose }) {
  const [opening, restart] = useState(/** @type {Opening} */ ({ channel: "web", ...first }));
  const [setting, setSetting] = useState(false);
  const talk = useRehearsal(path, opening, before);
  const calling = opening.channel === "voice";
  const sent = calling ? 0 : talk.lines.filter(({ said }) => said).length;
  const stale = useMemo(() => edition, [opening, sent]) !== edition;
  const settled = useDebounced(edition, 1000);
  // Where there is no conversation to lose, it starts again by itself. A chat that is under way takes up the draft at its next message.
  useLayoutEffect(() => void (stale && !calling && sent === 0 && restart({ ...opening })), [settled]);
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [talk.lines]);
  const title = first.token ? talk.name ?? "Preview" : first.version ? `Version ${first.version}` : "Preview";
  return html`<aside class="preview card" aria-label="Preview">
    <header>
      <h2>${title}</h2><${Badge} tone="warn">Test<//><span class="grow" />
      <${Button} kind="quiet" small icon="phone" label="Call" aria-pressed=${calling} onClick=${() => restart({ ...opening, channel: calling ? "web" : "voice" })} />
      ${languages && html`<${Button} kind="quiet" small icon="sliders" label="Channel, language and context" onClick=${() => setSetting(true)} />`}
      <${Button} kind="quiet" small icon="history" label="Start again" onClick=${() => restart({ ...opening })} />
      ${onClose && html`<${Button} kind="quiet" small icon="close" label="Close the preview" onClick=${onClose} />`}
    </header>
    <div class="talk" role="log" ref=${log}>
      ${talk.state === "connecting" && html`<div class="spinner" />`}
      ${talk.lines.map(({ said, reply, explanation, note, error }) => html`
        ${said && html`<p class="said">${said}</p>`}
        ${reply && html`<${Reply} reply=${reply} language=${opening.language || languages?.[0]} onSend=${talk.send} />`}
        ${explanation?.fault && html`<${Notice} tone="bad">The agent failed: ${explanation.fault}<//>`}
        ${explanation?.degraded && html`<${Notice} tone="warn">This answer may be poorer than usual: ${explanation.degraded}<//>`}
        ${explanation && html`<${Explanation} of=${explanation} />`}
        ${note && html`<p class="hint">${note}</p>`}
        ${error && html`<${Notice} tone="bad">${error}<//>`}`)}
    </div>
    <${Progress} traces=${talk.lines.flatMap(({ explanation }) => explanation?.trace ?? [])} ofDraft=${!first.version && !stale} />
    ${stale && calling && html`<${Notice} tone="warn">This call is with an earlier draft.
      <${Button} small onClick=${() => restart({ ...opening })}>Try your changes<//><//>`}
    ${calling ? html`<${Keypad} talk=${talk} />` : html`<${Composer} talk=${talk} />`}
    ${setting && html`<${Setting} opening=${opening} languages=${languages} onChange=${restart} onClose=${() => setSetting(false)} />`}
  </aside>`;
}

/** @param {{talk: ReturnType<typeof useRehearsal>}} props @returns {View} */
function Composer({ talk }) {
  const [text, setText] = useState("");
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // Training takes a while, and the author may have gone on typing elsewhere.
    if (talk.state === "open" && !document.activeElement?.matches("input, textarea, select")) form.current?.querySelector("input")?.focus({ preventScroll: true });
  }, [talk.state]);
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (text.trim()) talk.send({ text }, text);
    setText("");
  };
  return html`<form ref=${form} onSubmit=${submit}>
    <${Input} aria-label="Message" placeholder="Write as a caller" autocomplete="off" maxlength="16000" disabled=${talk.state !== "open"} value=${text} onChange=${setText} />
    <${Button} kind="primary" type="submit" icon="send" label="Send" disabled=${talk.state !== "open"} />
  </form>`;
}

/** @param {{talk: ReturnType<typeof useRehearsal>}} props @returns {View} */
const Keypad = ({ talk }) => talk.state === "open" && html`<div class="preview-keys">
  ${[..."1234567890*#"].map((key) => html`<${Button} small onClick=${() => talk.send({ text: key }, key)}>${key}<//>`)}
  <${Button} kind="danger" icon="phone" onClick=${talk.hangUp}>Hang up<//>
</div>`;

/** @param {{opening: Opening, languages: string[], onChange: (opening: Opening) => void, onClose: () => void}} props @returns {View} */
function Setting({ opening, languages, onChange, onClose }) {
  const written = contextLines(opening.context).join("\n");
  const form = useForm({ channel: opening.channel, language: opening.language ?? languages[0], context: written }, async (values) => {
    onChange({ ...opening, ...values, context: parseContext(values.context) });
    onClose();
  });
  return html`<${FormDialog} title="Start the preview with" submit="Start" form=${form} onClose=${onClose}>
    <div class="columns">
      <${Select} label="Channel" options=${channels} ...${form.field("channel")} />
      <${Select} label="Language" options=${languages} ...${form.field("language")} />
    </div>
    <${Input} label="Start context" rows="3" class="mono" placeholder="tier=gold" hint="One name=value to a line." ...${form.field("context")} />
  <//>`;
}

/** The page of a preview link. @param {import("../ui.js").Place} place @returns {View} */
export default function Try({ path: [, token] }) {
  return html`<main class="gate trial"><${Preview} path="/preview" opening=${{ token }} /></main>`;
}
