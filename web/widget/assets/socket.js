// The client's half of docs/chat.md: it reconnects and resends until every input is acknowledged, and passes each numbered frame on once.

/**
 * @typedef {import("./replies.js").Reply & {
 *   seq?: number, id?: string, from?: string, operator?: string, resume?: string, phase?: string, position?: number, code?: string, message?: string,
 *   attachment?: import("./files.js").Attachment
 * }} Frame
 */

/** @typedef {"connecting" | "open" | "reconnecting" | "unavailable" | "replaced" | "unknown" | "ended"} State */

const patienceMs = 15000; // for an answer, after which the connection is taken for dead
const firstRetryMs = 250;
const lastRetryMs = 5000;
const attemptsToOpen = 4; // a chat that has never opened is then unavailable; one that has is tried for ever

/** @returns {string} An id for a message. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The connection to one chat. */
export class ChatSocket {
  #endpoint;
  #opening;
  #memory;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #open = false;
  #after = 0;
  #failures = 0;
  #timer = 0;
  #ending = false;

  /**
   * @param {string} endpoint
   * @param {() => URLSearchParams} opening Returns the query that opens a new chat.
   * @param {import("./memory.js").Memory} memory
   * @param {{onFrame: (frame: Frame) => void, onState: (state: State) => void}} listener
   */
  constructor(endpoint, opening, memory, listener) {
    this.#endpoint = endpoint.replace(/^http/, "ws");
    this.#opening = opening;
    this.#memory = memory;
    this.#listener = listener;
  }

  /** @returns {void} */
  connect() {
    this.#failures = 0;
    this.#listener.onState("connecting");
    this.#dial();
  }

  /**
   * @param {Omit<import("./memory.js").Input, "id">} content
   * @param {string} label
   * @returns {import("./memory.js").Outgoing}
   */
  submit(content, label) {
    const outgoing = { input: { ...content, id: newId() }, label };
    const { outbox } = this.#memory.saved;
    this.#memory.save({ outbox: [...outbox, outgoing] });
    if (this.#open && outbox.length === 0) this.#expectAnswer();
    this.hint(outgoing.input);
    return outgoing;
  }

  /**
   * Asks for the chat to end, on each connection until it has.
   * @returns {void}
   */
  end() {
    this.#ending = true;
    this.hint({ type: "end" });
    if (this.#open) this.#expectAnswer();
  }

  /**
   * Sends a frame only if there is a connection.
   * @param {object} frame
   * @returns {void}
   */
  hint(frame) {
    if (this.#open) this.#socket?.send(JSON.stringify(frame));
  }

  /** @returns {void} */
  #dial() {
    this.#drop();
    const { resume } = this.#memory.saved;
    const query = resume ? new URLSearchParams({ resume, after: String(this.#after) }) : this.#opening();
    try {
      this.#socket = new WebSocket(`${this.#endpoint}?${query}`);
    } catch {
      return this.#stop("unavailable"); // the page may not open this kind of address
    }
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = this.#socket.onerror = () => this.#retry();
    this.#expectAnswer();
  }

  /** @returns {void} */
  #expectAnswer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), patienceMs);
  }

  /** @returns {void} */
  #retry() {
    const resuming = Boolean(this.#memory.saved.resume);
    if (++this.#failures >= attemptsToOpen && !resuming) return this.#stop("unavailable");
    this.#drop();
    if (resuming) this.#listener.onState("reconnecting");
    // Jitter keeps the visitors of a restarted server from all returning at once.
    const delay = Math.min(lastRetryMs, firstRetryMs * 2 ** this.#failures) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#dial(), delay);
  }

  /** @returns {void} */
  #drop() {
    clearTimeout(this.#timer);
    this.#open = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = this.#socket.onerror = null;
    this.#socket.close(4000); // a normal closure could be taken for the end of the chat
    this.#socket = undefined;
  }

  /**
   * @param {State} state
   * @returns {void}
   */
  #stop(state) {
    this.#drop();
    this.#listener.onState(state);
  }

  /**
   * @param {Frame} frame
   * @returns {void}
   */
  #receive(frame) {
    if (frame.type === "open") return this.#opened(frame.resume ?? "");
    if (frame.type === "end") return this.#stop("ended");
    if (frame.code === "unknown_chat") return this.#stop("unknown");
    if (frame.code === "replaced") return this.#stop("replaced");
    if (frame.code === "delayed" || frame.code === "unavailable") return;
    if (frame.type === "done") this.#failures = 0;
    if (frame.seq && frame.type !== "ack") {
      if (frame.seq <= this.#after) return;
      this.#after = frame.seq;
    }
    if (frame.id) this.#memory.save({ outbox: this.#memory.saved.outbox.filter(({ input }) => input.id !== frame.id) });
    this.#watchOutbox();
    this.#listener.onFrame(frame);
  }

  /**
   * @param {string} resume
   * @returns {void}
   */
  #opened(resume) {
    this.#open = true;
    this.#memory.save({ resume });
    // An acknowledgement tells the server that this client comes back after a page load.
    const first = { type: "ack", seq: this.#after };
    for (const frame of [first, ...this.#memory.saved.outbox.map(({ input }) => input)]) this.hint(frame);
    if (this.#ending) this.hint({ type: "end" });
    this.#watchOutbox();
    this.#listener.onState("open");
  }

  /** @returns {void} */
  #watchOutbox() {
    if (this.#memory.saved.outbox.length > 0 || this.#ending) this.#expectAnswer();
    else clearTimeout(this.#timer);
  }
}
