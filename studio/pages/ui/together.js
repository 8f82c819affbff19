import { useRef } from "./html.js";

/** @param {unknown} a @param {unknown} b @returns {boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Keeps a form from undoing what someone else has saved since it was opened. The function that it returns gives the values to save:
 * one's own for the fields that one has changed, and the latest for the others. If both have changed a field it refuses, once.
 * @template {Record<string, any>} T
 * @param {T} opened The form's first values.
 * @param {() => Promise<T | undefined>} latest Gives them as they would be now, or undefined if there is nothing to merge with.
 * @returns {(values: T) => Promise<T>}
 */
export function useTogether(opened, latest) {
  const base = useRef(opened);
  const toldOf = useRef("");
  return async (values) => {
    const theirs = await latest();
    if (!theirs) return values;
    const changedIn = (/** @type {T} */ side) => Object.keys({ ...base.current, ...side }).filter((key) => !same(side[key], base.current[key]));
    const mine = changedIn(values);
    const clashes = changedIn(theirs).filter((key) => mine.includes(key) && !same(values[key], theirs[key]));
    const told = clashes.map((key) => `${key.replaceAll("_", " ")} to ${JSON.stringify(theirs[key] ?? "")}`).join(", and ");
    if (told && told !== toldOf.current) {
      toldOf.current = told;
      throw new Error(`Someone else has just changed ${told}. Save again to replace that with yours.`);
    }
    return { ...theirs, ...Object.fromEntries(mine.map((key) => [key, values[key]])) };
  };
}
