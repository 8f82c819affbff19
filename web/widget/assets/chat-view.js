// The widget's chat screen: the log, a notice about the connection or the queue, and the box to write in.

import { el, iconButton } from "./dom.js";
import { Files } from "./files.js";
import { Log } from "./log.js";
import { ChatSocket, newId } from "./socket.js";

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
  #files;
  #attach;
  #notice = el("div", { className: "notice", role: "status" });
  #question = el("div", { className: "notice", role: "alert" });
  #box = el("textarea", { rows: 1, dir: "auto", enterKeyHint: "send" });
  #footer;
  #typedAt = 0;
  #begun = false;

  /**
   * @param {import("./site.js").Site} site
   * @param {import("./words.js").Words} words
   * @param {import("./memory.js").Memory} memory
   * @param {Listener} listener
   */
  constructor(site, words, memory, listener) {
    this.#words = words;
    this.#memory = memory;
    this.#listener = listener;
    this.#socket = new ChatSocket(`${site.endpoint}/chat`, () => site.opening(), memory, {
      onFrame: (frame) => this.#receive(frame),
      onState: (state) => this.#show(state),
    });
    this.#files = new Files(`${site.endpoint}/attachments`, words);
    this.#log = new Log(words, {
      onChoice: ({ title, payload }) => this.#answer({ type: "payload", payload: payload || title }, title),
      onForm: (name, data) => this.#answer({ type: "event", name, data }, words.form_sent),
      language: site.language,
      onVote: (seq, value) => this.#vote(seq, value),
      renderFile: (attachment) => this.#files.render(attachment),
    });
    this.#attach = this.#attachButton();
    this.#footer = this.#composer();
    this.element = el("div", { className: "chat" }, this.#question, this.#log.element, this.#notice, this.#footer);
    for (const outgoing of memory.saved.outbox) this.#log.sending(outgoing);
    if (memory.saved.resume || memory.saved.outbox.length > 0) this.begin();
    else this.#log.preview(site.agent.welcome ?? []);
  }

  /**
   * Opens the chat, unless that is done. Until then the gateway stores nothing.
   * @returns {void}
   */
  begin() {
    if (this.#begun) return;
    this.#begun = true;
    this.#socket.connect();
  }

  /** @returns {void} */
  focus() {
    // On a touch screen, focus in the box would raise the keyboard over the answer.
    const target = matchMedia("(pointer: coarse)").matches ? this.#log.element : this.#footer.querySelector("textarea, .wide");
    /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
  }

  /** @returns {void} */
  askToEnd() {
    const answer = (/** @type {boolean} */ yes) => () => {
      this.#question.replaceChildren();
      if (yes) this.#socket.end();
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
    this.#submit({ type: "event", name, data }, "");
  }

  /**
   * @param {Omit<import("./memory.js").Input, "id">} input
   * @param {string} label How it is shown, if at all.
   * @returns {string} Its id.
   */
  #submit(input, label) {
    const outgoing = this.#socket.submit(input, label);
    this.#log.sending(outgoing);
    this.begin();
    return outgoing.input.id;
  }

  /** @returns {HTMLElement} It is hidden while an agent has the chat, since only people read files. */
  #attachButton() {
    const picker = el("input", { type: "file", multiple: true, hidden: true });
    picker.onchange = () => {
      this.#sendFiles([...picker.files ?? []]);
      picker.value = "";
    };
    return el("div", { className: "attach", hidden: true }, iconButton("clip", this.#words.attach, () => picker.click()), picker);
  }

  /**
   * @param {File[]} files
   * @returns {Promise<void>}
   */
  async #sendFiles(files) {
    const queued = files.map((file) => ({ file, id: newId() }));
    for (const { file, id } of queued) this.#log.sending({ input: { type: "attachment", id }, label: file.name });
    for (const { file, id } of queued) {
      const reason = await this.#files.send(file, id);
      if (reason !== undefined) this.#log.refused(id, reason);
    }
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
    box.onpaste = (event) => {
      // A copy from a spreadsheet has a picture of its text too.
      if (this.#attach.hidden || !event.clipboardData?.files.length || event.clipboardData.getData("text/plain")) return;
      event.preventDefault();
      this.#sendFiles([...event.clipboardData.files]);
    };
    addEventListener("pagehide", () => box.isConnected && this.#memory.save({ draft: box.value }));
    return el("div", { className: "composer" }, this.#attach, box, iconButton("send", this.#words.send, () => this.#write()));
  }

  /** @returns {void} */
  #write() {
    const text = this.#box.value.trim();
    this.#box.setCustomValidity([...text].length > maxMessage ? this.#words.too_long : "");
    if (!text || !this.#box.reportValidity()) return;
    this.#submit({ type: "message", text }, text);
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
    const same = (/** @type {object} */ other) => JSON.stringify({ ...other, id: "" }) === JSON.stringify({ ...input, id: "" });
    if (this.#memory.saved.outbox.some((outgoing) => same(outgoing.input))) return; // it is on its way
    const id = this.#submit(input, label);
    this.#memory.save({ labels: { ...this.#memory.saved.labels, [id]: label } });
    this.focus();
  }

  /**
   * @param {number} seq
   * @param {string} value
   * @returns {void}
   */
  #vote(seq, value) {
    this.#memory.save({ votes: { ...this.#memory.saved.votes, [seq]: value } });
    this.#submit({ type: "vote", seq, value }, "");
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
    if (frame.attachment && frame.from === "caller") return this.#log.deliveredFile(frame.id ?? `#${frame.seq}`, frame.attachment);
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
    this.#attach.hidden = phase === "agent";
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
        this.#files.resume = this.#memory.saved.resume;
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
