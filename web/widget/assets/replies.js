// Draws every type of reply. Whatever shows them adopts replyStyles, in its document or shadow root.

import { el, icon } from "./dom.js";

export { replyStyles } from "./reply-styles.js";

/** @typedef {{title: string, payload?: string, description?: string, section?: string, url?: string}} Choice */
/** @typedef {{title: string, text?: string, image?: string, url?: string, choices?: Choice[]}} Card */
/** @typedef {{name: string, label: string, type?: string, required?: boolean, options?: string[]}} Field */

/**
 * @typedef {object} Reply A dialog.Reply, as JSON.
 * @property {string} type
 * @property {string} [text]
 * @property {string} [title]
 * @property {string} [url]
 * @property {string} [image]
 * @property {string} [button]
 * @property {string} [name]
 * @property {Choice[]} [choices]
 * @property {Card[]} [cards]
 * @property {Field[]} [fields]
 * @property {Record<string, unknown>} [data]
 * @property {boolean} [continues]
 */

/**
 * @typedef {object} Options
 * @property {(choice: Choice) => void} [onChoice]
 * @property {(event: string, data: Record<string, string>) => void} [onForm]
 * @property {string} [submit] The label of a form's button, if the reply has none.
 */

/**
 * @param {Reply} reply
 * @param {Options} [options]
 * @returns {HTMLElement | undefined} Nothing for an event, which is not for people.
 */
export function renderReply(reply, options = {}) {
  if (reply.type === "event") return undefined;
  return el("div", { className: "tl-reply" }, ...parts(reply, options));
}

/**
 * @param {Reply} reply
 * @param {Options} options
 * @returns {import("./dom.js").Child[]}
 */
function parts(reply, options) {
  const { choices = [], cards = [] } = reply;
  switch (reply.type) {
    case "quick_reply":
      return [bubble(reply), choiceGroup("tl-chips", choices, options)];
    case "reply_buttons":
      return [bubble(reply), choiceGroup("tl-buttons", choices, options)];
    case "numbered_list":
      return [bubble(reply), choiceGroup("tl-rows", choices.map(numbered), options)];
    case "list":
    case "list_picker":
      return [bubble(reply), folded(reply.button, sections("tl-rows", choices, options))];
    case "time_picker":
      return [bubble(reply), folded(reply.button, sections("tl-chips", choices, options))];
    case "carousel":
      return [bubble(reply), el("ul", { className: "tl-cards", tabIndex: 0 }, ...cards.map((c) => el("li", {}, card(c, options))))];
    case "rich_link":
      return [card({ ...reply, title: reply.title || reply.url || "" }, options)];
    case "form":
      return [bubble(reply), form(reply, options)];
    case "image":
    case "video":
    case "audio":
    case "media":
    case "file":
      return [attachment(reply), bubble({ text: reply.text })];
    default:
      return [bubble(reply)];
  }
}

/**
 * @param {string | undefined} address
 * @param {string[]} [schemes]
 * @returns {URL | undefined} Nothing unless the address is absolute and has one of the schemes.
 */
function safe(address = "", schemes = ["https:", "http:"]) {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url && schemes.includes(url.protocol) ? url : undefined;
}

/**
 * @param {string | undefined} address
 * @param {string} className
 * @param {...import("./dom.js").Child} children
 * @returns {HTMLElement} A link, or only its words if the address is not safe to follow.
 */
function link(address, className, ...children) {
  const url = safe(address, ["https:", "http:", "mailto:", "tel:"]);
  if (!url) return el("span", { className }, ...children);
  return el("a", { className, href: url.href, target: "_blank", rel: "noopener noreferrer" }, ...children);
}

/**
 * @param {{title?: string, text?: string}} words Web addresses in the text become links that show where they go.
 * @returns {HTMLElement | undefined}
 */
function bubble({ title, text = "" }) {
  if (!title && !text) return undefined;
  const pieces = text.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?')\]])/);
  const linked = pieces.map((piece, i) => (i % 2 ? link(piece, "", piece) : piece));
  return el("p", { className: "tl-bubble", dir: "auto" }, title && el("strong", {}, title), ...linked);
}

/** @type {(choice: Choice, index: number) => Choice} */
const numbered = (choice, index) => ({ ...choice, title: `${index + 1}. ${choice.title}`, payload: choice.payload || choice.title });

/**
 * @param {string} className
 * @param {Choice[]} choices
 * @param {Options} options
 * @returns {HTMLElement}
 */
function choiceGroup(className, choices, { onChoice }) {
  const buttons = choices.map((choice) => {
    const words = [choice.title, choice.description && el("small", {}, choice.description)];
    if (choice.url) return link(choice.url, "tl-choice", ...words);
    return el("button", { type: "button", className: "tl-choice", onclick: () => onChoice?.(choice) }, ...words);
  });
  return el("div", { className, role: "group" }, ...buttons);
}

/**
 * @param {string} className
 * @param {Choice[]} choices
 * @param {Options} options
 * @returns {HTMLElement[]}
 */
function sections(className, choices, options) {
  return [...Map.groupBy(choices, (choice) => choice.section ?? "")].flatMap(([section, members]) => {
    const group = choiceGroup(className, members, options);
    if (!section) return [group];
    group.ariaLabel = section;
    return [el("p", { className: "tl-section", ariaHidden: "true" }, section), group];
  });
}

/**
 * @param {string | undefined} button Opens the content. Without it, the content is shown at once.
 * @param {HTMLElement[]} content
 * @returns {HTMLElement}
 */
function folded(button, content) {
  if (!button) return el("div", { className: "tl-list" }, ...content);
  return el("details", { className: "tl-list" }, el("summary", { className: "tl-choice" }, button, icon("down")), ...content);
}

/**
 * @param {Card} card
 * @param {Options} options
 * @returns {HTMLElement}
 */
function card({ title, text, image, url, choices }, options) {
  const source = safe(image);
  const picture = source && el("img", { referrerPolicy: "no-referrer", src: source.href, alt: "", onerror: () => picture?.remove() });
  const site = safe(url)?.host;
  const words = [el("strong", {}, link(url, "", title)), text && el("span", {}, text), site && el("small", {}, site)];
  const body = el("p", { dir: "auto" }, ...words);
  return el("div", { className: "tl-card" }, picture, body, choices && choiceGroup("tl-buttons", choices, options));
}

/** @type {Record<string, RegExp>} What a `media` reply holds is told from its file name. */
const endings = { image: /\.(png|jpe?g|gif|webp|avif|svg)$/i, video: /\.(mp4|webm|mov|m4v)$/i, audio: /\.(mp3|wav|ogg|m4a|opus)$/i };

/**
 * @param {Reply} reply
 * @returns {HTMLElement | undefined} What cannot be loaded, as under a host's policy, becomes a link.
 */
function attachment({ type, url, title, text }) {
  const source = safe(url);
  if (!source) return bubble({ title });
  const name = title || source.pathname.split("/").at(-1) || source.host;
  const download = link(url, "tl-file", icon("file"), el("span", {}, name, el("small", {}, source.host)));
  const kind = type === "media" ? Object.keys(endings).find((k) => endings[k].test(source.pathname)) : type;
  /** @type {HTMLElement} */
  let shown;
  if (kind === "image") shown = el("img", { referrerPolicy: "no-referrer", src: source.href, alt: title || text || name });
  else if (kind === "video" || kind === "audio") shown = el(kind, { src: source.href, controls: true, preload: "metadata", ariaLabel: name });
  else return download;
  const figure = el("figure", { className: "tl-media" }, shown, title && el("figcaption", {}, title));
  shown.onerror = () => figure.replaceWith(download);
  return figure;
}

const inputTypes = ["number", "email", "tel", "url", "date", "time", "password", "checkbox"];

/**
 * @param {Field} field
 * @returns {HTMLElement}
 */
function input({ name, type = "", required = false, options }) {
  if (options?.length) return el("select", { name, required }, new Option(), ...options.map((option) => new Option(option, option)));
  if (type === "textarea") return el("textarea", { name, required, rows: 3, maxLength: 1000 });
  if (type === "checkbox") return el("input", { name, required, type, value: "yes" });
  const known = type === "phone" ? "tel" : type;
  return el("input", { name, required, type: inputTypes.includes(known) ? known : "text", step: type === "number" ? "any" : "", maxLength: 1000 });
}

/**
 * @param {Reply} reply
 * @param {Options} options
 * @returns {HTMLElement}
 */
function form({ name = "", fields = [], button }, { onForm, submit = "Send" }) {
  const labels = fields.map((field) => el("label", {}, el("span", {}, field.label), input(field)));
  const element = el("form", { className: "tl-form" }, ...labels, el("button", { className: "tl-submit" }, button || submit));
  element.onsubmit = (event) => {
    event.preventDefault();
    const filled = [...new FormData(element)].filter(([, value]) => value).map(([key, value]) => [key, String(value)]);
    onForm?.(name, Object.fromEntries(filled));
  };
  return element;
}
