import { html, Icon, link } from "../../ui.js";
import { showDiagrams } from "./intent.js";
import { stoppedAt, useShownTraces } from "./trail.js";

/** @typedef {import("../../ui.js").View} View */

const hidden = "[secure]";

/**
 * Where a preview is among the steps, and what its variables hold.
 * @param {{traces: import("./trail.js").Trace[], ofDraft: boolean}} props The diagrams are of the draft, so only a preview of it as it now is shows on them.
 * @returns {View}
 */
export function Progress({ traces, ofDraft }) {
  useShownTraces(ofDraft ? traces : []);
  const trace = traces.at(-1);
  if (!trace) return null;
  const [, section, name] = stoppedAt(trace).at(-1)?.match(/^(\w+)\.(.+?)\.(steps\[|needs\[|slots\.|on_failure\.|(confirm|action|response|exit|end)$)/) ?? [];
  const variables = Object.entries(trace.variables ?? {});
  return ((ofDraft && name) || variables.length > 0) && html`<div class="progress">
    ${ofDraft && name && html`<a href=${link(["agents", trace.agent, section, name])} onClick=${showDiagrams}>
      <${Icon} name="route" />${trace.waiting.length ? "Waiting in" : "Went through"} ${name}</a>`}
    ${variables.length > 0 && html`<details open><summary>Variables</summary><dl>${variables.map(([key, value]) => html`
      <dt>${key}</dt>${value === hidden ? html`<dd class="muted"><${Icon} name="lock" /> withheld</dd>` : html`<dd title=${value}>${value}</dd>`}`)}
    </dl></details>`}
  </div>`;
}
