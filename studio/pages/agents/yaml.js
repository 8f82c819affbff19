import { Button, download, html, Notice, useRef } from "../ui.js";

/** @param {{id: string, draft: Pick<import("./draft.js").Draft, "source" | "problems" | "setSource">, locked: boolean, about?: string}} props @returns {import("../ui.js").View} */
export function Yaml({ id, draft, locked, about = "The same definition as the forms, and as an agent file. Comments are kept." }) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const { source, problems } = draft;
  if (source === undefined) return html`<div class="spinner" />`;
  const lines = source.split("\n");
  const faulty = new Set(problems.map(({ line }) => line));
  const show = (/** @type {number} */ line) => {
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.current?.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: "center" });
  };
  return html`
    <div class="row">
      <span class="muted grow">${about}</span>
      <${Button} icon="download" onClick=${() => download(`${id}.yaml`, source)}>Export<//>
    </div>
    <div class="source">
      <div aria-hidden="true">${lines.map((_, i) => html`<div class=${faulty.has(i + 1) ? "faulty" : ""}>${i + 1}</div>`)}</div>
      <textarea ref=${area} aria-label="YAML" wrap="off" spellcheck=${false} readonly=${locked} rows=${lines.length + 1} value=${source}
        onInput=${(/** @type {any} */ event) => draft.setSource(event.target.value)} />
    </div>
    ${problems.length > 0 && html`<${Notice} tone="bad">${problems.map(({ line, path, message }) => html`<div>
      <${Button} kind="quiet" small onClick=${() => show(line)}>Line ${line}<//> <code>${path}</code> ${message}
    </div>`)}<//>`}`;
}
