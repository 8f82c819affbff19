import { html, when } from "../ui.js";

/** @typedef {{at: string, author: string, text: string}} Note */

/** Operators' private notes. @param {{of: Note[]}} props @returns {import("../ui.js").View} */
export const Notes = ({ of }) => html`${of.map(({ at, author, text }) => html`<div class="desk-note">
  <p dir="auto">${text}</p><small>${author} · ${when(at)}</small>
</div>`)}`;
