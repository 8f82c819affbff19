const mostSteps = 200;
/** Typing in one field is one step until it has paused for this many milliseconds. */
const typingPause = 1000;

/**
 * The earlier and later states of something that is edited.
 * @template T
 */
export class UndoStack {
  /** @type {T[]} */
  earlier = [];
  /** @type {T[]} */
  later = [];
  /** @type {{field?: Element | null, at: number}} */
  #typing = { at: 0 };

  /** Notes the state that a change replaces. @param {T} state @returns {void} */
  record(state) {
    const field = document.querySelector(":focus:read-write");
    const goesOn = field && field === this.#typing.field && Date.now() - this.#typing.at < typingPause;
    this.#typing = { field, at: Date.now() };
    this.later = [];
    if (!goesOn) this.earlier = [...this.earlier.slice(1 - mostSteps), state];
  }

  /** Takes a step back or forward. @param {"earlier" | "later"} side @param {T} present @returns {void} */
  step(side, present) {
    this.#typing = { at: 0 };
    this[side].pop();
    this[side === "earlier" ? "later" : "earlier"].push(present);
  }
}
