import { FormDialog, html, Input, Select, useForm } from "../ui.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./curation.js").Message} Message */

/**
 * Asks which intent some messages belong to, or for a new one, and lets their words be mended first.
 * @param {{action: string, messages: Message[], intents: string[], resolve: (request: any) => Promise<void>, onClose: () => void}} props
 * @returns {View}
 */
export function Teach({ action, messages, intents, resolve, onClose }) {
  const heard = [...new Set(messages.map((message) => message.heard))];
  const form = useForm({ intent: "", response: "", utterances: heard }, ({ intent, response, utterances }) => resolve({
    action, intent: intent.trim(), response,
    messages: messages.map((message) => {
      const utterance = utterances[heard.indexOf(message.heard)];
      return { conversation: message.conversation, turn: message.turn, utterance: utterance === message.heard ? undefined : utterance };
    }),
  }));
  const { utterances } = form.values;
  const linking = action === "link";
  return html`<${FormDialog} title=${linking ? "Link to an intent" : "New intent"} submit="Add to the draft" form=${form} onClose=${onClose}>
    ${linking
      ? html`<${Select} label="Intent" options=${[["", "Choose one"], ...intents]} ...${form.field("intent")} />`
      : html`<${Input} label="Name" placeholder="opening_hours" autofocus ...${form.field("intent")} />
          <${Input} label="Response" rows=${3} hint="What the agent says. Slots and actions can be added in its editor." ...${form.field("response")} />`}
    <div class="field">
      <span class="label">Utterances</span>
      <div class="stack tight lessons">${utterances.map((text, i) => html`<${Input} aria-label="Utterance" value=${text} required=${heard[i] !== ""}
        onChange=${(/** @type {string} */ value) => form.set({ utterances: utterances.with(i, value) })} />`)}</div>
      <span class="hint">These become part of the agent, which every author can read. Take out anything personal.</span>
    </div>
  <//>`;
}
