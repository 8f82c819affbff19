// @ts-check

/**
 * @typedef {object} Caption Replaces the last caption of its role that was not final.
 * @property {"caller" | "agent"} role
 * @property {string} text Plain text: show it with textContent.
 * @property {boolean} final
 */

/** @typedef {{phase: "agent" | "queue" | "operator", operator?: string, held?: boolean}} Status Who has the call. It starts with the agent. */

/** @typedef {"new" | "connecting" | "connected" | "reconnecting" | "ended"} State */

/**
 * @typedef {object} Options
 * @property {string} [token] The agent's access token.
 * @property {MediaTrackConstraints | false} [microphone] With false, the call only listens.
 * @property {RTCConfiguration} [connection] Overrides what the gateway suggests.
 * @property {(caption: Caption) => void} [onCaption]
 * @property {(status: Status) => void} [onStatus]
 * @property {(state: State, error?: Error) => void} [onState] Has an error if a failure ended the call.
 */

const connectMs = 25000; // to connect or to reconnect; the gateway waits about as long
const retryMs = 3000; // between ICE restarts
const requestMs = 10000;

/** One call to an agent. */
export class Call {
  /** @type {State} */
  state = "new";
  /** @type {RTCPeerConnection | undefined} The connection, for getStats and the agent's track. */
  peer;

  #url;
  #options;
  #speaker = new Audio();
  #secret = "";
  #negotiating = false;
  #deadline = 0;
  #retry = 0;
  #ended = new AbortController();
  /** @type {RTCDataChannel | undefined} */
  #channel;
  /** @type {MediaStream | undefined} */
  #microphone;
  /** @type {string[]} */
  #keys = [];

  /**
   * @param {string} url The agent's endpoint, such as /v1/agents/bank/rtc.
   * @param {Options} [options]
   */
  constructor(url, options = {}) {
    this.#url = url;
    this.#options = options;
  }

  /**
   * Asks for the microphone and calls. Use it from a click, so that audio may play.
   * @returns {Promise<void>} Settles when the gateway has answered or refused.
   */
  async start() {
    if (this.state !== "new") throw new Error("A Call can be started only once.");
    this.#enter("connecting");
    try {
      this.#microphone = await this.#openMicrophone();
      const suggested = await this.#request();
      this.#ended.signal.throwIfAborted();
      this.#expectConnection();
      await this.#negotiate(this.#connect(suggested, this.#microphone));
    } catch (error) {
      const hungUp = this.#ended.signal.aborted;
      this.#end(/** @type {Error} */ (error));
      if (!hungUp) throw error;
    }
  }

  /** @returns {void} */
  hangUp() {
    this.#end();
  }

  /**
   * @param {boolean} muted
   * @returns {void}
   */
  mute(muted) {
    for (const track of this.#microphone?.getTracks() ?? []) track.enabled = !muted;
  }

  /**
   * @param {string} keys Any of 0-9, *, # and A-D. Keys pressed before the call connects wait for it.
   * @returns {void}
   */
  press(keys) {
    if (!/^[0-9*#A-D]*$/.test(keys)) throw new RangeError("Keys are 0-9, *, # and A-D.");
    this.#keys.push(...keys);
    if (this.#channel?.readyState !== "open") return;
    for (const key of this.#keys.splice(0)) this.#channel.send(JSON.stringify({ type: "key", key }));
  }

  /**
   * Finds a new network path. This happens by itself when the connection drops.
   * @returns {Promise<void>}
   */
  async restart() {
    const peer = this.peer;
    if (!peer || !this.#secret || this.#negotiating) return;
    const { iceServers } = await this.#request();
    peer.setConfiguration({ ...peer.getConfiguration(), iceServers, ...this.#options.connection });
    peer.restartIce();
    await this.#negotiate(peer);
  }

  /** @returns {Promise<MediaStream>} */
  async #openMicrophone() {
    const { microphone = true } = this.#options;
    if (microphone) {
      if (!navigator.mediaDevices) throw new Error("The microphone needs a page on HTTPS or localhost.");
      return navigator.mediaDevices.getUserMedia({ audio: microphone });
    }
    // A listener sends silence, because a call with no packets is taken to have hung up.
    const audio = new AudioContext();
    const [silence, destination] = [new ConstantSourceNode(audio, { offset: 0 }), audio.createMediaStreamDestination()];
    silence.connect(destination);
    silence.start();
    this.#ended.signal.addEventListener("abort", () => audio.close());
    return destination.stream;
  }

  /**
   * @param {RTCConfiguration} suggested
   * @param {MediaStream} microphone
   * @returns {RTCPeerConnection}
   */
  #connect(suggested, microphone) {
    const peer = (this.peer = new RTCPeerConnection({ bundlePolicy: "max-bundle", ...suggested, ...this.#options.connection }));
    peer.addTrack(microphone.getAudioTracks()[0], microphone);
    peer.onconnectionstatechange = () => this.#follow(peer.connectionState);
    peer.ontrack = ({ track }) => {
      this.#speaker.autoplay = true;
      this.#speaker.srcObject = new MediaStream([track]);
    };
    this.#channel = peer.createDataChannel("call");
    this.#channel.onopen = () => this.press("");
    this.#channel.onclose = () => this.#end();
    this.#channel.onmessage = ({ data }) => {
      const { type, ...message } = JSON.parse(data);
      if (type === "caption") this.#options.onCaption?.(message);
      if (type === "status") this.#options.onStatus?.(message);
    };
    addEventListener("pagehide", () => this.#end(), { signal: this.#ended.signal });
    return peer;
  }

  /**
   * The gateway learns our addresses from our checks, so the offer does not wait for candidates.
   * @param {RTCPeerConnection} peer
   * @returns {Promise<void>}
   */
  async #negotiate(peer) {
    this.#negotiating = true;
    try {
      await peer.setLocalDescription();
      const answer = await this.#request({ type: "offer", sdp: peer.localDescription?.sdp, call: this.#secret });
      this.#secret = answer.call;
      await peer.setRemoteDescription({ type: "answer", sdp: answer.sdp });
    } finally {
      this.#negotiating = false;
    }
  }

  /**
   * @param {object} [body] Posted if given.
   * @returns {Promise<any>}
   */
  async #request(body) {
    const headers = new Headers(body && { "Content-Type": "application/json" });
    if (this.#options.token) headers.set("Authorization", `Bearer ${this.#options.token}`);
    const signal = AbortSignal.timeout(requestMs);
    const response = await fetch(this.#url, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal });
    if (response.ok) return response.json();
    const refusal = await response.json().catch(() => ({}));
    throw new Error(refusal.error ?? `The gateway answered with status ${response.status}.`);
  }

  /**
   * @param {RTCPeerConnectionState} connection
   * @returns {void}
   */
  #follow(connection) {
    if (connection === "connected") {
      this.#stopTimers();
      this.#enter("connected");
    } else if (this.state === "connected" && (connection === "disconnected" || connection === "failed")) {
      // A restart fails while the network is down; the next one or the deadline follows.
      const restart = () => this.restart().catch(() => {});
      this.#expectConnection();
      this.#retry = setInterval(restart, retryMs);
      restart();
      this.#enter("reconnecting");
    }
  }

  /** @returns {void} */
  #expectConnection() {
    this.#deadline = setTimeout(() => this.#end(new Error("The gateway's media port cannot be reached.")), connectMs);
  }

  /** @returns {void} */
  #stopTimers() {
    clearTimeout(this.#deadline);
    clearInterval(this.#retry);
  }

  /**
   * @param {Error} [error]
   * @returns {void}
   */
  #end(error) {
    this.#ended.abort();
    this.#stopTimers();
    this.peer?.close();
    this.#microphone?.getTracks().forEach((track) => track.stop());
    this.#speaker.srcObject = null;
    this.#enter("ended", error);
  }

  /**
   * @param {State} state
   * @param {Error} [error]
   * @returns {void}
   */
  #enter(state, error) {
    if (this.state === state || this.state === "ended") return;
    this.state = state;
    this.#options.onState?.(state, error);
  }
}
