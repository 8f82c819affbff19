// Turns an intent's steps into boxes and the ways between them.

import { kindOf } from "./kinds.js";
import { after, mayFail, pathOf } from "./steps.js";

/** @typedef {import("./steps.js").Position} Position */
/**
 * @typedef {object} Box
 * @property {string} path In the intent: of the step, or of the shorthand that stands for it.
 * @property {string} kind Also join, where an if's two ways meet.
 * @property {any} [value] That of the step's main key.
 * @property {any} [step]
 * @property {Position} [position] Among the steps.
 * @property {boolean} [implied] Nobody wrote it, and a preview does not report it.
 */
/** @typedef {{from: Box, label?: string, gap?: Position}} Way A way out of a box. A step can be put in its gap. */
/** @typedef {Way & {to: Box, unseen?: boolean}} Edge An unseen one only holds a step that cannot be reached in its place. */
/** @typedef {{boxes: Box[], edges: Edge[], loops: Edge[]}} Graph Boxes are in the order of the file. Loops lead back to an ask. */

/** @param {import("./shorthand.js").Written} written @returns {Graph} */
export function graphOf({ intent, origins }) {
  /** @type {Graph} */
  const graph = { boxes: [], edges: [], loops: [] };

  /** @param {Box} box @param {Way[]} ways @returns {Box} */
  function add(box, ways) {
    const last = graph.boxes.at(-1);
    if (last && ways.length === 0) graph.edges.push({ from: last, to: box, unseen: true });
    graph.edges.push(...ways.map((way) => ({ ...way, to: box })));
    graph.boxes.push(box);
    return box;
  }

  /** @param {any[]} steps @param {Position} list @param {Box} from @param {string} [label] @returns {Way[]} Those that lead on from the list. */
  function addList(steps, list, from, label) {
    /** @type {Way[]} */
    let ways = [{ from, label, gap: [...list, 0] }];
    for (const [i, step] of steps.entries()) {
      const [position, kind] = [[...list, i], kindOf(step)];
      const path = origins.get(pathOf(position)) ?? pathOf(position);
      ways = waysOut(add({ path, kind, step, value: step?.[kind], position }, ways), position);
    }
    return ways;
  }

  /** Adds a step's branches. @param {Box} box @param {Position} position @returns {Way[]} */
  function waysOut(box, position) {
    const { kind, step, value, path } = box;
    const onward = (/** @type {string | undefined} */ label, from = box) => [{ from, label, gap: after(position) }];
    const branch = (/** @type {string} */ key, /** @type {string} */ label) => addList(step[key] ?? [], [...position, key], box, label);
    if (kind === "if") {
      const ways = [...branch("then", "Yes"), ...branch("else", "No")];
      return ways.length ? onward(undefined, add({ path: `${path} join`, kind: "join", implied: true }, ways)) : [];
    }
    if (mayFail(kind) && step.on_failure?.length) {
      const ways = branch("on_failure", "Fails");
      if (ways.length) add({ path: `${path} stop`, kind: "stop", implied: true }, ways);
      return onward("Succeeds");
    }
    if (mayFail(kind)) return onward(step.on_failure && "Even if it fails");
    if (kind === "exit") return value.some((/** @type {any} */ exit) => !exit?.when) ? [] : onward("Otherwise");
    const ask = kind === "again" && graph.boxes.findLast((other) => other.kind === "ask" && other.value === value);
    if (ask) graph.loops.push({ from: box, to: ask });
    return kind === "again" || kind === "stop" ? [] : onward(undefined);
  }

  let first = add({ path: "start", kind: "start", value: intent.utterances?.[0]?.text?.[0]?.replaceAll(/\[(.*?)\]\(.*?\)/g, "$1") }, []);
  for (const [i, value] of (intent.needs ?? []).entries()) first = add({ path: `needs[${i}]`, kind: "need", value }, [{ from: first }]);
  const ways = addList(intent.steps, ["steps"], first);
  if (ways.length) add({ path: "end", kind: "end" }, ways);
  return graph;
}

/** The gateway names some steps by their main key. @param {string} path Within an intent. @returns {string} That of its box. */
export const boxPath = (path) => path.replace(/\]\.(say|text|confirm|if|exit)$/, "]");

/** @param {string} path @param {string} outer @returns {boolean} */
const isUnder = (path, outer) => path.startsWith(outer) && ".[".includes(path.charAt(outer.length));

/**
 * Gives each problem to the innermost step that holds it, and one of a slot to the steps that ask for it.
 * @param {Graph} graph @param {import("../form/tree.js").Problem[]} problems
 * @returns {Map<Box, import("../form/tree.js").Problem[]>}
 */
export function problemsByBox({ boxes }, problems) {
  const found = new Map();
  for (const problem of problems) {
    const { path, message } = problem;
    const own = boxes.findLast((box) => box.position && isUnder(path, box.path));
    const others = boxes.filter(({ kind, value }) =>
      (kind === "ask" && isUnder(path, `slots.${value}`)) || (kind === "need" && path === "needs" && message.includes(`"${value}"`)));
    for (const box of own ? [own] : others) found.set(box, [...(found.get(box) ?? []), problem]);
  }
  return found;
}
