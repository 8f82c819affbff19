import { useForm } from "./form.js";
import { html } from "./html.js";
import { FormDialog } from "./overlay.js";

/** @typedef {{path: string, mine: string, theirs: string}} Clash */

/**
 * Asks whose version to keep of each part that two people have both changed. onChoose gets "mine" or "theirs" for each.
 * @param {{by: string, clashes: Clash[], titleOf: (path: string) => string, onChoose: (keep: string[]) => Promise<unknown>, onClose: () => void}} props
 * @returns {import("../ui.js").View}
 */
export function Clashes({ by, clashes, titleOf, onChoose, onClose }) {
  const form = useForm({ keep: clashes.map(() => "") }, ({ keep }) => onChoose(keep));
  const { keep } = form.values;
  const option = (/** @type {number} */ i, /** @type {"mine" | "theirs"} */ side) => html`<label class="field">
    <span class="row label">
      <input type="radio" name="clash-${i}" required checked=${keep[i] === side} onChange=${() => form.set({ keep: keep.with(i, side) })} />
      ${side === "mine" ? "Keep mine" : "Keep theirs"}
    </span>
    ${clashes[i][side] ? html`<pre>${clashes[i][side]}</pre>` : html`<span class="hint">Removed</span>`}
  </label>`;
  return html`<${FormDialog} title="You have both changed this" submit="Merge" wide form=${form} onClose=${onClose}>
    <p>${by} saved while you were writing. All the other changes, yours and theirs, are kept.</p>
    ${clashes.map(({ path }, i) => html`<div class="group" role="radiogroup" aria-label=${titleOf(path)}>
      <strong>${titleOf(path)}</strong>
      <div class="columns">${option(i, "mine")}${option(i, "theirs")}</div>
    </div>`)}
  <//>`;
}
