// The files of a chat: how one is shown, and the button that sends them.

import { api, Button, html, Icon, useRef, useState } from "../ui.js";
import { pathOf } from "./types.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {{id: string, name: string, type: string, size: number}} File */

const maxSize = 10 << 20;
const attempts = 3;
const pictures = ["image/jpeg", "image/png", "image/gif", "image/webp", "image/avif", "image/bmp"];

/** @param {{of: File, path: string}} props path is that of the conversation in the API. @returns {View} */
export function Attachment({ of: { id, name, type, size }, path }) {
  const [drawable, setDrawable] = useState(pictures.includes(type));
  const address = `/v1${path}/attachments/${id}`;
  return html`<a class="attachment" href=${address} download=${name}>
    ${drawable && html`<img src=${address} alt="" loading="lazy" onError=${() => setDrawable(false)} />`}
    <${Icon} name="file" /><bdi>${name}</bdi><span class="muted">${Math.ceil(size / 1024).toLocaleString()} kB</span>
  </a>`;
}

/**
 * Tries again if the answer is lost. The id keeps the file from arriving twice.
 * @param {string} conversation
 * @param {globalThis.File} file
 * @returns {Promise<void>}
 */
async function upload(conversation, file) {
  if (file.size > maxSize) throw new Error("The file is too large: the limit is 10 MB.");
  const query = new URLSearchParams({ name: file.name, id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36) });
  for (let attempt = 1; ; attempt++) {
    try {
      return await api.post(`${pathOf(conversation)}/attachments?${query}`, file);
    } catch (error) {
      const { status } = /** @type {{status?: number}} */ (error);
      if (attempt === attempts || !(status === 0 || Number(status) >= 500)) throw error;
      await new Promise((waited) => setTimeout(waited, 1000 * attempt));
    }
  }
}

/** @param {{id: string, onProblem: (problem: string) => void}} props id is the chat's. @returns {View} */
export function AttachButton({ id, onProblem }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [busy, setBusy] = useState(false);
  const send = async (/** @type {any} */ { target }) => {
    const files = [...target.files];
    const problems = [];
    target.value = "";
    setBusy(true);
    for (const file of files) problems.push(await upload(id, file).catch((error) => `${file.name}: ${error.message}`));
    setBusy(false);
    onProblem(problems.filter(Boolean).join(" "));
  };
  return html`<${Button} icon="clip" label="Attach a file" disabled=${busy} onClick=${() => picker.current?.click()} />
    <input type="file" multiple hidden ref=${picker} onChange=${send} />`;
}
