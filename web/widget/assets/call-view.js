// The widget's screen during a call: its state, captions, keypad and controls.

import { el, icon, iconButton } from "./dom.js";

/** @typedef {import("../../rtc/call.js").Call} Call */
/** @typedef {import("../../rtc/call.js").Caption} Caption */

const keys = "123456789*0#";

/** One call, from the click that starts it until the visitor leaves its screen. */
export class CallView {
  /** @type {HTMLElement} */
  element;

  #words;
  #onLeave;
  #onChange;
  #status = el("p", { className: "call-status", role: "status" });
  #clock = el("p", { className: "call-clock", role: "timer" });
  #captions = el("div", { className: "log captions", role: "log", ariaLive: "off", tabIndex: 0 });
  #pressed = el("output", { className: "pressed" });
  #keypad = el("div", { className: "keypad", dir: "ltr", role: "group", hidden: true }, this.#pressed);
  #controls = el("div", { className: "call-controls" });
  #ticker = 0;
  #left = false;
  /** @type {import("../../rtc/call.js").Status} */
  #standing = { phase: "agent" };
  /** @type {Call | undefined} */
  #call;
  /** @type {Map<string, HTMLElement>} The caption of each role that is not final yet. */
  #open = new Map();

  /**
   * @param {import("./words.js").Words} words
   * @param {() => void} onLeave
   * @param {() => void} onChange Is called when summary changes.
   */
  constructor(words, onLeave, onChange) {
    this.#onChange = onChange;
    this.#words = words;
    this.#onLeave = onLeave;
    this.#captions.ariaLabel = words.captions;
    this.#keypad.ariaLabel = words.keypad;
    this.#keypad.append(...[...keys].map((key) => el("button", { onclick: () => this.#press(key) }, key)));
    const hangUp = iconButton("phone", words.hang_up, () => this.#hangUp());
    hangUp.classList.add("hang-up");
    this.#controls.append(toggle("mute", words.mute, (on) => this.#call?.mute(on)), toggle("keypad", words.keypad, (on) => this.#showKeypad(on)), hangUp);
    const head = el("div", { className: "call-head" }, icon("phone"), this.#status, this.#clock);
    this.element = el("div", { className: "call", tabIndex: -1 }, head, this.#captions, this.#keypad, this.#controls);
    this.element.onkeydown = ({ key, repeat, ctrlKey, metaKey }) => {
      if (keys.includes(key) && !repeat && !ctrlKey && !metaKey) this.#press(key);
    };
  }

  /** @returns {{status: string, clock: string} | undefined} Nothing once the call has ended. */
  get summary() {
    return this.element.dataset.state === "ended" ? undefined : { status: this.#status.textContent ?? "", clock: this.#clock.textContent ?? "" };
  }

  /**
   * @param {string} endpoint The agent's rtc address.
   * @returns {Promise<void>}
   */
  async start(endpoint) {
    this.#show("connecting");
    try {
      /** @type {typeof import("../../rtc/call.js")} */
      const { Call } = await import(new URL("../../call.js", import.meta.url).href);
      if (this.#left) return;
      this.#call = new Call(endpoint, {
        onState: (state, error) => this.#show(state, error),
        onCaption: (caption) => this.#caption(caption),
        onStatus: (standing) => {
          this.#standing = standing;
          if (this.#call?.state === "connected") this.#show("connected");
        },
      });
      await this.#call.start();
    } catch (error) {
      console.error("Trunkline: the call failed.", error);
      this.#show("ended", /** @type {Error} */ (error));
    }
  }

  /** @returns {void} */
  #hangUp() {
    this.#left = true;
    this.#call?.hangUp();
    this.#show("ended");
  }

  /**
   * @param {import("../../rtc/call.js").State} state
   * @param {Error} [error]
   * @returns {void}
   */
  #show(state, error) {
    const words = this.#words;
    if (this.element.dataset.state === "ended") return;
    this.element.dataset.state = state;
    this.#status.textContent = { new: "", connecting: words.connecting, connected: this.#describeStanding(), reconnecting: words.reconnecting, ended: words.call_ended }[state];
    if (state === "connected" && !this.#ticker) this.#startClock();
    for (const button of this.#controls.querySelectorAll("button")) button.disabled = !this.#ticker && button.ariaPressed !== null;
    if (state === "ended") this.#finish(error);
    this.#onChange();
  }

  /** @returns {string} */
  #describeStanding() {
    const { phase, operator, held } = this.#standing;
    const words = this.#words;
    if (held) return words.on_hold;
    if (phase === "queue") return words.waiting;
    return phase === "operator" ? `${words.connected} · ${operator || words.operator}` : words.connected;
  }

  /** @returns {void} */
  #startClock() {
    const began = Date.now();
    const tick = () => {
      const seconds = Math.round((Date.now() - began) / 1000);
      this.#clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      this.#onChange();
    };
    this.#ticker = setInterval(tick, 1000);
    tick();
  }

  /**
   * @param {Error} [error]
   * @returns {void}
   */
  #finish(error) {
    clearInterval(this.#ticker);
    const focused = this.element.matches(":focus-within");
    const back = el("button", { className: "wide", onclick: this.#onLeave }, this.#words.back);
    this.#keypad.hidden = true;
    this.#controls.replaceChildren(back);
    if (focused) back.focus();
    if (!error) return;
    const microphone = ["NotAllowedError", "NotFoundError", "NotReadableError"].includes(error.name);
    this.#captions.append(el("p", { className: "problem", role: "alert" }, microphone ? this.#words.no_microphone : this.#words.call_failed));
  }

  /**
   * @param {Caption} caption
   * @returns {void}
   */
  #caption({ role, text, final }) {
    const line = this.#open.get(role) ?? el("p", { className: `caption ${role === "caller" ? "mine" : ""}`, dir: "auto" });
    // A reply that was cut short is corrected where it stands; new words go last.
    if (!final || !line.isConnected) this.#captions.append(line);
    line.replaceChildren(el("small", {}, role === "caller" ? this.#words.you : this.#words.agent), text);
    if (final) this.#open.delete(role);
    else this.#open.set(role, line);
    this.#captions.scrollTop = this.#captions.scrollHeight;
  }

  /**
   * @param {string} key
   * @returns {void}
   */
  #press(key) {
    this.#call?.press(key);
    this.#pressed.value = (this.#pressed.value + key).slice(-20);
  }

  /**
   * @param {boolean} shown
   * @returns {void}
   */
  #showKeypad(shown) {
    this.#keypad.hidden = !shown;
    this.#pressed.value = "";
    this.#captions.scrollTop = this.#captions.scrollHeight;
  }
}

/**
 * @param {"mute" | "keypad"} name
 * @param {string} label
 * @param {(on: boolean) => void} onChange
 * @returns {HTMLButtonElement}
 */
function toggle(name, label, onChange) {
  const button = iconButton(name, label, () => {
    const on = button.ariaPressed !== "true";
    button.ariaPressed = String(on);
    onChange(on);
  });
  button.ariaPressed = "false";
  return button;
}
