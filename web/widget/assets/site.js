// What the site's script tag says, and what the gateway says of its agent.

/** @typedef {{name?: string, avatar?: string, welcome?: import("./replies.js").Reply[], now?: number}} Introduction */

const introductionMs = 5000;
const marginMs = 2000; // for a request to reach the gateway

/** The agent that a page embeds, and what the page tells it of the visitor. */
export class Site {
  /** @type {Introduction} Empty if the gateway did not give it. */
  agent = {};
  endpoint;
  language;

  #settings;
  #clockOffset = 0;

  /** @param {DOMStringMap} settings The data attributes of the script tag. They are read at each use, so a page can renew its signature. */
  constructor(settings) {
    this.#settings = settings;
    this.endpoint = new URL(`../../agents/${encodeURIComponent(settings.agent ?? "")}`, import.meta.url).href;
    this.language = settings.language || document.documentElement.lang || navigator.language;
  }

  /**
   * A failure is left for the chat to report.
   * @returns {Promise<void>}
   */
  async introduce() {
    const address = `${this.endpoint}/introduction?${new URLSearchParams({ language: this.language })}`;
    this.agent = await fetch(address, { signal: AbortSignal.timeout(introductionMs) }).then((response) => response.json()).catch(() => ({}));
    if (this.agent.now) this.#clockOffset = this.agent.now - Date.now();
  }

  /**
   * A signature that has expired by the gateway's clock is left out, and the visitor goes on as a stranger.
   * @returns {URLSearchParams} The query that starts a chat or a call.
   */
  opening() {
    const { context, expires, signature } = this.#settings;
    const query = new URLSearchParams({ language: this.language, ...(context && { context }) });
    if (!signature) return query;
    if (Number(expires) * 1000 <= Date.now() + this.#clockOffset + marginMs) {
      console.warn("Trunkline: the signature has expired, so the context is not trusted. Renew data-expires and data-signature.");
      return query;
    }
    query.set("expires", expires ?? "");
    query.set("signature", signature);
    return query;
  }
}
