// Which step is chosen, and what can be done to it.

import { attempt, confirm, toast, useState } from "../../ui.js";
import { isSelectable } from "./diagram.js";
import { kindOf, kinds } from "./kinds.js";
import { hasSteps, writeOut } from "./shorthand.js";
import { countWithin, inserted, moved, nextGap, pathOf, removed, valueAt } from "./steps.js";

/** @typedef {import("./steps.js").Position} Position */
/** @typedef {import("./inspector.js").Selection & {focus?: "box" | "field"}} Selection focus is where the cursor goes once it is drawn. */
/** @typedef {ReturnType<typeof useEditing>} Editor */

/** @param {any} intent @param {(intent: any) => void} onChange */
export function useEditing(intent, onChange) {
  const [chosen, select] = useState(/** @type {Selection | undefined} */ (undefined));

  /**
   * Changes the order of the steps, which shorthand cannot express, and chooses the step at the position that results.
   * @param {(steps: any) => {intent: any, position?: Position}} change @param {"box" | "field"} focus
   */
  const restructure = (change, focus) => attempt((async () => {
    const full = hasSteps(intent) ? intent : (await writeOut(intent)).intent;
    const { intent: next, position } = change(full);
    if (next === full) return;
    if (full !== intent && hasSteps(full)) toast("This is now written as steps");
    onChange(next);
    select(position ? { path: pathOf(position), kind: kindOf(valueAt(next, position)), position, focus } : { path: "start", kind: "start", focus });
  })());

  return {
    selection: current(chosen, intent),
    select,
    add: (/** @type {Position} */ position, /** @type {string} */ kind) =>
      restructure((full) => ({ intent: inserted(full, position, { [kind]: kinds[kind].blank, was: "" }), position }), "field"),
    move: (/** @type {Position} */ from, /** @type {Position} */ to) => restructure((full) => moved(full, from, to), "box"),
    nudge: (/** @type {Position} */ from, /** @type {1 | -1} */ direction) => restructure((full) => {
      const gap = nextGap(full, from, direction);
      return gap ? moved(full, from, gap) : { intent: full };
    }, "box"),
    /** @param {import("./graph.js").Box} box */
    async remove({ step, position = [] }) {
      const within = countWithin(step);
      if (within > 0 && !(await confirm("Remove this step?", `${within === 1 ? "The step in its branches goes" : `The ${within} steps in its branches go`} with it.`, "Remove"))) return;
      const index = Number(position.at(-1));
      const before = index > 0 ? position.with(-1, index - 1) : position.length > 2 ? position.slice(0, -2) : undefined;
      await restructure((full) => ({ intent: removed(full, position), position: before }), "box");
    },
  };
}

/** Undoing, or someone else's change, may have taken the chosen step away. @param {Selection | undefined} selection @param {any} intent @returns {Selection | undefined} */
function current(selection, intent) {
  if (!selection?.position) return selection;
  const inSteps = selection.path.startsWith("steps");
  if (!inSteps) return hasSteps(intent) ? undefined : selection;
  const step = valueAt(intent, selection.position);
  return step !== undefined && kindOf(step) === selection.kind ? selection : undefined;
}

/**
 * Up and down follow the order of the file, so that they reach every step. Left and right go to the nearest on that side.
 * @param {import("./graph.js").Graph} graph @param {import("./layout.js").Layout} layout @param {import("./graph.js").Box} from @param {string} key
 * @returns {import("./graph.js").Box | undefined}
 */
export function neighbour({ boxes }, { frames }, from, key) {
  const at = boxes.indexOf(from);
  if (key === "ArrowDown") return boxes.slice(at + 1).find(isSelectable);
  if (key === "ArrowUp") return boxes.slice(0, at).findLast(isSelectable);
  const side = key === "ArrowRight" ? 1 : -1;
  const beside = boxes.map((box, i) => ({ box, across: (frames[i].x - frames[at].x) * side, along: frames[i].y - frames[at].y }))
    .filter(({ box, across }) => isSelectable(box) && across > 40);
  return beside.sort((a, b) => Math.hypot(a.across, 3 * a.along) - Math.hypot(b.across, 3 * b.along))[0]?.box;
}
