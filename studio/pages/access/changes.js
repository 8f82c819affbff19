import { api, Badge, Button, Empty, html, Loaded, Page, Search, Table, useDebounced, useLoad, useState, when } from "../ui.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{id: string, at: string, who: string, kind: string, subject: string, summary: string}} Change */

const limit = 50;

/** @type {import("../ui/layout.js").Column<Change>[]} */
const columns = [
  { title: "Subject", class: "breakable", cell: (change) => html`<${Badge}>${change.kind}<//> ${change.subject}` },
  { title: "Change", cell: (change) => html`${change.summary}<div class="muted">${change.who} · ${when(change.at)}</div>` },
];

/** The change log, or the part of it about one subject. @param {{kind?: string, subject?: string}} props @returns {View} */
export function ChangeLog({ kind, subject }) {
  const [typed, setTyped] = useState("");
  const [pages, setPages] = useState(/** @type {string[]} */ ([]));
  const search = useDebounced(typed);
  const changes = useLoad(() => api.get("/changes", { search, kind, subject, limit, before: pages.at(-1) }), [search, pages]);
  const find = (/** @type {string} */ text) => {
    setTyped(text);
    if (pages.length) setPages([]);
  };
  return html`<div class="row"><${Search} value=${typed} onChange=${find} label="Search changes" /></div>
    <${Loaded} of=${changes}>${(/** @type {Change[]} */ rows) => html`
      <${Table} columns=${columns.slice(subject ? 1 : 0)} rows=${rows} empty=${html`<${Empty} icon="history" title="No changes found" />`} />
      <div class="row end">
        ${pages.length > 0 && html`<${Button} onClick=${() => setPages(pages.slice(0, -1))}>Newer<//>`}
        ${rows.length === limit && html`<${Button} onClick=${() => setPages([...pages, rows[limit - 1].id])}>Older<//>`}
      </div>`}
    <//>`;
}

/** @returns {View} */
export default function Changes() {
  return html`<${Page} title="Change log" about="Who changed what, and when."><${ChangeLog} /><//>`;
}
