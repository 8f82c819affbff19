import { render } from "../vendor/preact.js";
import { Form } from "./form.js";
import { html, useLayoutEffect, useRef } from "./html.js";
import { Button } from "./layout.js";
import { useGuard } from "./leaving.js";

/** @typedef {import("../ui.js").View} View */

/**
 * A modal dialog, which is open for as long as it is rendered. With unsaved, it asks before Escape or another address closes it.
 * @param {{title: string, onClose: () => void, wide?: boolean, unsaved?: boolean, children?: View}} props
 * @returns {View}
 */
export function Dialog({ title, onClose, wide, unsaved, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => element.current?.showModal(), []);
  useUnsaved(unsaved);
  const close = async () => {
    if (unsaved) element.current?.showModal(); // a page cannot always keep Escape from closing it
    if (!unsaved || (await mayDiscard())) onClose();
  };
  return html`<dialog ref=${element} class=${wide ? "broad" : ""} aria-label=${title} onClose=${close}>
    <h2>${title}</h2>
    <div class="stack">${children}</div>
    <${Button} kind="quiet" icon="close" label="Close" onClick=${close} />
  </dialog>`;
}

const mayDiscard = () => confirm("Discard what you have typed?", "It has not been saved.", "Discard");

/** Asks before a page is left while it has unsaved work. @param {boolean} [unsaved] @returns {void} */
export const useUnsaved = (unsaved) => useGuard(unsaved && mayDiscard);

/**
 * A dialog around a form from useForm, with its buttons. extra goes at their left.
 * @param {{title: string, form: import("./form.js").FormState<any>, submit?: string, cancel?: string, onClose: () => void, wide?: boolean, extra?: View, children?: View}} props
 * @returns {View}
 */
export const FormDialog = ({ form, submit = "Save", cancel = "Cancel", extra, children, ...dialog }) => html`<${Dialog} unsaved=${form.changed} ...${dialog}>
  <${Form} form=${form}>
    ${children}
    <footer class="row">
      ${extra}<span class="grow" />
      <${Button} onClick=${dialog.onClose}>${cancel}<//>
      <${Button} kind="primary" type="submit" disabled=${form.busy}>${submit}<//>
    </footer>
  <//>
<//>`;

/**
 * Asks before something that cannot be undone.
 * @param {string} title @param {string} text @param {string} verb
 * @returns {Promise<boolean>}
 */
export function confirm(title, text, verb = "Delete") {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ yes) => () => {
      render(null, holder);
      holder.remove();
      resolve(yes);
    };
    render(html`<${Dialog} title=${title} onClose=${answer(false)}>
      <p>${text}</p>
      <footer class="row end"><${Button} onClick=${answer(false)}>Cancel<//><${Button} kind="danger" onClick=${answer(true)}>${verb}<//></footer>
    <//>`, holder);
  });
}

/** Shows a message for a few seconds, in place of the one before. @param {string} text @param {"good" | "bad"} tone @returns {void} */
export function toast(text, tone = "good") {
  document.querySelector(".toast")?.remove();
  const element = Object.assign(document.createElement("div"), { className: `toast ${tone}`, textContent: text, popover: "manual", role: "status" });
  document.body.appendChild(element).showPopover();
  setTimeout(() => element.remove(), tone === "bad" ? 9000 : 3000);
}

/**
 * Waits for a request, and says in a toast how it went.
 * @param {Promise<unknown>} work @param {string} [done]
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function attempt(work, done) {
  try {
    await work;
    if (done) toast(done);
    return true;
  } catch (error) {
    toast(/** @type {Error} */ (error).message, "bad");
    return false;
  }
}

/** Text to be pasted elsewhere. @param {{text: string}} props @returns {View} */
export const Copyable = ({ text }) => html`<div class="copyable">
  <code>${text}</code>
  ${navigator.clipboard && html`<${Button} kind="quiet" small icon="copy" label="Copy" onClick=${() => attempt(navigator.clipboard.writeText(text), "Copied")} />`}
</div>`;
