// A tree is an agent's definition in the shape that the API describes. It is never changed, only replaced.

import { createContext, useContext } from "../../ui.js";

/** @typedef {{kind: string, type?: string, key?: string, default?: any, fields?: Shape[], of?: Shape}} Shape */
/** @typedef {{line: number, path: string, message: string}} Problem */
/** @typedef {{shapes: Record<string, Shape>, names: Record<string, string[] | null>, has_model: boolean}} Aids */

/**
 * What every part of a form is given.
 * @typedef {object} Part
 * @property {Shape} shape
 * @property {any} value
 * @property {(value: any) => void} onChange undefined removes it.
 * @property {Problem[]} problems With paths that start at this part.
 * @property {import("./words.js").Words} words
 * @property {any} [owner] The struct that holds it.
 */

/** @typedef {{tree: any, aids: Aids, rename: import("../working-copy.js").WorkingCopy["rename"]}} Definition */

export const Whole = createContext(/** @type {Definition | undefined} */ (undefined));

/** @returns {Definition} The definition that is being edited. */
export const useWhole = () => /** @type {Definition} */ (useContext(Whole));

/** @param {Problem[]} problems @param {string | number} step A key or an index. @returns {Problem[]} Those within one child. */
export function under(problems, step) {
  const start = typeof step === "number" ? `[${step}]` : step;
  return problems
    .filter(({ path }) => path.startsWith(start) && ".[".includes(path.charAt(start.length)))
    .map((problem) => ({ ...problem, path: problem.path.slice(start.length).replace(/^\./, "") }));
}

/** @param {Problem[]} problems @param {(string | number)[]} steps @returns {Problem[]} Those within none of some children. */
export const besides = (problems, steps) => problems.filter((problem) => steps.every((step) => under([problem], step).length === 0));

/** @param {Problem[]} problems @returns {string} */
export const say = (problems) => problems.map(({ message }) => message[0].toUpperCase() + message.slice(1)).join("\n");

/** @param {any} object @param {string} key @param {any} value @returns {any} A copy, without the key if the value is undefined. */
export function withKey(object, key, value) {
  const copy = { ...object, [key]: value };
  if (value === undefined) delete copy[key];
  return copy;
}

/** @param {Shape} shape @returns {any} A new item of a list or a map. */
export const blank = ({ kind }) => ({ struct: {}, list: [], map: [], bool: false, json: "{}" })[kind] ?? "";

/** @param {[string, any][]} [entries] @returns {string[]} */
export const keysOf = (entries = []) => entries.map(([key]) => key);

/** @param {any} tree @returns {string[]} An agent's languages, the default first. */
export function languagesOf(tree) {
  const all = [tree.language, ...(tree.languages ?? []).map((/** @type {any} */ item) => item?.language)].filter(Boolean);
  return all.length ? [...new Set(all)] : ["en-US"];
}

/** @param {any[]} list @param {number} from @param {number} to @returns {any[]} */
export const moved = (list, from, to) => list.toSpliced(from, 1).toSpliced(to, 0, list[from]);
