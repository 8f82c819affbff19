// The messages of a chat, as the visitor sees them.

import { el, iconButton } from "./dom.js";
import { renderReply } from "./replies.js";

/** @typedef {import("./socket.js").Frame} Frame */

/**
 * @typedef {object} Handlers
 * @property {(seq: number, value: string) => void} onVote
 * @property {(attachment: import("./files.js").Attachment) => HTMLElement} renderFile
 */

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
  /** @type {string | undefined} What the visitor thinks of that answer. */
  #cast;
  /** @type {HTMLElement | undefined} The welcome that is shown until there is a chat. */
  #preview;
  /** @type {HTMLElement[]} Replies whose controls answer only the question at hand. */
  #questions = [];

  /**
   * @param {import("./words.js").Words} words
   * @param {import("./replies.js").Options & Handlers} handlers
   */
  constructor(words, handlers) {
    this.#words = words;
    this.#handlers = { ...handlers, words };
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
   * Shows a welcome, which the chat's own first reply replaces.
   * @param {import("./replies.js").Reply[]} replies
   * @returns {void}
   */
  preview(replies) {
    if (replies.length === 0) return;
    const author = el("p", { className: "author" }, this.#words.agent);
    this.#preview = el("div", { className: "message preview" }, author, ...replies.map((reply) => renderReply(reply, this.#handlers)));
    this.#add(this.#preview);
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
   * Puts one of the visitor's files into the history, in place of its name. It may have arrived although its upload seemed to fail.
   * @param {string} id
   * @param {import("./files.js").Attachment} attachment
   * @returns {void}
   */
  deliveredFile(id, attachment) {
    this.#mine.get(id)?.remove();
    this.#add(this.#own(id, this.#handlers.renderFile(attachment)));
  }

  /**
   * @param {string} id
   * @param {string} [reason]
   * @returns {void}
   */
  refused(id, reason) {
    const message = this.#mine.get(id);
    if (!message?.classList.replace("pending", "failed")) return;
    message.querySelector(".delivery")?.replaceWith(el("span", { className: "delivery", role: "alert" }, this.#words.failed, reason && ` · ${reason}`));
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
    const element = frame.attachment ? this.#handlers.renderFile(frame.attachment) : renderReply(whole, this.#handlers);
    if (!element) return;
    if (before) this.#votes?.remove();
    const message = () => el("div", { className: "message" }, !before && el("p", { className: "author" }, author), element);
    if (extended) extended.element.replaceWith(element);
    else if (this.#preview?.isConnected) this.#preview.replaceWith(message()); // the visitor's answer may be under it already
    else this.#add(message());
    this.#last = { frame: whole, author, element };
    if (frame.type === "quick_reply" || frame.type === "form" || frame.slots) this.#questions.push(element);
    this.#cast = vote ?? (before && this.#cast);
    this.#votes = frame.from === "agent" && this.#mine.size > 0 ? this.#voteButtons(frame.seq ?? 0, this.#cast) : undefined;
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
   * @param {string | HTMLElement} content
   * @returns {HTMLElement}
   */
  #own(id, content) {
    const author = el("span", { className: "unseen" }, `${this.#words.you}: `);
    const body = typeof content === "string" ? el("p", { className: "tl-bubble", dir: "auto" }, content) : content;
    const message = el("div", { className: "message mine" }, author, body);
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
        if (this.#votes?.contains(button)) this.#cast = value;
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
  for (const control of parent.querySelectorAll("button:not(.file), input, select, textarea")) control.setAttribute("disabled", "");
}
