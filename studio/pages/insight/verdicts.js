import { api, attempt, Badge, Button, Card, Failure, html, link, useCan, useLoad } from "../ui.js";
import { Label } from "./parts.js";

/** @typedef {import("../ui.js").View} View */
/**
 * @typedef {object} Verdict
 * @property {string} conversation
 * @property {string} agent
 * @property {string} check
 * @property {string} started
 * @property {string} result
 * @property {number} turn
 * @property {boolean} by_model
 * @property {string} [model_result]
 * @property {string} [overruled_by]
 * @property {string} [reason]
 */

/** @type {import("./parts.js").Labels} */
export const results = {
  fail: ["Failed", "bad"], pass: ["Passed", "good"], not_applicable: ["Did not apply"], pending: ["Waiting", "info"], unscored: ["Not scored", "warn"],
};

/** Says who decided, if that was not a rule. @param {{of: Verdict}} props @returns {View} */
export function Decider({ of: { model_result, overruled_by } }) {
  if (!model_result) return null;
  if (!overruled_by) return html`<${Badge} tone="info">Model's verdict<//>`;
  return html`<span class="muted">Overruled by ${overruled_by}. The model's verdict: ${results[model_result][0].toLowerCase()}.</span>`;
}

/** A conversation's results, failures first. @param {{id: string, filters: Record<string, string>}} props @returns {View} */
export function Verdicts({ id, filters }) {
  const path = `/conversations/${encodeURIComponent(id)}/verdicts`;
  const verdicts = useLoad(() => /** @type {Promise<Verdict[]>} */ (api.get(path)), []);
  const mayOverrule = [useCan("supervise"), useCan("transcripts")].every(Boolean);
  if (verdicts.error) return html`<${Card} title="Scorecard"><${Failure} error=${verdicts.error} retry=${verdicts.reload} /><//>`;
  if (!verdicts.data?.length) return null;
  const overrule = async (/** @type {Verdict} */ { agent, check }, /** @type {string} */ result) => {
    if (await attempt(api.post(path, { agent, check, result }), "Overruled")) verdicts.reload();
  };
  const order = Object.keys(results);
  const several = new Set(verdicts.data.map((v) => v.agent)).size > 1;
  return html`<${Card} title="Scorecard"><ul class="verdicts">${verdicts.data.toSorted((a, b) => order.indexOf(a.result) - order.indexOf(b.result)).map((v) => html`<li>
    <div class="row"><a class="grow" href=${link(["conversations", id], { ...filters, turn: String(v.turn) })} title="Show its turn">${v.check}${several && ` (${v.agent})`}</a>
      <${Label} of=${results} id=${v.result} /></div>
    ${v.reason && html`<p class="muted">${v.reason}</p>`}
    ${v.model_result && html`<div class="row"><${Decider} of=${v} />
      ${mayOverrule && ["pass", "fail"].filter((other) => other !== v.result).map((other) => html`
        <${Button} small onClick=${() => overrule(v, other)}>Mark as ${results[other][0].toLowerCase()}<//>`)}</div>`}
  </li>`)}</ul><//>`;
}
