// The widget's frame: the launcher, the header, and the screen that is showing.

import { CallView } from "./call-view.js";
import { ChatView } from "./chat-view.js";
import { el, iconButton } from "./dom.js";
import { Memory } from "./memory.js";
import { replyStyles } from "./replies.js";
import { widgetStyles } from "./styles.js";
import { wordsFor } from "./words.js";

/** <trunkline-widget>. A page may call its open, close and sendEvent, and hears trunkline:event from it. */
class Widget extends HTMLElement {
  #settings;
  #endpoint;
  #language;
  #words;
  #memory;
  #partner = el("p", { role: "status" });
  #announcer = el("div", { className: "unseen", ariaLive: "polite" });
  #badge = el("span", { className: "badge", hidden: true });
  #panel = el("section", { className: "panel", hidden: true });
  #launcher;
  #callButton;
  #endButton;
  /** @type {ChatView | undefined} */
  #chat;
  /** @type {CallView | undefined} */
  #call;

  /**
   * @param {DOMStringMap} settings The data attributes of the script tag.
   * @param {string} language The visitor's.
   * @param {import("./words.js").Translation} translation
   */
  constructor(settings, language, { lang, dir, words }) {
    super();
    this.#settings = settings;
    this.#endpoint = new URL(`../../agents/${encodeURIComponent(settings.agent ?? "")}`, import.meta.url).href;
    this.#language = language;
    this.#words = words;
    this.#memory = new Memory(`trunkline ${this.#endpoint}`, (settings.signature && settings.context) || "");
    this.#launcher = iconButton("chat", words.open, () => this.open());
    this.#launcher.classList.add("launcher");
    this.#launcher.append(this.#badge);
    this.#callButton = Object.assign(iconButton("phone", words.call, () => this.#startCall()), { hidden: settings.call === "off" });
    this.#endButton = Object.assign(iconButton("close", words.end, () => this.#chat?.askToEnd()), { hidden: true });
    this.#buildPanel();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [replyStyles, widgetStyles];
    root.append(el("div", { className: settings.inside ? "widget inline" : "widget", lang, dir }, this.#launcher, this.#panel, this.#announcer));
  }

  /** @returns {void} */
  connectedCallback() {
    const { open, resume } = this.#memory.saved;
    if (resume) this.#startChat();
    this.#show(open || Boolean(this.#settings.inside));
  }

  /** @returns {void} */
  open() {
    this.#show(true);
    if (this.#call) this.#call.element.focus();
    else this.#chat?.focus();
  }

  /** @returns {void} */
  close() {
    if (this.#settings.inside) return;
    this.#show(false);
    this.#launcher.focus();
  }

  /**
   * Sends the agent a custom event, opening a chat if there is none.
   * @param {string} name
   * @param {object} [data]
   * @returns {void}
   */
  sendEvent(name, data) {
    this.#startChat().event(name, data);
  }

  /** @returns {void} */
  #buildPanel() {
    const title = this.#settings.title || this.#words.title;
    const minimise = !this.#settings.inside && iconButton("down", this.#words.close, () => this.close());
    this.#panel.append(el("header", {}, el("div", {}, el("h2", {}, title), this.#partner), this.#callButton, minimise, this.#endButton));
    Object.assign(this.#panel, { ariaLabel: title, role: minimise ? "dialog" : "region" });
    this.#panel.onkeydown = (event) => {
      event.stopPropagation(); // a host's shortcuts cannot tell that the key was typed into a field
      if (event.key === "Escape" && !event.isComposing) this.close();
    };
  }

  /**
   * @param {boolean} open
   * @returns {void}
   */
  #show(open) {
    this.#panel.hidden = !open;
    this.#launcher.hidden = open;
    if (open) this.#startChat();
    if (open !== this.#memory.saved.open) this.#memory.save({ open, unread: 0 });
    this.#showUnread();
  }

  /** @returns {void} */
  #showUnread() {
    const { unread } = this.#memory.saved;
    Object.assign(this.#badge, { hidden: unread === 0, textContent: String(unread) });
    this.#launcher.ariaLabel = unread ? `${this.#words.open}, ${this.#words.unread}: ${unread}` : this.#words.open;
  }

  /** @returns {Record<string, string>} The site's start context and its signature, as query parameters. */
  #context() {
    const names = ["context", "expires", "signature"].filter((name) => this.#settings[name]);
    return Object.fromEntries(names.map((name) => [name, this.#settings[name] ?? ""]));
  }

  /** @returns {ChatView} */
  #startChat() {
    if (this.#chat) return this.#chat;
    const opening = { language: this.#language, ...this.#context() };
    this.#chat = new ChatView(`${this.#endpoint}/chat`, opening, this.#words, this.#memory, {
      onNews: (frame) => this.#announce(frame),
      onPartner: (name) => {
        if (this.#partner.textContent !== name) this.#partner.textContent = name;
        this.#arrange();
      },
      onAgain: () => {
        this.#chat?.element.remove();
        this.#chat = undefined;
        this.open();
      },
    });
    this.#panel.append(this.#chat.element);
    return this.#chat;
  }

  /** @returns {void} */
  #startCall() {
    const call = (this.#call = new CallView(this.#words, () => {
      call.element.remove();
      this.#call = undefined;
      this.#arrange();
      this.open();
    }));
    this.#panel.append(call.element);
    this.#arrange();
    call.element.focus();
    // A call believes only a signed context, which files it under the same caller as the visitor's chats.
    const query = this.#settings.signature ? `?${new URLSearchParams(this.#context())}` : "";
    call.start(`${this.#endpoint}/rtc${query}`);
  }

  /** @returns {void} */
  #arrange() {
    const calling = Boolean(this.#call);
    if (this.#chat) this.#chat.element.hidden = calling;
    this.#partner.hidden = calling;
    this.#callButton.hidden = calling || this.#settings.call === "off";
    this.#endButton.hidden = calling || !this.#partner.textContent;
  }

  /**
   * @param {import("./socket.js").Frame} frame
   * @returns {void}
   */
  #announce({ type, name, data, title, text, choices = [], cards = [], continues }) {
    if (type === "event") {
      this.dispatchEvent(new CustomEvent("trunkline:event", { bubbles: true, detail: { name, data } }));
      return;
    }
    const line = el("p", {}, [title, text, ...[...choices, ...cards].map((item) => item.title)].filter(Boolean).join(". "));
    this.#announcer.append(line);
    setTimeout(() => line.remove(), 10000);
    if (!this.#panel.hidden || continues) return;
    this.#memory.save({ unread: this.#memory.saved.unread + 1 });
    this.#showUnread();
  }
}

customElements.define("trunkline-widget", Widget);

/**
 * @param {DOMStringMap} settings
 * @returns {Promise<void>}
 */
export async function mount(settings) {
  if (!settings.agent) throw new Error('Trunkline: the script tag needs the id of an agent, such as data-agent="bank".');
  const parent = settings.inside ? document.querySelector(settings.inside) : document.body;
  if (!parent) throw new Error(`Trunkline: nothing on the page matches data-inside="${settings.inside}".`);
  const language = settings.language || document.documentElement.lang || navigator.language;
  const translation = await wordsFor(language);
  parent.appendChild(new Widget(settings, language, translation)).dispatchEvent(new Event("trunkline:ready", { bubbles: true }));
}
