// What a tab remembers of its chat across page loads. The chat itself is on the server.

/** @typedef {{type: string, id: string, text?: string, payload?: string, name?: string, data?: object, seq?: number, value?: string}} Input */
/** @typedef {{input: Input, label: string}} Outgoing An input that is not acknowledged yet, and how it is shown. */

/**
 * @typedef {object} Saved
 * @property {string} owner The signed context that the chat began with.
 * @property {string} resume
 * @property {Outgoing[]} outbox
 * @property {number} seen The last frame that was announced, or passed to the page.
 * @property {number} unread
 * @property {Record<number, string>} votes By frame.
 * @property {Record<string, string>} labels How choices and forms were shown, by id, which a replay may not say.
 * @property {string} draft
 * @property {boolean} open
 */

/** Keeps working, for one page load, where a browser refuses storage. */
export class Memory {
  /** @type {Saved} */
  saved;
  #key;

  /**
   * @param {string} key
   * @param {string} owner A chat that began for another owner is forgotten, so the next person to sign in does not see it.
   */
  constructor(key, owner) {
    this.#key = key;
    this.saved = { owner, draft: "", open: false, ...noChat() };
    try {
      const earlier = JSON.parse(sessionStorage.getItem(key) ?? "{}");
      if (earlier.owner === owner) Object.assign(this.saved, earlier);
      else sessionStorage.removeItem(key);
    } catch {
      // There is nothing to resume.
    }
  }

  /**
   * @param {Partial<Saved>} changes
   * @returns {void}
   */
  save(changes) {
    Object.assign(this.saved, changes);
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.saved));
    } catch {
      // The chat goes on, but will not outlive the page.
    }
  }

  /** @returns {void} */
  forgetChat() {
    this.save(noChat());
  }
}

/** @type {() => Pick<Saved, "resume" | "outbox" | "seen" | "unread" | "votes" | "labels">} */
const noChat = () => ({ resume: "", outbox: [], seen: 0, unread: 0, votes: {}, labels: {} });
