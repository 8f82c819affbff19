// Builds elements without ever parsing HTML, so text stays text and a host's Trusted Types policy has nothing to refuse.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children Those that are empty are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * Makes a style sheet to adopt. Unlike a style element, it needs nothing from a content security policy.
 * @param {TemplateStringsArray} rules
 * @returns {CSSStyleSheet}
 */
export function css(rules) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.raw.join(""));
  return sheet;
}

const drawings = {
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 9h8M8 12.5h5",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9l6 6 6-6",
  send: "M12 19V5M6 11l6-6 6 6",
  phone: "M5 4h4l1.5 4.5-2.2 1.7a12 12 0 0 0 5.5 5.5l1.7-2.2L20 15v4a1.5 1.5 0 0 1-1.6 1.5A16 16 0 0 1 3.5 5.6 1.5 1.5 0 0 1 5 4z",
  mute: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4M4 4l16 16",
  keypad: "M6 4h1v1h-1zM11.5 4h1v1h-1zM17 4h1v1h-1zM6 9h1v1h-1zM11.5 9h1v1h-1zM17 9h1v1h-1zM6 14h1v1h-1zM11.5 14h1v1h-1zM17 14h1v1h-1zM11.5 19h1v1h-1z",
  thumb: "M7 11v9H4v-9zM7 11l4-7a2.5 2.5 0 0 1 2.5 3l-.5 2.5h5a2 2 0 0 1 2 2.4l-1.3 6.5a2 2 0 0 1-2 1.6H7",
  clip: "M20 11.5l-8 8a5 5 0 0 1-7-7l8.5-8.5a3.4 3.4 0 0 1 4.8 4.8l-8.5 8.5a1.7 1.7 0 0 1-2.4-2.4L15 7.3",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
};

/**
 * @param {keyof typeof drawings} name
 * @returns {SVGElement}
 */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.classList.add("tl-icon");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", drawings[name]);
  return svg;
}

/**
 * @param {keyof typeof drawings} name
 * @param {string} label What a screen reader says and a pointer's tip shows.
 * @param {() => void} [onclick]
 * @returns {HTMLButtonElement}
 */
export function iconButton(name, label, onclick) {
  return el("button", { type: "button", className: "icon-button", ariaLabel: label, title: label, onclick }, icon(name));
}

const doubleTapMs = 500;

/**
 * Drops the second half of a double tap: on the same button, or on one that has taken its place under the pointer.
 * @param {HTMLElement} parent
 * @param {string} selector The buttons that must not act twice.
 * @returns {void}
 */
export function ignoreDoubleTaps(parent, selector) {
  /** @type {{button?: Element, at: number}} */
  let last = { at: 0 };
  parent.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest(selector);
    if (!button) return;
    const second = event.timeStamp - last.at < doubleTapMs && (button === last.button || event.detail > 1);
    last = { button, at: event.timeStamp };
    if (!second) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}

/**
 * Keeps Tab among an element's controls.
 * @param {HTMLElement} parent
 * @param {KeyboardEvent} event
 * @returns {void}
 */
export function wrapTab(parent, event) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex='0']"));
  const stops = [...all].filter((stop) => stop.checkVisibility() && !stop.matches(":disabled"));
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1)) return;
  event.preventDefault();
  stops[0].focus();
}
