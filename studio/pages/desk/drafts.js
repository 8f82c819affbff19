// What an operator has typed and not sent. It is in the tab's storage, so that it outlasts a reload and signing in again.

import { unsentPrefix } from "../ui/unsaved.js";

/** @typedef {"reply" | "note"} Kind */

/** @param {Kind} kind @param {string} id @returns {string} */
const keyOf = (kind, id) => `${unsentPrefix}${kind} ${id}`;

/** @param {Kind} kind @param {string} id A conversation's. @returns {string} */
export const draftOf = (kind, id) => sessionStorage.getItem(keyOf(kind, id)) ?? "";

/** @param {Kind} kind @param {string} id @param {string} text @returns {void} */
export function keepDraft(kind, id, text) {
  if (text) sessionStorage.setItem(keyOf(kind, id), text);
  else sessionStorage.removeItem(keyOf(kind, id));
}

/** @param {string} id @returns {void} */
export function dropDrafts(id) {
  keepDraft("reply", id, "");
  keepDraft("note", id, "");
}
