// Where the open preview has been. The preview tells it, and diagrams show it.

import { useEffect } from "../../ui.js";
import { boxPath } from "./graph.js";
import { shared } from "./shared.js";

/** @typedef {{agent: string, steps: string[], waiting: string[], variables: Record<string, string>}} Trace Of one turn. */
/** @typedef {{lit: Set<object>, current?: import("./graph.js").Box}} Trail lit holds the boxes and edges that were passed. */

export const shownTraces = shared(/** @type {Trace[]} */ ([]));

/** Shows a conversation's turns on the diagrams, until the component goes. @param {Trace[]} traces @returns {void} */
export function useShownTraces(traces) {
  useEffect(() => shownTraces.set(traces), [traces.length, traces.at(-1)]);
  useEffect(() => () => shownTraces.set([]), []);
}

/** @param {Trace} trace @returns {string[]} The steps at which its turn left the conversation, the innermost last. */
export const stoppedAt = ({ waiting, steps }) => (waiting.length ? waiting : steps.slice(-1));

/**
 * The way that the latest run of an intent or a flow has taken.
 * @param {import("./graph.js").Graph} graph @param {Trace[]} traces @param {string} agent @param {string} path Such as intents.pay.
 * @returns {Trail}
 */
export function trailOn({ boxes, edges, loops }, traces, agent, path) {
  const byPath = new Map(boxes.map((box) => [box.path, box]));
  const boxesOf = (/** @type {string[]} */ steps) => steps.flatMap((step) => (step.startsWith(`${path}.`) && byPath.get(boxPath(step.slice(path.length + 1)))) || []);
  const leaving = Map.groupBy([...edges.filter((edge) => !edge.unseen), ...loops], (edge) => edge.from);

  /** @param {import("./graph.js").Box} from @param {import("./graph.js").Box} to @returns {object[] | undefined} The edges and joins between them. */
  function between(from, to) {
    for (const edge of leaving.get(from) ?? []) {
      const rest = edge.to === to ? [] : edge.to.implied && between(edge.to, to);
      if (rest) return [edge, edge.to, ...rest];
    }
  }

  const own = traces.filter((trace) => trace.agent === agent);
  let lit = new Set();
  let last = boxes[0];
  for (const box of boxesOf(own.flatMap(({ steps }) => steps))) {
    const onward = box === last ? [] : between(last, box);
    const fromStart = (!onward || last === boxes[0]) && between(boxes[0], box);
    if (fromStart) lit = new Set([boxes[0]]);
    for (const part of fromStart || onward || [box]) lit.add(part);
    last = box;
  }
  const latest = own.at(-1);
  return { lit, current: latest === traces.at(-1) && latest ? boxesOf(stoppedAt(latest)).at(-1) : undefined };
}
