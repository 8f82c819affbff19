// Unsaved work is kept in the browser's storage, so that it outlasts going to another page. It belongs to one user.

const ownerKey = "owner";
const draftPrefix = "draft ";
/** Begins the key, in the tab's storage, of anything that an operator has typed and the gateway does not have. */
export const unsentPrefix = "unsent ";

/** Drops what anyone else has left in this browser. It is called before a user's pages are shown. @param {string} user Their id. @returns {void} */
export function claimUnsaved(user) {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(draftPrefix) && !key.startsWith(draftKey(user, ""))) localStorage.removeItem(key);
  }
  if (sessionStorage.getItem(ownerKey) === user) return;
  sessionStorage.clear();
  sessionStorage.setItem(ownerKey, user);
}

/** @returns {boolean} Whether signing out would lose a draft. */
export const hasUnsaved = () =>
  [...Object.keys(sessionStorage), ...Object.keys(localStorage)].some((key) => key.startsWith(draftPrefix) || key.startsWith(unsentPrefix));

/** @param {string} user @param {string} subject An agent's id, or a document's address. @returns {string} The key of a user's unsaved draft of it. */
export const draftKey = (user, subject) => `${draftPrefix}${user} ${subject}`;

/** @param {Storage} storage @param {string} start From draftKey. @returns {string[]} The keys that begin with it. */
export const unsavedUnder = (storage, start) => Object.keys(storage).filter((key) => key.startsWith(start)).sort();

/** @param {Storage} storage @param {string} key @returns {any} What keepUnsaved has kept, or null. */
export const unsaved = (storage, key) => JSON.parse(storage.getItem(key) ?? "null");

/**
 * @param {Storage} storage @param {string} key From draftKey. @param {unknown} work
 * @returns {boolean} False if it is too large, or if someone else has signed in since the work began.
 */
export function keepUnsaved(storage, key, work) {
  storage.removeItem(key);
  if (!isOwn(key)) return false;
  try {
    storage.setItem(key, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key From draftKey. @returns {boolean} Whether its user is still the one who is signed in. */
export const isOwn = (key) => key.startsWith(draftKey(sessionStorage.getItem(ownerKey) ?? "", ""));
