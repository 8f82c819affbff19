import { Dialog, html, Icon } from "../../ui.js";
import { kinds, written } from "./kinds.js";

/** @typedef {import("../../ui.js").View} View */

/** @param {{onPick: (kind: string) => void, onClose: () => void}} props @returns {View} */
export const NewStep = ({ onPick, onClose }) => html`<${Dialog} title="Add a step" onClose=${onClose}>
  <div class="step-kinds">${written.map((kind) => html`<button type="button" data-kind=${kind} onClick=${() => onPick(kind)}>
    <${Icon} name=${kinds[kind].icon} /><strong>${kinds[kind].title.replace(/ for$/, "")}</strong><span class="hint">${kinds[kind].about}</span>
  </button>`)}</div>
<//>`;

const shortcuts = [
  [["↑", "↓", "←", "→"], "Go to another step"],
  [["Enter"], "Edit the step"],
  [["Esc"], "Come back to the diagram"],
  [["A"], "Add a step after it"],
  [["Alt ↑", "Alt ↓"], "Move it, also into and out of branches"],
  [["Delete"], "Remove it"],
  [["+", "−"], "Zoom, as does Ctrl with the wheel"],
  [["0", "1"], "Fit, or go to the actual size"],
];

/** @param {{onClose: () => void}} props @returns {View} */
export const Shortcuts = ({ onClose }) => html`<${Dialog} title="Working on the diagram" onClose=${onClose}>
  <p class="muted">Click a step to edit it, and a plus to add one. Drag a step onto a plus to move it, and drag the background to pan.</p>
  <dl class="shortcuts">${shortcuts.map(([keys, effect]) => html`<dt>${[keys].flat().map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${effect}</dd>`)}</dl>
<//>`;
