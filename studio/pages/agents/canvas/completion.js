// Offers variables in whichever field of a definition is being typed in.
// The fields know nothing of this: the place that is being typed at is the one in which the tree has just changed.

import { api, html, useEffect, useId, useLayoutEffect, useRef, useState } from "../../ui.js";
import { useWhole } from "../form/tree.js";
import { offersFor, pathOfChange } from "./offers.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextField */
/** @typedef {{field: TextField, readable: import("./offers.js").Readable}} Typing */

/** @returns {View} */
export function Completion() {
  const { tree, aids } = useWhole();
  const [typing, setTyping] = useState(/** @type {Typing | undefined} */ (undefined));
  const seen = useRef({ tree, typedIn: /** @type {TextField | undefined} */ (undefined), asked: /** @type {Promise<Typing> | undefined} */ (undefined) });

  useEffect(() => {
    const note = (/** @type {Event} */ { target }) => {
      const isText = target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
      seen.current.typedIn = isText && target.closest(".workbench fieldset") ? target : undefined;
    };
    const leave = () => {
      seen.current.asked = seen.current.typedIn = undefined;
      setTyping(undefined);
    };
    addEventListener("input", note, true);
    addEventListener("focusout", leave);
    return () => {
      removeEventListener("input", note, true);
      removeEventListener("focusout", leave);
    };
  }, []);

  useLayoutEffect(() => {
    const { tree: before, typedIn: field } = seen.current;
    seen.current.tree = tree;
    const path = field && pathOfChange(aids.shapes[tree.kind], before, tree);
    if (!path) return;
    seen.current.typedIn = undefined;
    // The gateway is asked once for each visit to a field, and only about one that may be a template or a condition.
    if (!field.value.includes("${") && !/\.(if|when|valid|among|set\.[^.]*)$/.test(path)) return setTyping(undefined);
    const asked = (seen.current.asked ??= api.post("/editor/variables", { tree, path }).catch(() => ({})).then((readable) => ({ field, readable })));
    asked.then((answer) => asked === seen.current.asked && setTyping({ ...answer }));
  }, [tree]);

  const found = typing && offersFor(typing.readable, typing.field.value, typing.field.selectionStart ?? 0);
  return found && html`<${Offers} key=${found.typed} field=${typing.field} found=${found} onClose=${() => setTyping(undefined)} />`;
}

/** @param {{field: TextField, found: import("./offers.js").Found, onClose: () => void}} props @returns {View} */
function Offers({ field, found: { offers, from, to }, onClose }) {
  const id = useId();
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const [active, setActive] = useState(0);
  const take = (/** @type {import("./offers.js").Offer} */ { text }) => {
    field.setRangeText(text, from, to, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
    onClose();
  };

  useLayoutEffect(() => {
    const popup = /** @type {HTMLElement} */ (list.current);
    const place = () => {
      const { left, top, bottom } = field.getBoundingClientRect();
      const fits = bottom + popup.offsetHeight + 8 < innerHeight;
      popup.style.top = `${fits ? bottom + 4 : Math.max(8, top - popup.offsetHeight - 4)}px`;
      popup.style.left = `${Math.max(8, Math.min(left, innerWidth - popup.offsetWidth - 8))}px`;
    };
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowDown: () => setActive((active + 1) % offers.length),
      ArrowUp: () => setActive((active + offers.length - 1) % offers.length),
      Enter: () => take(offers[active]),
      Tab: () => take(offers[active]),
      Escape: onClose,
    };
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) onClose();
      if (!keys[event.key] || event.isComposing) return;
      event.preventDefault();
      keys[event.key]();
    };
    const listening = new AbortController();
    const { signal } = listening;
    /** @type {HTMLElement} */ (field).addEventListener("keydown", press, { signal });
    field.addEventListener("pointerdown", onClose, { signal });
    addEventListener("scroll", place, { signal, capture: true });
    if (!popup.matches(":popover-open")) popup.showPopover();
    place();
    popup.children[active]?.scrollIntoView({ block: "nearest" });
    field.setAttribute("aria-controls", id);
    field.setAttribute("aria-activedescendant", `${id}-${active}`);
    return () => {
      listening.abort();
      field.removeAttribute("aria-controls");
      field.removeAttribute("aria-activedescendant");
    };
  });

  return html`<div class="offers" id=${id} ref=${list} popover="manual" role="listbox" aria-label="Variables" onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()}>
    ${offers.map((offer, i) => html`<div id="${id}-${i}" role="option" aria-selected=${i === active} onClick=${() => take(offer)}>
      <code>${offer.name}</code><span>${offer.about}</span>
      ${i === active && offer.formats && html`<small>${offer.formats.map((format) => `.${format}`).join(" ")}</small>`}
    </div>`)}
  </div>`;
}
