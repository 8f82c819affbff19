// The widget's frame: the launcher, the header, and the screen that is showing.

import { CallView } from "./call-view.js";
import { ChatView } from "./chat-view.js";
import { el, icon, iconButton, ignoreDoubleTaps, wrapTab } from "./dom.js";
import { Memory } from "./memory.js";
import { replyStyles } from "./replies.js";
import { Site } from "./site.js";
import { widgetStyles } from "./styles.js";
import { wordsFor } from "./words.js";

/** When the panel covers the page, as styles.js has it. */
const fullScreen = "(max-width: 480px), (max-height: 480px)";

/** <trunkline-widget>. A page may call its open, close and sendEvent, and hears trunkline:event from it. */
class Widget extends HTMLElement {
  #settings;
  #site;
  /** @type {import("./words.js").Words} */
  #words;
  #memory;
  #partner = el("p", { role: "status" });
  #avatar = el("img", { className: "avatar", alt: "" });
  #announcer = el("div", { className: "unseen", ariaLive: "polite" });
  #badge = el("span", { className: "badge", hidden: true });
  #live = el("span", { className: "live", hidden: true });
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
   * @param {Site} site
   * @param {import("./words.js").Translation} translation
   */
  constructor(settings, site, { lang, dir, words }) {
    super();
    this.#settings = settings;
    this.#site = site;
    this.#words = { ...words, agent: site.agent.name ? `${site.agent.name} · ${words.agent}` : words.agent };
    this.#memory = new Memory(`trunkline ${site.endpoint}`, (settings.signature && settings.context) || "");
    this.#launcher = iconButton("chat", words.open, () => this.open());
    this.#launcher.classList.add("launcher");
    this.#launcher.append(this.#badge, this.#live);
    this.#callButton = Object.assign(iconButton("phone", words.call, () => this.#startCall()), { hidden: settings.call === "off" });
    this.#endButton = Object.assign(iconButton("close", words.end, () => this.#chat?.askToEnd()), { hidden: true });
    this.#buildPanel();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [replyStyles, widgetStyles];
    const widget = el("div", { className: settings.inside ? "widget inline" : "widget", lang, dir }, this.#launcher, this.#panel, this.#announcer);
    ignoreDoubleTaps(widget, "button.tl-choice, .tl-submit, .wide, .file");
    root.append(widget);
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
    if (!this.#settings.inside) this.#chat?.begin();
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
    const { avatar } = this.#site.agent;
    if (avatar) Object.assign(this.#avatar, { referrerPolicy: "no-referrer", src: avatar, onerror: () => this.#avatar.remove() });
    const minimise = !this.#settings.inside && iconButton("down", this.#words.close, () => this.close());
    this.#panel.append(el("div", { className: "header" }, this.#avatar, el("div", {}, el("h2", {}, title), this.#partner), this.#callButton, minimise, this.#endButton));
    Object.assign(this.#panel, { ariaLabel: title, role: minimise ? "dialog" : "region" });
    this.#panel.onkeydown = (event) => {
      event.stopPropagation(); // a host's shortcuts cannot tell that the key was typed into a field
      if (event.key === "Escape" && !event.isComposing) this.close();
      if (event.key === "Tab" && minimise && matchMedia(fullScreen).matches) wrapTab(this.#panel, event);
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
    this.#showLauncher();
  }

  /**
   * Shows the unread messages, and a call that goes on while the panel is minimised.
   * @returns {void}
   */
  #showLauncher() {
    const { unread } = this.#memory.saved;
    const call = this.#call?.summary;
    Object.assign(this.#badge, { hidden: unread === 0, textContent: String(unread) });
    this.#live.hidden = !call;
    if (call) this.#live.replaceChildren(icon("phone"), el("span", {}, call.status), el("span", { ariaHidden: "true" }, call.clock));
    const label = [call?.status, this.#words.open, unread && `${this.#words.unread}: ${unread}`].filter(Boolean).join(", ");
    if (this.#launcher.ariaLabel !== label) this.#launcher.ariaLabel = label;
  }

  /** @returns {ChatView} */
  #startChat() {
    if (this.#chat) return this.#chat;
    this.#partner.textContent = this.#words.agent;
    this.#chat = new ChatView(this.#site, this.#words, this.#memory, {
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
    this.#arrange();
    return this.#chat;
  }

  /** @returns {void} */
  #startCall() {
    if (this.#call) return;
    const leave = () => {
      call.element.remove();
      this.#call = undefined;
      this.#arrange();
      this.open();
    };
    const call = new CallView(this.#words, leave, () => this.#showLauncher());
    this.#call = call;
    this.#panel.append(call.element);
    this.#arrange();
    call.element.focus();
    call.start(`${this.#site.endpoint}/rtc?${this.#site.opening()}`);
  }

  /** @returns {void} */
  #arrange() {
    const calling = Boolean(this.#call);
    if (this.#chat) this.#chat.element.hidden = calling;
    this.#partner.hidden = calling;
    this.#callButton.hidden = calling || this.#settings.call === "off";
    this.#endButton.hidden = calling || !this.#memory.saved.resume;
    this.#avatar.hidden = !this.#site.agent.avatar || this.#partner.textContent !== this.#words.agent;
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
    this.#showLauncher();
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
  const site = new Site(settings);
  const [translation] = await Promise.all([wordsFor(site.language), site.introduce()]);
  parent.appendChild(new Widget(settings, site, translation)).dispatchEvent(new Event("trunkline:ready", { bubbles: true }));
}
