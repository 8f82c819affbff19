// Draws a form, one page at a time.

import { el } from "./dom.js";

/** @typedef {{name: string, label: string, type?: string, required?: boolean, options?: string[]}} Field */
/** @typedef {{title?: string, text?: string, fields?: Field[]}} Page */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const inputTypes = ["number", "email", "tel", "url", "date", "time", "password", "checkbox"];

/**
 * @param {Field} field
 * @returns {Control}
 */
function input({ name, type = "", required = false, options }) {
  if (options?.length) return el("select", { name, required }, new Option(), ...options.map((option) => new Option(option, option)));
  if (type === "textarea") return el("textarea", { name, required, rows: 3, maxLength: 1000 });
  if (type === "checkbox") return el("input", { name, required, type, value: "yes" });
  const known = type === "phone" ? "tel" : type;
  return el("input", { name, required, type: inputTypes.includes(known) ? known : "text", step: type === "number" ? "any" : "", maxLength: 1000 });
}

/**
 * @param {Page} page
 * @param {number} index
 * @param {Page[]} all
 * @returns {{element: HTMLElement, controls: Control[]}}
 */
function page({ title, text, fields = [] }, index, all) {
  const controls = fields.map(input);
  const labels = fields.map((field, i) => el("label", {}, el("span", {}, field.label), controls[i]));
  const place = all.length > 1 && el("small", { dir: "ltr" }, `${index + 1} / ${all.length}`);
  const legend = (title || place) && el("legend", {}, el("strong", {}, title), place);
  return { element: el("fieldset", {}, legend, text && el("p", {}, text), ...labels), controls };
}

/**
 * @param {import("./replies.js").Reply} reply
 * @param {import("./replies.js").Options} options
 * @returns {HTMLElement}
 */
export function form({ name = "", fields, pages = [{ fields }], button }, { onForm, words }) {
  const drawn = pages.map(page);
  const back = el("button", { type: "button", className: "tl-choice", onclick: () => turnTo(current - 1) }, words?.previous_page ?? "Back");
  const forward = el("button", { className: "tl-submit" });
  // The browser would check the hidden pages too, so each is checked here as it is left.
  const element = el("form", { className: "tl-form", noValidate: true }, ...drawn.map((p) => p.element), el("div", { className: "tl-steps" }, back, forward));
  let current = 0;
  const isLast = () => current === drawn.length - 1;
  const show = () => {
    drawn.forEach((p, i) => (p.element.hidden = i !== current));
    back.hidden = current === 0;
    forward.textContent = isLast() ? button || (words?.send ?? "Send") : (words?.next_page ?? "Next");
  };
  const turnTo = (/** @type {number} */ index) => {
    current = index;
    show();
    element.scrollIntoView({ block: "nearest" });
    (drawn[current].controls[0] ?? forward).focus();
  };
  element.onsubmit = (event) => {
    event.preventDefault();
    if (!drawn[current].controls.every((control) => control.reportValidity())) return;
    if (!isLast()) return turnTo(current + 1);
    const filled = [...new FormData(element)].filter(([, value]) => value).map(([key, value]) => [key, String(value)]);
    onForm?.(name, Object.fromEntries(filled));
  };
  show();
  return element;
}
