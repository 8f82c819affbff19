// Names the parts of a definition as its forms do.

import { wordsFor } from "./form/words.js";

/** @typedef {import("./form/tree.js").Shape} Shape */

/**
 * @param {Shape} whole The shape of the definition.
 * @param {string} path Such as intents.pay.steps[1].do.
 * @returns {string} Such as "Intents › pay › Steps › step 2 › Do an action".
 */
export function titleOf(whole, path) {
  /** @type {Map<string | undefined, Shape[]>} A step within a step has the fields of the outer one. */
  const fieldsByType = new Map();
  /** @type {Shape | undefined} */
  let shape = whole;
  let item = "item";
  const titles = [];
  for (const step of path.match(/\[\d+\]|[^.[]+/g) ?? []) {
    const numbered = step.startsWith("[");
    if (!numbered && shape?.kind === "list") shape = shape.of; // one item may stand for its list
    if (shape?.fields) fieldsByType.set(shape.type, shape.fields);
    /** @type {Shape | undefined} */
    const field = shape?.kind === "struct" ? fieldsByType.get(shape.type)?.find(({ key }) => key === step) : undefined;
    if (field) {
      const words = wordsFor(shape?.type, step);
      titles.push(words.label);
      item = words.item ?? "item";
    } else if (!numbered) {
      titles.push(step);
    } else if (shape?.type !== "dialog.Response" || step !== "[0]") {
      titles.push(`${item} ${Number(step.slice(1, -1)) + 1}`);
    }
    shape = field ?? shape?.of;
  }
  return titles.join(" › ") || "YAML";
}
