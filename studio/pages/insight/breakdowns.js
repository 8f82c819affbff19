import { api, Badge, Card, count, Empty, html, Loaded, percent, Table, useLoad } from "../ui.js";
import { behind, Change, headlines, listOf, whole } from "./measures.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("./measures.js").Range} Range */
/** @typedef {{name: string, figure: string, ratings: number, counts: number[]}} Ratings */
/** @typedef {{version: string, live: boolean, total: import("./measures.js").Totals}} Version */

/** @param {{range: Range}} props @returns {View} */
export function Satisfaction({ range }) {
  const report = useLoad(() => api.get("/analytics/satisfaction", range), Object.values(range));
  return html`<${Loaded} of=${report}>${(/** @type {Record<string, Ratings[]>} */ { agents, intents, operators }) => agents.length === 0
    ? html`<${Empty} icon="chart" title="No ratings in this range">Turn on an agent's survey, and its callers are asked for a rating at the end.<//>`
    : html`<${RatingTable} title="Agent" about="Ratings of 4 and 5 count as satisfied." rows=${agents} range=${range} />
        <${RatingTable} title="Intent" about="A rating counts for each intent of its conversation." rows=${intents} range=${range} />
        <${RatingTable} title="Operator" about="A rating counts for the last operator who had the caller." rows=${operators} range=${range} />`}<//>`;
}

/** @param {{title: string, about: string, rows: Ratings[], range: Range}} props @returns {View} */
function RatingTable({ title, about, rows, range }) {
  /** @type {import("../ui/layout.js").Column<Ratings>[]} */
  const columns = [
    { title, cell: (r) => html`<a class="words" href=${listOf(range, behind(r.figure, `Rated: ${r.name}`))}>${r.name}</a>` },
    { title: "From 1 to 5", class: "wide", cell: (r) => html`<div class="spread">${r.counts.map((n, i) => html`
      <i style=${{ flex: n }} title=${`${count(n, "rating")} of ${i + 1}`} />`)}</div>` },
    { title: "Ratings", class: "number", cell: (r) => whole(r.ratings) },
    { title: "Average", class: "number wide", cell: (r) => (r.counts.reduce((sum, n, i) => sum + n * (i + 1), 0) / r.ratings).toFixed(1) },
    { title: "Satisfied", class: "number", cell: (r) => html`<strong>${percent((r.counts[3] + r.counts[4]) / r.ratings)}</strong>` },
  ];
  return rows.length > 0 && html`<div class="ratings"><${Card} title=${`By ${title.toLowerCase()}`} about=${about}><${Table} columns=${columns} rows=${rows} /><//></div>`;
}

/** @param {{range: Range}} props @returns {View} */
export function Versions({ range }) {
  const report = useLoad(() => api.get("/analytics/versions", range), Object.values(range));
  const { conversations, containment, handovers, satisfaction, delay } = headlines;
  return html`<${Loaded} of=${report}>${(/** @type {Version[]} */ versions) => {
    /** @param {import("./measures.js").Headline} headline @returns {import("../ui/layout.js").Column<Version>} */
    const column = (headline) => ({ title: headline.title, class: "number nowrap", cell: (v) => {
      const value = headline.measure(v.total);
      if (value === null) return "–";
      return html`<a class="words" href=${listOf(range, { ...headline.filter, version: v.version })}>${headline.format(value)}</a>
        <div>${headline.better !== 0 && html`<${Change} of=${headline} now=${v.total} before=${versions[versions.indexOf(v) + 1]?.total} />`}</div>`;
    } });
    const name = { title: "Version", class: "nowrap", cell: (/** @type {Version} */ v) => html`<strong>${v.version}</strong> ${v.live && html`<${Badge} tone="good">Live<//>`}` };
    return versions.length === 0
      ? html`<${Empty} icon="history" title="No conversations in this range" />`
      : html`<${Card} title="Versions" about="Each is compared with the one below it.">
          <${Table} rows=${versions} columns=${[name, ...[conversations, containment, handovers, satisfaction, delay].map(column)]} /><//>`;
  }}<//>`;
}
