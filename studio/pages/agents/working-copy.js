import { api, ApiError, toast } from "../ui.js";
import { isOwn, keepUnsaved, unsaved } from "../ui/unsaved.js";
import { UndoStack } from "../ui/undo.js";

/** @typedef {{source: string, kind: string, tree?: any, problems: import("./form/tree.js").Problem[], gaps?: string[]}} Checked */
/** @typedef {{source: string, revision: number}} Stored */
/** @typedef {import("../ui/clashes.js").Clash} Clash */

/**
 * One state of a draft: a source, and what the forms have made of it since.
 * @typedef {object} Edit
 * @property {string} source
 * @property {any} [tree]
 * @property {Checked} [checked] What the gateway has said of it.
 * @property {number} [arrivals] How many of other people's saves it includes.
 * @property {Rename} [cases] What the test cases have to follow when undo or redo comes to it.
 */

/** @typedef {{kind: string, from: string, to: string, within?: string[]}} Rename */

/** @param {Rename} rename @returns {Rename} */
const reversed = (rename) => ({ ...rename, from: rename.to, to: rename.from });

const savePause = 300;
const retryPause = 3000;

/**
 * An author's copy of a draft. It saves each change, takes in what others have saved, and can undo its own author's changes.
 * Until a change is saved it is also in the tab's storage, so that it outlasts a reload, an outage or an expired session.
 */
export class WorkingCopy {
  /** @type {Checked | undefined} Of the latest edit that has been checked. */
  checked;
  /** @type {Error | undefined} Why the latest edit is not saved or checked. */
  failure;
  /** @type {{by: string, clashes: Clash[]} | undefined} What keeps it from being saved until the author has chosen. */
  conflict;
  /** @type {UndoStack<Edit>} */
  steps = new UndoStack();
  /** @type {{base: string, theirs: string}[]} The draft before and after each save by someone else came in. */
  #arrivals = [];
  /** @type {Promise<unknown>} Work that talks to the gateway takes turns. */
  #queue = Promise.resolve();
  #timer = 0;
  #closed = false;

  /** @param {import("./card.js").Agent} agent @param {string} backup A key of the tab's storage. @param {() => void} onChange */
  constructor({ id, source, revision }, backup, onChange) {
    const left = unsaved(sessionStorage, backup);
    this.path = `/agents/${id}`;
    this.backup = backup;
    this.onChange = onChange;
    /** @type {Stored & {edit?: Edit}} The gateway's draft as last seen, and the edit that says the same. */
    this.stored = left?.stored ?? { source, revision, edit: { source } };
    /** @type {Edit} */
    this.edit = left?.edit ?? this.stored.edit;
  }

  get dirty() {
    return this.edit !== this.stored.edit;
  }

  open() {
    this.#saveAfter(0);
  }

  /** Saves what is left, after its page has gone, unless that is because someone else has signed in. */
  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    if (this.dirty && isOwn(this.backup)) this.save().catch((error) => toast(`Your last changes are not saved, and wait in this tab. ${error.message}`, "bad"));
  }

  /** @param {Edit} edit @returns {void} */
  change(edit) {
    this.steps.record(this.edit);
    this.#show({ ...edit, arrivals: this.#arrivals.length });
  }

  /**
   * Changes a name wherever the draft and the test cases use it.
   * @param {Rename} asked
   * @returns {Promise<{followed: number, cases: number, notes?: string[]}>}
   */
  async rename(asked) {
    const { edit } = this;
    const { rename, followed, notes, ...checked } = await api.post(`${this.path}/renames`, { source: edit.source, tree: edit.tree, rename: asked });
    if (this.edit !== edit) return this.rename(asked); // with what has been typed meanwhile
    this.steps.record({ ...edit, cases: reversed(rename) }, null);
    this.#show({ source: checked.source, checked, arrivals: this.#arrivals.length });
    return { followed, notes, cases: await this.#renameInCases(rename) };
  }

  /** @param {Rename} rename @returns {Promise<number>} How many have changed. */
  async #renameInCases(rename) {
    const { changed } = await this.#inTurn(() => api.post(`${this.path}/cases/renames`, rename)).catch((error) => {
      throw new Error(`The test cases still say ${rename.from}. ${error.message}`);
    });
    return changed;
  }

  /** Undoes or redoes one of the author's own changes. What others have saved since stays. @param {"earlier" | "later"} side @returns {Promise<void>} */
  async travel(side) {
    const [from, step] = [this.edit, this.steps[side].at(-1)];
    if (!step) return;
    const missed = this.#arrivals.slice(step.arrivals ?? 0);
    const edit = missed.length ? await this.#including(step, missed) : step;
    if (this.edit !== from) return;
    this.steps.step(side, { ...from, cases: step.cases && reversed(step.cases) });
    this.#show({ ...edit, cases: undefined });
    if (step.cases) await this.#renameInCases(step.cases);
  }

  /** @param {string[]} [keep] Whose version to keep of each clash. @returns {Promise<number>} The revision that has the latest edit. */
  save(keep) {
    clearTimeout(this.#timer);
    return this.#inTurn(async () => {
      try {
        while (this.dirty) await this.#put(keep);
        this.checked = await this.#check(this.edit);
        this.failure = this.conflict = undefined;
        return this.stored.revision;
      } catch (error) {
        this.failure = /** @type {Error} */ (error);
        const passing = error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);
        if (passing && !this.#closed) this.#saveAfter(retryPause);
        throw error;
      } finally {
        this.#changed();
      }
    });
  }

  /** Takes in what others have saved, and saves what waits. @returns {Promise<unknown>} */
  async catchUp() {
    if (!isOwn(this.backup)) return;
    if (!this.dirty) await this.#inTurn(() => this.#pull());
    return this.save();
  }

  /** @param {string[]} [keep] @returns {Promise<void>} */
  async #put(keep) {
    const { edit } = this;
    try {
      const answer = await api.put(`${this.path}/draft`, { source: edit.source, tree: edit.tree, revision: this.stored.revision });
      this.checked = edit.checked = answer;
      this.stored = { source: answer.source, revision: answer.revision, edit };
      this.#changed();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409 && (await this.#pull(keep)))) throw error;
    }
    if (this.edit !== edit) await new Promise((done) => setTimeout(done, savePause)); // the author is still typing
  }

  /** Merges the gateway's draft into this one. It fails on a clash. @param {string[]} [keep] @returns {Promise<boolean>} Whether there was a newer one. */
  async #pull(keep) {
    const theirs = await api.get(this.path);
    if (theirs.revision === this.stored.revision) return false;
    const { edit } = this;
    const mine = this.dirty ? (await this.#check(edit)).source : this.stored.source;
    const { text, clashes } = await api.post("/merges", { format: "agent", base: this.stored.source, mine, theirs: theirs.source, keep });
    const settled = keep && JSON.stringify(clashes) === JSON.stringify(this.conflict?.clashes);
    if (clashes.length > 0 && !settled) {
      this.conflict = { by: theirs.edited_by, clashes };
      throw new Error(`${theirs.edited_by} has changed the same part of the draft. Choose which to keep.`);
    }
    const merged = { source: text, arrivals: this.#arrivals.length + 1 };
    const checked = await this.#check(merged); // first, so that the forms do not blink
    if (this.edit !== edit) return true; // it is merged again with what has been typed meanwhile
    if (text !== mine) toast(`Took in the changes of ${theirs.edited_by}`);
    this.#arrivals.push({ base: mine, theirs: text });
    this.stored = { source: theirs.source, revision: theirs.revision, edit: text === theirs.source ? merged : undefined };
    this.edit = merged;
    this.checked = checked;
    this.conflict = undefined;
    this.#changed();
    return true;
  }

  /** @param {Edit} edit @param {{base: string, theirs: string}[]} arrivals @returns {Promise<Edit>} An old edit with other people's later changes. */
  async #including(edit, arrivals) {
    let { source } = await this.#check(edit);
    for (const { base, theirs } of arrivals) {
      source = (await api.post("/merges", { format: "agent", base, mine: theirs, theirs: source })).text; // in a clash, the later change stays
    }
    const later = { ...edit, source, tree: undefined, checked: undefined, arrivals: this.#arrivals.length };
    await this.#check(later);
    return later;
  }

  /** @param {Edit} edit @returns {Promise<Checked>} */
  async #check(edit) {
    return (edit.checked ??= /** @type {Checked} */ (await api.post(`${this.path}/check`, { source: edit.source, tree: edit.tree })));
  }

  /** @param {Edit} edit @returns {void} */
  #show(edit) {
    this.edit = edit;
    this.checked = edit.checked ?? this.checked;
    this.#saveAfter(savePause);
    this.#changed();
  }

  /** @param {number} ms @returns {void} */
  #saveAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save().catch(() => {}), ms); // the page shows the failure
  }

  /** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #changed() {
    const { edit: { source, tree }, stored } = this;
    if (this.dirty) keepUnsaved(sessionStorage, this.backup, { edit: { source, tree }, stored: { source: stored.source, revision: stored.revision } });
    else sessionStorage.removeItem(this.backup);
    this.onChange();
  }
}
