import { html } from "../../ui.js";

/** @typedef {{from: string, text: import("../../ui.js").View}} Entry */

/** A transcript, with who said each line. @param {{entries: Entry[]}} props @returns {import("../../ui.js").View} */
export const Script = ({ entries }) => html`<dl class="script">
  ${entries.map(({ from, text }) => html`<dt>${from}</dt><dd class="from-${from}">${text}</dd>`)}
</dl>`;
