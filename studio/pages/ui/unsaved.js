// Unsaved work is kept in the tab's storage, so that it outlasts going to another page. It belongs to one user.

const ownerKey = "owner";

/** Drops what anyone else has left in this tab. It is called before a user's pages are shown. @param {string} user Their id. @returns {void} */
export function claimUnsaved(user) {
  if (sessionStorage.getItem(ownerKey) === user) return;
  sessionStorage.clear();
  sessionStorage.setItem(ownerKey, user);
}

/** @param {string} user @param {string} agent @returns {string} The key of a user's unsaved draft of an agent. */
export const draftKey = (user, agent) => `draft ${user} ${agent}`;
