import { html, link, percent } from "../ui.js";
import { duration, money } from "./parts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {Record<string, number>} Totals */
/** @typedef {(totals: Totals) => number | null} Measure */
/** @typedef {Record<string, string>} Filter */
/** @typedef {{agent: string, channel: string, from: string, to: string}} Range */
/**
 * @typedef {object} Headline
 * @property {string} title
 * @property {Measure} measure
 * @property {(value: number) => string} format
 * @property {Filter} filter What selects its conversations.
 * @property {number} better 1 if more is better, -1 if less is, and otherwise 0.
 */

/** @param {number} n @returns {string} */
export const whole = (n) => n.toLocaleString();

/** @param {string} part @param {string} of @returns {Measure} */
const ratio = (part, of) => (t) => (t[of] ? t[part] / t[of] : null);

/** @param {string} figure @param {string} named What the list calls it. @returns {Filter} */
export const behind = (figure, named) => ({ figure, named });

/** @type {Record<string, Headline>} */
export const headlines = {
  conversations: { title: "Conversations", measure: (t) => t.conversations, format: whole, filter: {}, better: 0 },
  containment: { title: "Containment", measure: ratio("contained", "conversations"), format: percent, filter: { outcome: "handled", handover: "false" }, better: 1 },
  handovers: { title: "Handovers", measure: ratio("handovers", "conversations"), format: percent, filter: { handover: "true" }, better: -1 },
  satisfaction: { title: "Satisfaction", measure: ratio("satisfied", "ratings"), format: percent, filter: behind("ratings", "Rated"), better: 1 },
  delay: { title: "Reply delay", measure: ratio("reply_ms", "timed_replies"), format: duration, filter: behind("timed_replies", "With a reply"), better: -1 },
  wait: { title: "Queue wait", measure: ratio("queue_wait_ms", "queued"), format: duration, filter: behind("queued", "Waited in a queue"), better: -1 },
  cost: { title: "Cost", measure: (t) => t.cost_billionths / 1e9, format: money, filter: behind("cost_billionths", "With a cost"), better: 0 },
};

/** The address of the conversations that a report has counted in a figure. @param {Range} range @param {Filter} filter @returns {string} */
export const listOf = (range, filter) => link(["conversations"], { ...range, test: "false", outcome: "ended", ...filter });

/** How a figure differs from an earlier one: a share in points, and the rest in percent. @param {{of: Headline, now: Totals, before?: Totals}} props @returns {View} */
export function Change({ of: { measure, format, better }, now, before }) {
  const [value, earlier] = [measure(now), before?.conversations ? measure(before) : null];
  if (value === null || earlier === null || (!earlier && format !== percent)) return null;
  const change = Math.round(100 * (format === percent ? value - earlier : value / earlier - 1));
  const tone = ["worse", "", "better"][Math.sign(change) * better + 1];
  return html`<small class="change ${tone}" title=${`It was ${format(earlier)}`}>
    ${change === 0 ? "No change" : `${change > 0 ? "+" : "−"}${whole(Math.abs(change))}${format === percent ? " pts" : "%"}`}</small>`;
}
