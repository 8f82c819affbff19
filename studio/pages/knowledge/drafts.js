// A document reaches agents when it is saved. Until then what is typed is a draft, which this browser keeps.

import { api, ApiError } from "../ui.js";
import { draftKey, unsaved, unsavedUnder } from "../ui/unsaved.js";

/** @typedef {import("../ui/clashes.js").Clash} Clash */
/** @typedef {{title: string, category: string, text: string}} Writing */
/** @typedef {Writing & {id?: string, edited?: string}} Original A document as its draft began with it. A new one has no id. */
/** @typedef {{original: Original, writing: Writing}} Draft */

/** @param {string} user @param {string} base @param {string} id @returns {string} */
export const keyOf = (user, base, id) => draftKey(user, `knowledge/${base}/${id}`);

/** @param {string} user @param {string} base @returns {Map<string, Draft>} By their keys. */
export const draftsIn = (user, base) => new Map(unsavedUnder(localStorage, keyOf(user, base, "")).map((key) => [key, unsaved(localStorage, key)]));

/** @param {Partial<Writing>} document @returns {Writing} */
export const writingOf = ({ title = "", category = "", text = "" }) => ({ title, category, text });

/** @param {Writing} base @param {Writing} mine @param {Writing} theirs @param {string[]} keep @returns {Promise<{writing: Writing, clashes: Clash[]}>} */
async function merge(base, mine, theirs, keep) {
  /** @type {Clash[]} */
  const clashes = [];
  const settle = (/** @type {"title" | "category"} */ field) => {
    if (mine[field] === base[field]) return theirs[field];
    if (theirs[field] === base[field] || theirs[field] === mine[field]) return mine[field];
    clashes.push({ path: field, mine: mine[field], theirs: theirs[field] });
    return keep[clashes.length - 1] === "theirs" ? theirs[field] : mine[field];
  };
  const [title, category] = [settle("title"), settle("category")];
  const lines = await api.post("/merges", { format: "text", base: base.text, mine: mine.text, theirs: theirs.text, keep: keep.slice(clashes.length) });
  return { writing: { title, category, text: lines.text }, clashes: [...clashes, ...lines.clashes] };
}

/**
 * Saves a draft, with whatever others have saved since it began. One whose document has been deleted becomes a new document.
 * @param {string} path Of the base's documents.
 * @param {Draft} draft
 * @param {{clashes: Clash[], keep: string[]}} [choice] Whose version to keep of the clashes that an earlier call returned.
 * @returns {Promise<{merged?: boolean, clashes?: Clash[]}>} With clashes, nothing was saved.
 */
export async function saveDraft(path, { original, writing }, choice) {
  const address = `${path}/${original.id}`;
  const theirs = original.id && (await api.get(address).catch((error) => (error.status === 404 ? undefined : Promise.reject(error))));
  if (!theirs) return api.post(path, writing).then(() => ({}));
  const merged = Date.parse(theirs.edited) !== Date.parse(original.edited ?? "");
  const both = merged ? await merge(original, writing, writingOf(theirs), choice?.keep ?? []) : { writing, clashes: [] };
  if (both.clashes.length > 0 && JSON.stringify(both.clashes) !== JSON.stringify(choice?.clashes)) return { clashes: both.clashes };
  try {
    await api.put(address, { ...both.writing, edited: theirs.edited });
    return { merged };
  } catch (error) {
    if (error instanceof ApiError && error.status === 409) return saveDraft(path, { original, writing }, choice);
    throw error;
  }
}
