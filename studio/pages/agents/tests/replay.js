import { api, Badge, Button, count, html, link, Notice, useCan, useLoad, useState } from "../../ui.js";
import { Script } from "./script.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {{said: string, intent?: string, actions?: string[], exit?: string}} Answer */
/** @typedef {{conversation: string, count: number, heard: string, published: Answer, draft: Answer, wording: boolean, unmocked?: boolean}} Change */
/** @typedef {{agent: import("../card.js").Agent, save: () => Promise<unknown>}} Props */

const fewForModel = 10;

/** Shows where the draft would answer recent callers otherwise. An autonomous agent's replay costs tokens, so it waits to be asked for.
 * @param {Props} props @returns {View} */
export function Replay(props) {
  const [wanted, want] = useState(props.agent.kind === "scripted");
  if (!useCan("transcripts")) return html`<p class="hint">Someone who may read transcripts can replay recent conversations here.</p>`;
  return wanted ? html`<${Changes} ...${props} />` : html`<div class="row">
    <span class="muted grow">See where the draft would act otherwise. This uses the language model.</span>
    <${Button} icon="history" onClick=${() => want(true)}>Replay ${fewForModel} conversations<//>
  </div>`;
}

/** @param {Props} props @returns {View} */
function Changes({ agent, save }) {
  const { data, error } = useLoad(() => save().then(() => api.post(`/agents/${agent.id}/replays`, agent.kind === "scripted" ? {} : { limit: fewForModel })), []);
  if (error) return html`<${Notice} tone="warn">Recent conversations could not be replayed. ${error.message}<//>`;
  if (!data) return html`<p class="muted" role="status">Replaying recent conversations…</p>`;
  if (data.replayed === 0) return html`<p class="hint">There are no conversations to replay yet.</p>`;
  const replayed = count(data.replayed, "recent conversation");
  return html`<${Notice} tone=${data.changed ? "warn" : "good"}>
      ${data.changed ? `The draft would answer otherwise in ${data.changed} of ${replayed}.` : `The draft would answer ${replayed} in the same way.`}
      ${data.partly > 0 && ` ${data.partly} could be replayed only in part.`}
    <//>
    ${data.changed > 0 && html`<div class="replay stack">${data.changes.map((/** @type {Change} */ change) => html`<${Difference} change=${change} />`)}</div>`}`;
}

/** @param {{change: Change}} props @returns {View} */
function Difference({ change }) {
  const shown = (/** @type {Answer} */ { said, intent, actions = [], exit }) =>
    html`${said}${!change.wording && html`<div class="hint">${[intent, ...actions, exit].filter(Boolean).join(" → ")}</div>`}`;
  const entries = [{ from: "caller", text: change.heard }, { from: "published", text: shown(change.published) }, { from: "draft", text: shown(change.draft) }];
  return html`<div class="outcome">
    <div class="row">
      <${Badge} tone=${change.wording ? "info" : "warn"}>${change.wording ? "other words" : "another course"}<//>
      <span class="muted grow">${count(change.count, "time")}</span>
      <a href=${link(["conversations", change.conversation])} target="_blank">Conversation</a>
    </div>
    <${Script} entries=${entries.filter(({ text }) => text)} />
    ${change.unmocked && html`<p class="hint">The conversation has no answer for the draft's action, so it failed. Give it a mock under Tests.</p>`}
  </div>`;
}
