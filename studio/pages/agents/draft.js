import { api, useDebounced, useEffect, useLoad, useState, useUser } from "../ui.js";
import { draftKey } from "../ui/unsaved.js";

/** @typedef {{source: string, tree?: any}} Edit A source, and what the forms have made of it since. */
/** @typedef {{source: string, kind: string, tree?: any, problems: import("./form/tree.js").Problem[], gaps?: string[]}} Checked */
/** @typedef {ReturnType<typeof useDraft>} Draft */

/**
 * Holds a draft while it is edited, and has the gateway check each change.
 * Unsaved work is kept in the tab's storage, so that it outlasts going to another page.
 * @param {import("./card.js").Agent} agent
 */
export function useDraft(agent) {
  const place = draftKey(useUser().id, agent.id);
  const [opening] = useState(() => /** @type {{edit: Edit, revision: number} | null} */ (JSON.parse(sessionStorage.getItem(place) ?? "null")));
  const [saved, setSaved] = useState({ edit: /** @type {Edit} */ ({ source: agent.source }), revision: opening?.revision ?? agent.revision });
  const [edit, setEdit] = useState(opening?.edit ?? saved.edit);
  const settled = useDebounced(edit, 300);
  const check = useLoad(async () => ({ of: settled, .../** @type {Checked} */ (await api.post(`/agents/${agent.id}/check`, settled)) }), [settled]);
  const [checked, setChecked] = useState(check.data);
  useEffect(() => void (check.data && setChecked(check.data)), [check.data]);
  const dirty = edit !== saved.edit;
  const current = checked?.of === edit ? checked : undefined;

  useEffect(() => {
    sessionStorage.removeItem(place);
    if (!dirty) return;
    try {
      sessionStorage.setItem(place, JSON.stringify({ edit, revision: saved.revision }));
    } catch {
      // It is too large; the warning below still guards it.
    }
    const warn = (/** @type {Event} */ event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [edit, saved]);

  return {
    dirty,
    check,
    kind: checked?.kind ?? agent.kind,
    problems: checked?.problems ?? [],
    gaps: checked?.gaps ?? [],
    /** @type {any} Undefined until changed YAML has been read, and null if it cannot be. */
    tree: edit.tree ?? (current && (current.tree ?? null)),
    /** @type {string | undefined} Undefined until the forms' changes have been written. */
    source: edit.tree ? current?.source : edit.source,
    setTree: (/** @type {any} */ tree) => setEdit({ source: edit.source, tree }),
    setSource: (/** @type {string} */ source) => setEdit({ source }),
    /** @param {number} revision That of the draft which this one replaces. @returns {Promise<number>} The new one. */
    async save(revision = saved.revision) {
      if (!dirty) return saved.revision;
      const answer = await api.put(`/agents/${agent.id}/draft`, { ...edit, revision });
      setSaved({ edit, revision: answer.revision });
      return answer.revision;
    },
    /** Drops unsaved work. @param {import("./card.js").Agent} latest @returns {void} */
    reset({ source, revision }) {
      const stored = { source };
      setSaved({ edit: stored, revision });
      setEdit(stored);
    },
  };
}
