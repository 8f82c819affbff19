// An intent without steps has keys that stand for them. The gateway says which steps those are.

import { api, useDebounced, useLoad, useMemo } from "../../ui.js";
import { withKey } from "../form/tree.js";
import { pathOf, valueAt } from "./steps.js";

/** @typedef {{kind: string, path: string, on_failure?: ShortStep[]}} ShortStep */
/**
 * @typedef {object} Written
 * @property {any} intent With steps.
 * @property {Map<string, string>} origins By a step's path, that of the shorthand which it was.
 * @property {any} from The intent that it was made from.
 */

/** @param {any} from @param {ShortStep[]} short @returns {Written} */
function writtenOut(from, short) {
  const origins = new Map();
  let intent = from;
  /** @param {ShortStep[]} steps @param {import("./steps.js").Position} list @returns {any[]} */
  const write = (steps, list) => steps.map(({ kind, path, on_failure }, i) => {
    origins.set(pathOf([...list, i]), path);
    if (kind === "ask") return { ask: path.slice("slots.".length), was: "" };
    const keys = path.split(".");
    intent = withKey(intent, keys[0], undefined);
    const step = { [kind]: valueAt(from, keys), was: path };
    if (kind !== "do") return step;
    intent = withKey(intent, "comfort", undefined);
    return withKey(withKey(step, "comfort", from.comfort), "on_failure", on_failure && write(on_failure, [...list, i, "on_failure"]));
  });
  const steps = write(short, ["steps"]);
  return { intent: { ...intent, steps }, origins, from };
}

/** @param {any} intent @returns {Promise<Written>} */
export const writeOut = async (intent) => writtenOut(intent, await api.post("/editor/steps", { intent: withKey(intent, "utterances", undefined) }));

/** @param {any} intent @returns {boolean} */
export const hasSteps = (intent) => intent.steps?.length > 0;

/** @param {any} intent @returns {{written?: Written, error?: Error}} The intent with steps. For shorthand, that lags a little behind the typing. */
export function useWritten(intent) {
  const settled = useDebounced(intent, 100);
  const short = useLoad(async () => (hasSteps(settled) ? undefined : writeOut(settled)), [settled]);
  const own = useMemo(() => ({ intent, origins: new Map(), from: intent }), [intent]);
  return hasSteps(intent) ? { written: own } : { written: short.data, error: short.error };
}
