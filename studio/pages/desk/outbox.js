// An operator's messages on their way to the gateway. Each has an id, so one whose answer is lost can be sent again and arrives once.

import { api, ApiError, toast } from "../ui.js";
import { unsentPrefix } from "../ui/unsaved.js";
import { draftOf, keepDraft } from "./drafts.js";
import { pathOf } from "./types.js";

/** @typedef {{conversation: string, id: string, text: string, unconfirmed?: boolean}} Message */

const retryMs = 1500;
const key = `${unsentPrefix}outbox`;

/** It is in the tab's storage, which is emptied when somebody else signs in. @returns {Message[]} */
const waiting = () => JSON.parse(sessionStorage.getItem(key) ?? "[]");

/** @param {Error} error @returns {boolean} Whether the message may have arrived, or can once the operator has signed in. */
const isPassing = (error) => !(error instanceof ApiError) || [0, 401, 408].includes(error.status) || error.status >= 500;

class Outbox extends EventTarget {
  /** @type {Map<string, string>} Why the gateway refused a conversation's last message. */
  refusals = new Map();
  /** @type {Set<string>} The conversations whose messages are being sent. */
  #busy = new Set();

  /** @param {string} conversation @returns {Message[]} */
  of(conversation) {
    return waiting().filter((message) => message.conversation === conversation);
  }

  /** @param {string} conversation @param {string} text @returns {Promise<boolean>} Whether this call saw all of its messages arrive. */
  send(conversation, text) {
    this.refusals.delete(conversation);
    this.#save([...waiting(), { conversation, id: crypto.getRandomValues(new Uint32Array(3)).join("-"), text }]);
    return this.#drain(conversation);
  }

  /** Goes on with what was on its way when the page was reloaded. @returns {void} */
  resume() {
    for (const { conversation } of waiting()) this.#drain(conversation);
  }

  /** One at a time keeps them in order. @param {string} conversation @returns {Promise<boolean>} */
  async #drain(conversation) {
    if (this.#busy.has(conversation)) return false;
    this.#busy.add(conversation);
    while (this.of(conversation).length > 0) await this.#deliver(this.of(conversation)[0]);
    this.#busy.delete(conversation);
    return !this.refusals.has(conversation);
  }

  /** @param {Message} message @returns {Promise<void>} */
  async #deliver({ conversation, id, text }) {
    const error = await api.post(`${pathOf(conversation)}/messages`, { id, text }).then(() => undefined, (error) => error);
    if (!error) return this.#save(waiting().filter((message) => message.id !== id));
    if (!isPassing(error)) return this.#giveBack(conversation, error.message);
    this.#save(waiting().map((message) => (message.id === id ? { ...message, unconfirmed: true } : message)));
    await new Promise((resolve) => setTimeout(resolve, retryMs));
  }

  /** Puts a refused message, and those behind it, back into the draft. @param {string} conversation @param {string} why @returns {void} */
  #giveBack(conversation, why) {
    const texts = [...this.of(conversation).map(({ text }) => text), draftOf("reply", conversation)];
    keepDraft("reply", conversation, texts.filter(Boolean).join("\n"));
    this.refusals.set(conversation, `Not sent. ${why}`);
    toast(`A message was not sent. ${why}`, "bad");
    this.#save(waiting().filter((message) => message.conversation !== conversation));
  }

  /** @param {Message[]} messages @returns {void} */
  #save(messages) {
    if (messages.length > 0) sessionStorage.setItem(key, JSON.stringify(messages));
    else sessionStorage.removeItem(key);
    this.dispatchEvent(new Event("change"));
  }
}

export const outbox = new Outbox();
