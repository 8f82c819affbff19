// The messages of a chat, as the visitor sees them.

import { el, iconButton } from "./dom.js";
import { renderReply } from "./replies.js";

/** @typedef {import("./socket.js").Frame} Frame */

const typingMs = 10000;

/** A scrolling history, followed by the visitor's messages that are still on their way. */
export class Log {
  element = el("div", { className: "log", role: "log", ariaLive: "off", tabIndex: 0 });

  #words;
  #handlers;
  #typing = el("div", { className: "typing", role: "img", hidden: true }, el("i"), el("i"), el("i"));
  #typingTimer = 0;
  #following = true;
  #scrolling = 0;
  /** @type {Map<string, HTMLElement>} The visitor's messages, by id. */
  #mine = new Map();
  /** @type {{frame: Frame, author: string, element: HTMLElement} | undefined} The latest entry, if it is a reply. */
  #last;
  /** @type {HTMLElement | undefined} The votes of the answer that is still coming. */
  #votes;
  /** @type {HTMLElement[]} Replies whose controls answer only the question at hand. */
  #questions = [];

  /**
   * @param {import("./words.js").Words} words
   * @param {import("./replies.js").Options & {onVote: (seq: number, value: string) => void}} handlers
   */
  constructor(words, handlers) {
    this.#words = words;
    this.#handlers = { ...handlers, submit: words.send };
    this.#typing.ariaLabel = words.typing;
    const log = this.element;
    log.ariaLabel = words.conversation;
    log.append(this.#typing);
    let top = 0;
    log.onscroll = () => {
      if (log.scrollTop < top) this.#following = false;
      if (log.scrollHeight - log.scrollTop - log.clientHeight < 40) this.#following = true;
      top = log.scrollTop;
    };
    log.addEventListener("load", () => this.#follow(), { capture: true });
    new ResizeObserver(() => this.#follow()).observe(log);
  }

  /**
   * @param {import("./memory.js").Outgoing} outgoing
   * @returns {void}
   */
  sending({ input, label }) {
    if (!label) return;
    const message = this.#own(input.id, label);
    message.classList.add("pending");
    message.append(el("span", { className: "delivery" }, this.#words.sending));
    this.element.append(message);
    this.#following = true;
    this.#follow();
  }

  /**
   * Puts one of the visitor's messages into the history, once.
   * @param {string} id
   * @param {string} [text] What a replay says of it.
   * @returns {void}
   */
  delivered(id, text) {
    const shown = this.#mine.get(id);
    if (shown ? !shown.matches(".pending") : !text) return;
    const message = shown ?? this.#own(id, text ?? "");
    message.classList.remove("pending");
    message.querySelector(".delivery")?.remove();
    this.#add(message);
    this.#closeQuestions();
  }

  /**
   * @param {string} id
   * @returns {void}
   */
  refused(id) {
    const message = this.#mine.get(id);
    if (!message?.classList.replace("pending", "failed")) return;
    message.querySelector(".delivery")?.replaceChildren(this.#words.failed);
    this.#add(message);
  }

  /**
   * @param {Frame} frame From the agent, an operator or the system.
   * @param {string} [vote] What the visitor thought of it before a page load.
   * @returns {void}
   */
  reply(frame, vote) {
    this.typing(false);
    if (frame.from === "system" && frame.type === "text") return this.note(frame.text ?? "");
    const author = frame.from === "operator" ? frame.operator || this.#words.operator : this.#words.agent;
    const before = this.#last?.author === author ? this.#last : undefined;
    const extended = frame.continues && before?.frame.type === "text" ? before : undefined;
    const whole = extended ? { ...frame, text: (extended.frame.text ?? "") + (frame.text ?? "") } : frame;
    const element = renderReply(whole, this.#handlers);
    if (!element) return;
    if (before) this.#votes?.remove();
    if (extended) extended.element.replaceWith(element);
    else this.#add(el("div", { className: "message" }, !before && el("p", { className: "author" }, author), element));
    this.#last = { frame: whole, author, element };
    if (frame.type === "quick_reply" || frame.type === "form") this.#questions.push(element);
    this.#votes = frame.from === "agent" && this.#mine.size > 0 ? this.#voteButtons(frame.seq ?? 0, vote) : undefined;
    if (this.#votes) element.after(this.#votes);
    this.#follow();
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  note(text) {
    this.#add(el("p", { className: "note" }, text));
  }

  /**
   * @param {boolean} shown
   * @returns {void}
   */
  typing(shown) {
    clearTimeout(this.#typingTimer);
    if (shown) this.#typingTimer = setTimeout(() => this.typing(false), typingMs);
    this.#typing.hidden = !shown;
    this.#follow();
  }

  /** @returns {void} */
  close() {
    this.typing(false);
    for (const id of this.#mine.keys()) this.refused(id);
    disable(this.element);
  }

  /**
   * @param {string} id
   * @param {string} text
   * @returns {HTMLElement}
   */
  #own(id, text) {
    const author = el("span", { className: "unseen" }, `${this.#words.you}: `);
    const message = el("div", { className: "message mine" }, author, el("p", { className: "tl-bubble", dir: "auto" }, text));
    this.#mine.set(id, message);
    return message;
  }

  /**
   * @param {HTMLElement} entry
   * @returns {void}
   */
  #add(entry) {
    this.#typing.before(entry);
    this.#last = undefined;
    this.#follow();
  }

  /** @returns {void} */
  #closeQuestions() {
    this.#questions.splice(0).forEach(disable);
  }

  /**
   * @param {number} seq
   * @param {string} [cast]
   * @returns {HTMLElement}
   */
  #voteButtons(seq, cast) {
    const buttons = Object.entries({ up: this.#words.helpful, down: this.#words.unhelpful }).map(([value, label]) => {
      const button = iconButton("thumb", label, () => {
        if (button.ariaPressed === "true") return;
        for (const other of buttons) other.ariaPressed = String(other === button);
        this.#handlers.onVote(seq, value);
      });
      button.ariaPressed = String(value === cast);
      return button;
    });
    return el("div", { className: "votes" }, ...buttons);
  }

  /**
   * Keeps the newest message in view, unless the visitor has scrolled back. It measures once a frame, however long a replay is.
   * @returns {void}
   */
  #follow() {
    cancelAnimationFrame(this.#scrolling);
    this.#scrolling = requestAnimationFrame(() => {
      if (this.#following) this.element.scrollTop = this.element.scrollHeight;
    });
  }
}

/**
 * @param {HTMLElement} parent
 * @returns {void}
 */
function disable(parent) {
  for (const control of parent.querySelectorAll("button, input, select, textarea")) control.setAttribute("disabled", "");
}
