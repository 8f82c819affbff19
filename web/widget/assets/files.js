// Sends a chat's files and shows them. Each request carries the chat's key in a header, so that no link to a file opens it.

import { el, icon } from "./dom.js";

/** @typedef {{id: string, name: string, type: string, size: number}} Attachment */

const maxSize = 10 << 20;
const attempts = 6;
const pictures = ["image/jpeg", "image/png", "image/gif", "image/webp", "image/avif", "image/bmp"];
const previewPixels = 560; // of the longer side, which is twice what is shown

/** @type {Record<number, string>} The label that explains each status of a refusal. */
const refusals = { 413: "file_too_large", 422: "file_type", 429: "too_many_files" };

/** The files of one chat. */
export class Files {
  /** The chat's key, once it has opened. */
  resume = "";

  #endpoint;
  #words;

  /**
   * @param {string} endpoint
   * @param {import("./words.js").Words} words
   */
  constructor(endpoint, words) {
    this.#endpoint = endpoint;
    this.#words = words;
  }

  /**
   * Tries again while the gateway cannot be reached. The id keeps the file from arriving twice.
   * @param {File} file
   * @param {string} id
   * @returns {Promise<string | undefined>} Nothing if it was sent; otherwise why not, which may be empty.
   */
  async send(file, id) {
    if (file.size > maxSize) return this.#words.file_too_large;
    const address = `${this.#endpoint}?${new URLSearchParams({ name: file.name, id })}`;
    for (let attempt = 0; attempt < attempts; attempt++) {
      if (attempt > 0) await new Promise((waited) => setTimeout(waited, 500 * 2 ** attempt));
      const response = await this.#fetch(address, { method: "POST", body: file }).catch(() => undefined);
      if (response?.ok) return undefined;
      if (response && response.status < 500) return this.#words[refusals[response.status]] ?? "";
    }
    return "";
  }

  /**
   * @param {Attachment} attachment
   * @returns {HTMLElement} A button that saves the file. That of a picture shows it.
   */
  render({ id, name, type, size }) {
    const kilobytes = Math.ceil(size / 1024);
    const length = el("small", { dir: "ltr" }, kilobytes < 1024 ? `${kilobytes} kB` : `${(kilobytes / 1024).toFixed(1)} MB`);
    const problem = el("small", { role: "alert" });
    const button = el("button", { type: "button", className: "file" }, icon("file"), el("span", {}, el("bdi", {}, name), length, problem));
    button.onclick = () => this.#load(id).then(
      (content) => (save(content, name), problem.replaceChildren()),
      () => problem.replaceChildren(this.#words.retry),
    );
    // A picture that cannot be drawn can still be saved.
    if (pictures.includes(type)) this.#load(id).then(preview).then((canvas) => (button.prepend(canvas), canvas.dispatchEvent(new Event("load"))), () => {});
    return button;
  }

  /**
   * @param {string} id
   * @returns {Promise<Blob>}
   */
  async #load(id) {
    const response = await this.#fetch(`${this.#endpoint}/${id}`, {});
    if (!response.ok) throw new Error(`The gateway answered with status ${response.status}.`);
    return response.blob();
  }

  /**
   * @param {string} address
   * @param {RequestInit} options
   * @returns {Promise<Response>}
   */
  #fetch(address, options) {
    return fetch(address, { ...options, headers: { "Trunkline-Resume": this.resume } });
  }
}

/**
 * A canvas needs nothing from the site's content security policy, as an img would.
 * @param {Blob} content
 * @returns {Promise<HTMLCanvasElement>}
 */
async function preview(content) {
  const picture = await createImageBitmap(content);
  const scale = Math.min(1, previewPixels / Math.max(picture.width, picture.height));
  const canvas = el("canvas", { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale), ariaHidden: "true" });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas;
}

/**
 * The address has the site's origin, so it gets a type that no browser shows.
 * @param {Blob} content
 * @param {string} name
 * @returns {void}
 */
function save(content, name) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
