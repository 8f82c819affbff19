import { api, Button, html, Notice, queryString, Search, useCan, useState } from "../ui.js";

/** @typedef {import("../ui.js").View} View */

/** The words go in the body, and never in an address. @param {string} words @param {import("../ui/api.js").Query} filter @returns {Promise<any>} */
export const search = (words, filter) => api.post(`/conversations/search${queryString(filter)}`, { words });

/** It searches on Enter, since words must be whole and each search is logged. @param {{words: string, onSearch: (words: string) => void}} props @returns {View} */
export function WordSearch({ words, onSearch }) {
  const [typed, setTyped] = useState(words);
  const [searched, setSearched] = useState(words);
  if (words !== searched) { // as when the filters are cleared
    setSearched(words);
    setTyped(words);
  }
  const type = (/** @type {string} */ text) => {
    setTyped(text);
    if (!text) onSearch("");
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSearch(typed.trim());
  };
  return useCan("transcripts") && html`<form class="filters" role="search" autocomplete="off" onSubmit=${submit}>
    <${Search} value=${typed} onChange=${type} label="Search what was said" /><${Button} type="submit">Search<//>
  </form>`;
}

/** @param {{incomplete?: boolean}} props @returns {View} */
export const SearchNote = ({ incomplete }) => (incomplete
  ? html`<${Notice} tone="warn">Older conversations are still being indexed, and may be missing.<//>`
  : html`<p class="hint">Conversations that have ended, in which all these whole words were said.</p>`);
