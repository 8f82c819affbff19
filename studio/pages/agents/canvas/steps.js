// Changes to an intent's steps. Each returns a new intent, and leaves the old one alone.

import { withKey } from "../form/tree.js";

/** @typedef {(string | number)[]} Position Of a step or a list within an intent, such as ["steps", 2, "then", 0]. */

/** The keys under which each kind of step holds others. @type {Record<string, string[]>} */
const branches = { if: ["then", "else"], do: ["on_failure"], text: ["on_failure"] };
const branchKeys = [...new Set(Object.values(branches).flat())];

/** @param {string} kind @returns {boolean} */
export const mayFail = (kind) => Boolean(branches[kind]?.includes("on_failure"));

/** @param {Position} position @returns {string} As the gateway writes it: steps[2].then[0]. */
export const pathOf = (position) => position.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("").slice(1);

/** @param {any} value @param {Position} position @returns {any} */
export const valueAt = (value, position) => position.reduce((within, key) => within?.[key], value);

/** @param {any} value @param {Position} position @param {any} next undefined removes a key. @returns {any} */
export function withValue(value, [key, ...rest], next) {
  const child = rest.length ? withValue(value?.[key], rest, next) : next;
  return typeof key === "number" ? value.with(key, child) : withKey(value, key, child);
}

/**
 * Has each step remember its path in the source, so that the gateway can keep its comments with it however it is moved and reworded.
 * @param {any} intent
 * @returns {any} The same intent, if its steps remember already.
 */
export function withOrigins(intent) {
  if (!intent.steps?.length || intent.steps[0]?.was !== undefined) return intent;
  /** @param {any[]} steps @param {Position} list @returns {any[]} */
  const mark = (steps, list) => steps.map((step, i) => {
    const inner = branchKeys.filter((key) => step?.[key]).map((key) => [key, mark(step[key], [...list, i, key])]);
    return { ...step, ...Object.fromEntries(inner), was: pathOf([...list, i]) };
  });
  return { ...intent, steps: mark(intent.steps, ["steps"]) };
}

/** @param {Position} position @returns {number} */
const indexOf = (position) => Number(position.at(-1));

/** @param {Position} position @returns {Position} The one after it, in the same list. */
export const after = (position) => position.with(-1, indexOf(position) + 1);

/** @param {Position} position @param {Position} outer @returns {boolean} */
const isWithin = (position, outer) => outer.every((key, i) => position[i] === key);

/** @param {any} intent @param {Position} position @param {any} step @returns {any} */
export function inserted(intent, position, step) {
  const list = position.slice(0, -1);
  return withValue(intent, list, (valueAt(intent, list) ?? []).toSpliced(indexOf(position), 0, step));
}

/** An emptied list goes too, since an empty on_failure would mean that a failure is ignored. @param {any} intent @param {Position} position @returns {any} */
export function removed(intent, position) {
  const list = position.slice(0, -1);
  const rest = valueAt(intent, list).toSpliced(indexOf(position), 1);
  return withValue(intent, list, rest.length ? rest : undefined);
}

/** @param {Position} from Of a step. @param {Position} to A gap. @returns {boolean} Whether the step would be somewhere else there. */
export const canMove = (from, to) => !isWithin(to, from) && pathOf(to) !== pathOf(after(from));

/** @param {any} intent @param {Position} from @param {Position} to @returns {{intent: any, position: Position}} With the step's new position. */
export function moved(intent, from, to) {
  const depth = from.length - 1;
  const shifts = isWithin(to, from.slice(0, -1)) && Number(to[depth]) > indexOf(from);
  const position = shifts ? to.with(depth, Number(to[depth]) - 1) : to;
  return { intent: inserted(removed(intent, from), position, valueAt(intent, from)), position };
}

/** @param {any[]} steps @param {Position} list @returns {Position[]} The gaps between steps, in the order of the file. */
function gapsIn(steps, list) {
  const within = (/** @type {any} */ step, /** @type {number} */ i) => Object.entries(branches)
    .flatMap(([kind, keys]) => (step?.[kind] === undefined ? [] : keys.filter((key) => kind === "if" || step[key]?.length)))
    .flatMap((key) => gapsIn(step[key] ?? [], [...list, i, key]));
  return [...steps.flatMap((step, i) => [[...list, i], ...within(step, i)]), [...list, steps.length]];
}

/** @param {any} intent @param {Position} from @param {1 | -1} direction @returns {Position | undefined} The nearest gap, which may be in or out of a branch. */
export function nextGap(intent, from, direction) {
  const gaps = gapsIn(intent.steps, ["steps"]);
  const own = gaps.findIndex((gap) => pathOf(gap) === pathOf(from));
  const onward = direction > 0 ? gaps.slice(own) : gaps.slice(0, own).reverse();
  return onward.find((gap) => canMove(from, gap));
}

/** @param {any} step @returns {number} How many steps its branches hold. */
export const countWithin = (step) => branchKeys.flatMap((key) => step?.[key] ?? []).reduce((sum, inner) => sum + 1 + countWithin(inner), 0);
