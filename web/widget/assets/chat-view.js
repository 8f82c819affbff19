// The widget's chat screen: the log, a notice about the connection or the queue, and the box to write in.

import { el, iconButton } from "./dom.js";
import { Log } from "./log.js";
import { ChatSocket } from "./socket.js";

/** @typedef {import("./socket.js").Frame} Frame */

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} onNews Gets each numbered frame once, however often the page is loaded.
 * @property {(name: string) => void} onPartner Says who is answering; nobody when the chat is over.
 * @property {() => void} onAgain Asks for a new chat.
 */

const maxMessage = 2000;
const typingEveryMs = 3000;

/** One chat, from its opening or resumption to its end. */
export class ChatView {
  /** @type {HTMLElement} */
  element;

  #words;
  #memory;
  #listener;
  #socket;
  #log;
  #notice = el("div", { className: "notice", role: "status" });
  #question = el("div", { className: "notice", role: "alert" });
  #box = el("textarea", { rows: 1, dir: "auto", enterKeyHint: "send" });
  #footer;
  #typedAt = 0;

  /**
   * @param {string} endpoint
   * @param {Record<string, string>} opening
   * @param {import("./words.js").Words} words
   * @param {import("./memory.js").Memory} memory
   * @param {Listener} listener
   */
  constructor(endpoint, opening, words, memory, listener) {
    this.#words = words;
    this.#memory = memory;
    this.#listener = listener;
    this.#socket = new ChatSocket(endpoint, opening, memory, { onFrame: (f) => this.#receive(f), onState: (s) => this.#show(s) });
    this.#log = new Log(words, {
      onChoice: ({ title, payload }) => this.#answer({ type: "payload", payload: payload || title }, title),
      onForm: (name, data) => this.#answer({ type: "event", name, data }, words.form_sent),
      onVote: (seq, value) => this.#vote(seq, value),
    });
    this.#footer = this.#composer();
    this.element = el("div", { className: "chat" }, this.#question, this.#log.element, this.#notice, this.#footer);
    for (const outgoing of memory.saved.outbox) this.#log.sending(outgoing);
    this.#socket.connect();
  }

  /** @returns {void} */
  focus() {
    // On a touch screen, focus in the box would raise the keyboard over the answer.
    const target = matchMedia("(pointer: coarse)").matches ? this.#log.element : this.#footer.firstElementChild;
    /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
  }

  /** @returns {void} */
  askToEnd() {
    const answer = (/** @type {boolean} */ yes) => () => {
      this.#question.replaceChildren();
      if (yes) this.#socket.send({ type: "end" });
      this.focus();
    };
    const no = el("button", { onclick: answer(false) }, this.#words.no);
    this.#question.replaceChildren(this.#words.really_end, el("button", { onclick: answer(true) }, this.#words.yes), no);
    no.focus();
  }

  /**
   * @param {string} name
   * @param {object} [data]
   * @returns {void}
   */
  event(name, data) {
    this.#socket.submit({ type: "event", name, data }, "");
  }

  /** @returns {HTMLElement} */
  #composer() {
    const box = Object.assign(this.#box, { placeholder: this.#words.message, ariaLabel: this.#words.message, value: this.#memory.saved.draft });
    // Phones' keyboards and input methods do not report Enter as a key, but all report the line break.
    let shifted = false;
    box.onkeydown = (event) => void (shifted = event.shiftKey);
    box.onbeforeinput = (event) => {
      if (event.inputType !== "insertLineBreak" || shifted) return;
      event.preventDefault();
      this.#write();
    };
    box.oninput = () => {
      box.setCustomValidity("");
      if (Date.now() - this.#typedAt < typingEveryMs) return;
      this.#typedAt = Date.now();
      this.#socket.hint({ type: "typing" });
    };
    addEventListener("pagehide", () => box.isConnected && this.#memory.save({ draft: box.value }));
    return el("div", { className: "composer" }, box, iconButton("send", this.#words.send, () => this.#write()));
  }

  /** @returns {void} */
  #write() {
    const text = this.#box.value.trim();
    this.#box.setCustomValidity([...text].length > maxMessage ? this.#words.too_long : "");
    if (!text || !this.#box.reportValidity()) return;
    this.#log.sending(this.#socket.submit({ type: "message", text }, text));
    this.#memory.save({ draft: (this.#box.value = "") });
    this.#typedAt = 0;
    this.#box.focus();
  }

  /**
   * @param {Omit<import("./memory.js").Input, "id">} input
   * @param {string} label
   * @returns {void}
   */
  #answer(input, label) {
    const outgoing = this.#socket.submit(input, label);
    this.#memory.save({ labels: { ...this.#memory.saved.labels, [outgoing.input.id]: label } });
    this.#log.sending(outgoing);
    this.focus();
  }

  /**
   * @param {number} seq
   * @param {string} value
   * @returns {void}
   */
  #vote(seq, value) {
    this.#memory.save({ votes: { ...this.#memory.saved.votes, [seq]: value } });
    this.#socket.send({ type: "vote", seq, value });
  }

  /**
   * @param {Frame} frame
   * @returns {void}
   */
  #receive(frame) {
    switch (frame.type) {
      case "ack":
      case "message":
        return this.#log.delivered(frame.id ?? `#${frame.seq}`, this.#memory.saved.labels[frame.id ?? ""] ?? frame.text);
      case "error":
        return this.#log.refused(frame.id ?? "");
      case "typing":
      case "done":
        return this.#log.typing(frame.type === "typing");
      case "status":
        return this.#status(frame);
    }
    if (!frame.seq || frame.from === "caller") return;
    this.#log.reply(frame, this.#memory.saved.votes[frame.seq]);
    if (frame.seq <= this.#memory.saved.seen) return;
    this.#memory.save({ seen: frame.seq });
    this.#listener.onNews(frame);
  }

  /**
   * @param {Frame} status
   * @returns {void}
   */
  #status({ phase, position, operator }) {
    const words = this.#words;
    this.#notice.textContent = phase === "queue" && position ? words.position.replace("${position}", String(position)) : "";
    if (phase === "operator") this.#listener.onPartner(operator || words.operator);
    else this.#listener.onPartner(phase === "queue" ? words.waiting : words.agent);
  }

  /**
   * @param {import("./socket.js").State} state
   * @returns {void}
   */
  #show(state) {
    const words = this.#words;
    const retry = (/** @type {string} */ label) => el("button", { onclick: () => (this.#socket.connect(), this.focus()) }, label);
    this.element.dataset.state = state;
    switch (state) {
      case "open":
        this.#listener.onPartner(words.agent);
        return this.#notice.replaceChildren();
      case "connecting":
      case "reconnecting":
        return this.#notice.replaceChildren(words[state]);
      case "replaced":
        return this.#notice.replaceChildren(words.elsewhere, retry(words.here));
      case "unavailable":
        console.error(`Trunkline: the chat did not open. Check that the agent is public, and that ${location.origin} is among its allowed_origins.`);
        return this.#notice.replaceChildren(words.unavailable, retry(words.retry));
      default:
        return this.#finish();
    }
  }

  /**
   * What the visitor wrote too late is kept as the next chat's draft.
   * @returns {void}
   */
  #finish() {
    const unsent = this.#memory.saved.outbox.map(({ input }) => input.text);
    this.#memory.save({ draft: [...unsent, this.#box.value].filter(Boolean).join("\n") });
    this.#memory.forgetChat();
    const focused = this.element.matches(":focus-within");
    const again = el("div", { className: "after" }, el("button", { className: "wide", onclick: this.#listener.onAgain }, this.#words.again));
    this.#footer.replaceWith(again);
    this.#footer = again;
    this.#question.remove();
    this.#log.close();
    this.#notice.replaceChildren(this.#words.ended);
    this.#listener.onPartner("");
    if (focused) this.focus();
  }
}
