import { useEffect, useState, useUser } from "../ui.js";
import { draftKey } from "../ui/unsaved.js";
import { WorkingCopy } from "./working-copy.js";

/** @typedef {ReturnType<typeof useDraft>} Draft */

/**
 * Gives a page an agent's draft, which saves itself as it is edited.
 * @param {import("./card.js").Agent} agent
 */
export function useDraft(agent) {
  const backup = draftKey(useUser().id, agent.id);
  const [, redraw] = useState({});
  const [copy] = useState(() => new WorkingCopy(agent, backup, () => redraw({})));
  useEffect(() => {
    const warn = (/** @type {Event} */ event) => copy.dirty && event.preventDefault();
    const catchUp = () => copy.catchUp().catch(() => {}); // the next save meets their changes in any case
    const leaving = new AbortController();
    addEventListener("beforeunload", warn, { signal: leaving.signal });
    for (const type of ["focus", "online", "signedin"]) addEventListener(type, catchUp, { signal: leaving.signal });
    copy.open();
    return () => {
      leaving.abort();
      copy.close();
    };
  }, []);

  const { edit, checked } = copy;
  return {
    copy,
    dirty: copy.dirty,
    kind: checked?.kind ?? agent.kind,
    problems: checked?.problems ?? [],
    gaps: checked?.gaps ?? [],
    /** @type {any} Undefined until changed YAML has been read, and null if it cannot be. */
    tree: edit.tree ?? (edit.checked && (edit.checked.tree ?? null)),
    /** @type {string | undefined} Undefined until the forms' changes have been written. */
    source: edit.tree ? edit.checked?.source : edit.source,
    setTree: (/** @type {any} */ tree) => copy.change({ source: copy.edit.source, tree }),
    setSource: (/** @type {string} */ source) => copy.change({ source }),
    rename: (/** @type {import("./working-copy.js").Rename} */ asked) => copy.rename(asked),
    /** Saves without waiting for a pause. @returns {Promise<number>} The revision. */
    save: () => copy.save(),
  };
}
