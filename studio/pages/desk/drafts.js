// What an operator has typed and not sent. It is in the tab's storage, so that it outlasts a reload and signing in again.

/** @typedef {"reply" | "note"} Kind */

/** @param {Kind} kind @param {string} id A conversation's. @returns {string} */
export const draftOf = (kind, id) => sessionStorage.getItem(`${kind} ${id}`) ?? "";

/** @param {Kind} kind @param {string} id @param {string} text @returns {void} */
export function keepDraft(kind, id, text) {
  if (text) sessionStorage.setItem(`${kind} ${id}`, text);
  else sessionStorage.removeItem(`${kind} ${id}`);
}

/** @param {string} id @returns {void} */
export function dropDrafts(id) {
  keepDraft("reply", id, "");
  keepDraft("note", id, "");
}
