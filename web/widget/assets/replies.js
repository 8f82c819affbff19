// Draws every type of reply. Whatever shows them adopts replyStyles, in its document or shadow root.

import { el, icon } from "./dom.js";
import { form } from "./form.js";
import { wordSlots } from "./slots.js";

export { replyStyles } from "./reply-styles.js";

/**
 * @typedef {{title: string, payload?: string, description?: string, section?: string, url?: string, image?: string, label?: string}} Choice
 * A label stands for the title on the button.
 */
/** @typedef {{title: string, text?: string, image?: string, url?: string, choices?: Choice[]}} Card */
/** @typedef {{type: string, url?: string, title?: string, text?: string}} Attachment */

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
 * @property {import("./form.js").Field[]} [fields]
 * @property {import("./form.js").Page[]} [pages]
 * @property {{text?: string, image?: string, video?: string, document?: string}} [header]
 * @property {string} [footer]
 * @property {Attachment[]} [attachments]
 * @property {{title: string, location?: string, image?: string}} [event]
 * @property {string} [time_zone]
 * @property {import("./slots.js").Slot[]} [slots]
 * @property {{title: string, text?: string}} [reply_message]
 * @property {Record<string, unknown>} [data]
 * @property {boolean} [continues]
 */

/**
 * @typedef {object} Options
 * @property {(choice: Choice) => void} [onChoice]
 * @property {(event: string, data: Record<string, string>) => void} [onForm]
 * @property {import("./words.js").Words} [words] For a form's buttons. Without them, they are in English.
 * @property {string} [language] For days and hours. Without it, they are in the browser's.
 */

/**
 * @param {Reply} reply
 * @param {Options} [options]
 * @returns {HTMLElement | undefined} Nothing for an event, which is not for people.
 */
export function renderReply(reply, options = {}) {
  if (reply.type === "event") return undefined;
  return el("div", { className: "tl-reply" }, headerMedia(reply), ...parts(reply, withReplyMessage(reply, options)));
}

/**
 * @param {Reply} reply
 * @returns {HTMLElement | undefined} A header's picture, video or document.
 */
function headerMedia({ header = {} }) {
  const { image, video, document: file } = header;
  const [type, url] = Object.entries({ image, video, file }).find(([, address]) => address) ?? [];
  return type ? attachment({ type, url }) : undefined;
}

/**
 * @param {Reply} reply
 * @param {Options} options
 * @returns {Options} A choice is then shown within the picker's reply message, as the visitor's answer.
 */
function withReplyMessage({ reply_message: message }, options) {
  if (!message) return options;
  const answer = (/** @type {Choice} */ { title, payload }) => ({ payload: payload || title, title: [message.title, title, message.text].filter(Boolean).join("\n") });
  return { ...options, onChoice: (choice) => options.onChoice?.(answer(choice)) };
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
      return [attachment({ type: "image", url: reply.image }), bubble(reply), folded(reply.button, sections("tl-rows", choices, options))];
    case "time_picker":
      return timePicker(reply, options);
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
      return reply.attachments ? [...reply.attachments.map(attachment), bubble(reply)] : [attachment(reply), bubble({ text: reply.text })];
    default:
      return [bubble(reply)];
  }
}

/**
 * @param {Reply} reply
 * @param {Options} options
 * @returns {import("./dom.js").Child[]}
 */
function timePicker(reply, options) {
  const { event } = reply;
  const { choices, zone } = wordSlots(reply, options.language);
  const times = [...sections("tl-chips", choices, options), ...(zone ? [el("small", {}, zone)] : [])];
  return [bubble(reply), event && card({ title: event.title, text: event.location, image: event.image }, options), folded(reply.button, times)];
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
 * @param {Pick<Reply, "header" | "title" | "text" | "footer">} words Web addresses in the text become links that show where they go.
 * @returns {HTMLElement | undefined}
 */
function bubble({ header, title, text = "", footer }) {
  if (!title && !text) return undefined;
  const pieces = text.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?')\]])/);
  const linked = pieces.map((piece, i) => (i % 2 ? link(piece, "", piece) : piece));
  const headings = [header?.text, title].map((heading) => heading && el("strong", {}, heading));
  return el("p", { className: "tl-bubble", dir: "auto" }, ...headings, ...linked, footer && el("small", {}, footer));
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
    const words = [picture(choice.image), el("span", {}, choice.label ?? choice.title, choice.description && el("small", {}, choice.description))];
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
 * @param {string | undefined} address
 * @returns {HTMLElement | undefined} A picture that only adorns, and goes if it cannot be loaded.
 */
function picture(address) {
  const source = safe(address);
  const image = source && el("img", { referrerPolicy: "no-referrer", src: source.href, alt: "", onerror: () => image?.remove() });
  return image;
}

/**
 * @param {Card} card
 * @param {Options} options
 * @returns {HTMLElement}
 */
function card({ title, text, image, url, choices }, options) {
  const site = safe(url)?.host;
  const words = [el("strong", {}, link(url, "", title)), text && el("span", {}, text), site && el("small", {}, site)];
  const body = el("p", { dir: "auto" }, ...words);
  return el("div", { className: "tl-card" }, picture(image), body, choices && choiceGroup("tl-buttons", choices, options));
}

/** @type {Record<string, RegExp>} What a `media` reply holds is told from its file name. */
const endings = { image: /\.(png|jpe?g|gif|webp|avif|svg)$/i, video: /\.(mp4|webm|mov|m4v)$/i, audio: /\.(mp3|wav|ogg|m4a|opus)$/i };

/**
 * @param {Attachment} attachment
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
