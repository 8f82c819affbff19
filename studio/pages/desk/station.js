// An operator's connection, conversations and call. They belong to the tab, so that they go on while another page of the studio is showing.

import { Call } from "/v1/call.js";
import { api, toast, useEffect } from "../ui.js";
import { Alerts } from "./alerts.js";
import { dropDrafts } from "./drafts.js";
import { outbox } from "./outbox.js";
import { useChanges } from "./parts.js";
import { merge, stream } from "./stream.js";
import { callerOf, kindOf, pathOf } from "./types.js";

/** @typedef {import("./types.js").Item} Item */
/** @typedef {import("./types.js").Detail} Detail */
/** @typedef {import("./types.js").DeskView} DeskView */

class Station extends EventTarget {
  /** @type {DeskView | undefined} */
  view;
  online = false;
  /** @type {Map<string, Detail>} */
  details = new Map();
  /** @type {Set<string>} Conversations that have no wrap-up code yet. They stay after the operator ends them. */
  unwrapped = new Set();
  /** @type {Map<string, number>} The last line that was on the screen. */
  read = new Map();
  /** @type {Item[]} Conversations that left without the operator's doing. They stay until they are closed. */
  gone = [];
  selected = "";
  /** @type {{id: string, call: Call, muted: boolean} | undefined} */
  leg;

  #started = false;
  #alerts = new Alerts();
  /** @type {Map<string, string>} Conversations that the operator is ending or sending on, with the verb. */
  #leaving = new Map();

  /** @returns {void} */
  start() {
    if (this.#started) return;
    this.#started = true;
    addEventListener("beforeunload", (event) => this.leg && event.preventDefault());
    outbox.resume();
    stream("/desk", ({ view, detail }) => {
      if (view) this.#show(view);
      if (detail) this.#update(detail);
    }, (status) => this.#break(status));
  }

  /** @returns {Item[]} All that can be selected. */
  get items() {
    return [...(this.view?.conversations ?? []), ...(this.view?.offers ?? []), ...this.gone];
  }

  /** @param {Item} item @returns {number} */
  unread({ id, call }) {
    const lines = call ? [] : (this.details.get(id)?.lines ?? []);
    return lines.filter(({ from, number }) => (from === "caller" || from === "whisper") && number > (this.read.get(id) ?? Infinity)).length;
  }

  /** @param {string} id @returns {void} */
  select(id) {
    this.selected = id;
    this.#changed();
  }

  /** @param {string} id @returns {void} */
  markRead(id) {
    const last = this.details.get(id)?.lines.at(-1)?.number ?? 0;
    if (this.read.get(id) === last) return;
    this.read.set(id, last);
    this.#changed();
  }

  /** @param {string} presence @returns {Promise<void>} */
  setPresence(presence) {
    this.#alerts.prepare();
    return api.put("/desk/presence", { presence });
  }

  /**
   * @param {Item} item
   * @param {"accept" | "take-over"} verb
   * @returns {Promise<void>}
   */
  async take(item, verb) {
    // A caller should not be taken from the queue by somebody who then cannot speak.
    const speaking = item.call && !this.view?.operator.phone;
    if (speaking) await tryMicrophone();
    await api.post(`${pathOf(item.id)}/${verb}`);
    this.select(item.id);
    if (speaking) await this.connect(item.id);
  }

  /**
   * @param {string} id
   * @param {"end" | "transfer"} verb
   * @param {object} [destination]
   * @returns {Promise<void>}
   */
  async leave(id, verb, destination) {
    this.#leaving.set(id, verb);
    await api.post(`${pathOf(id)}/${verb}`, destination).catch((error) => {
      this.#leaving.delete(id);
      throw error;
    });
  }

  /** @param {string} id @returns {Promise<void>} */
  connect(id) {
    const call = new Call(`/v1${pathOf(id)}/talk`, {
      onState: (state, error) => {
        if (state === "ended" && this.leg?.call === call) this.leg = undefined;
        if (error) toast(error.message, "bad");
        this.#changed();
      },
    });
    this.leg?.call.hangUp();
    this.leg = { id, call, muted: false };
    return call.start();
  }

  /** @param {boolean} muted @returns {void} */
  mute(muted) {
    if (!this.leg) return;
    this.leg.muted = muted;
    this.leg.call.mute(muted);
    this.#changed();
  }

  /** @param {string} id @returns {void} */
  dismiss(id) {
    this.gone = this.gone.filter((item) => item.id !== id);
    this.#forget(id);
    dropDrafts(id);
    this.#changed();
  }

  /** @param {DeskView} view @returns {void} */
  #show(view) {
    const before = this.view;
    this.view = view = { ...view, offers: view.offers ?? [], conversations: view.conversations ?? [] };
    this.online = true;
    const absent = (/** @type {Item} */ { id }) => ![...view.conversations, ...view.offers].some((item) => item.id === id);
    this.gone = this.gone.filter(absent);
    for (const item of before?.conversations.filter(absent) ?? []) this.#lose(item);
    for (const { id } of before?.offers.filter(absent) ?? []) this.#forget(id);
    // Somebody else has signed in on this tab.
    if (before && before.operator.id !== view.operator.id) for (const { id } of this.gone) this.dismiss(id);
    this.#alerts.ring(view.offers[0] && kindOf(view.offers[0]));
    this.#changed();
  }

  /** @param {Item} item @returns {void} */
  #lose(item) {
    if (this.leg?.id === item.id) this.leg.call.hangUp();
    const verb = this.#leaving.get(item.id);
    this.#leaving.delete(item.id);
    if (verb === "transfer" || (verb && !this.unwrapped.has(item.id))) return this.dismiss(item.id);
    this.gone = [item, ...this.gone];
    for (const { id } of this.gone.slice(keptGone)) this.dismiss(id);
    if (!verb) toast(`${callerOf(item)} is no longer with you.`);
  }

  /** @param {string} id @returns {void} */
  #forget(id) {
    for (const held of [this.details, this.read, this.unwrapped]) held.delete(id);
    if (this.selected === id) this.selected = "";
  }

  /** @param {Detail} detail @returns {void} */
  #update(detail) {
    const item = this.view?.conversations.find(({ id }) => id === detail.id);
    const unread = item ? this.unread(item) : 0;
    this.details.set(detail.id, merge(this.details.get(detail.id), detail));
    if (!this.read.has(detail.id)) this.markRead(detail.id);
    const watching = this.selected === detail.id && document.hasFocus() && location.hash.startsWith("#/desk");
    if (item && !watching && this.unread(item) > unread) this.#alerts.chime();
    this.#changed();
  }

  /** @param {number} status @returns {boolean} */
  #break(status) {
    if (status === 403) this.leg?.call.hangUp();
    this.online = false;
    this.#alerts.ring(undefined);
    this.#changed();
    return true;
  }

  /** @returns {void} */
  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

const keptGone = 5;

/** @returns {Promise<void>} */
async function tryMicrophone() {
  if (!navigator.mediaDevices) throw new Error("Calls need the studio to be on HTTPS or localhost.");
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
    throw new Error("The microphone cannot be used. Check that it is plugged in, and that this site may use it.");
  });
  for (const track of microphone.getTracks()) track.stop();
}

export const station = new Station();

/** Connects the station, and draws a component again when it changes. @returns {void} */
export function useStation() {
  useChanges(station);
  useEffect(() => station.start(), []);
}
