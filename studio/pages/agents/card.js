import { Badge, html, Icon } from "../ui.js";

/** @typedef {import("../ui.js").View} View */

/**
 * @typedef {object} Agent
 * @property {string} id
 * @property {string} name
 * @property {string} [avatar]
 * @property {string} kind
 * @property {string} description
 * @property {string[]} languages
 * @property {string[]} intents
 * @property {boolean} read_only
 * @property {boolean} live
 * @property {number} published
 * @property {boolean} changed
 * @property {string} [fault]
 * @property {boolean} has_token
 * @property {boolean} pinned
 * @property {number} revision
 * @property {string} [edited]
 * @property {string} [edited_by]
 * @property {string} source Not in lists.
 */

/** @param {{avatar?: string, kind: string}} props @returns {View} */
export const Emblem = ({ avatar, kind }) => html`<span class="emblem ${kind === "autonomous" ? "info" : ""}">
  ${avatar ? html`<img src=${avatar} alt="" />` : html`<${Icon} name=${kind === "autonomous" ? "spark" : "route"} />`}
</span>`;

/** @param {{agent: Agent}} props @returns {View} */
export const Status = ({ agent }) => html`
  ${agent.fault && html`<${Badge} tone="bad">Fault<//>`}
  ${agent.live && html`<${Badge} tone="good">Live${agent.published > 0 && ` · version ${agent.published}`}<//>`}
  ${!agent.live && !agent.fault && html`<${Badge}>Not published<//>`}
  ${agent.read_only && html`<${Badge}>From a file<//>`}
  ${agent.published > 0 && agent.changed && html`<${Badge} tone="warn">Draft differs<//>`}`;
