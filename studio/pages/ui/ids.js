import { api, ApiError, useDebounced, useLoad } from "./api.js";

/** @param {string} name @returns {Promise<string>} */
const suggest = async (name) => (name ? (await api.get("/editor/id", { name })).id : "");

/** @param {string} name @returns {string} The id that idFor will give it, for a placeholder. */
export function useSuggestedID(name) {
  const settled = useDebounced(name);
  return useLoad(() => suggest(settled), [settled]).data ?? "";
}

/** @param {string} name In any script. @param {string} field The one that is told if there is none. @returns {Promise<string>} */
export async function idFor(name, field) {
  const id = await suggest(name);
  if (!id) throw new ApiError(422, { errors: [{ location: field, message: "The name has no letters to make an id of. Type one." }] });
  return id;
}
