// Gets the attention of an operator who is looking elsewhere.

const ringEveryMs = 2500;

/** A ring for offers and a chime for messages, each with a notification if the tab is not in use. */
export class Alerts {
  /** @type {AudioContext | undefined} */
  #audio;
  #ringing = 0;
  /** @type {Notification | undefined} */
  #notification;

  /** Asks for what alerts need. Browsers allow that only after a click. @returns {void} */
  prepare() {
    (this.#audio ??= new AudioContext()).resume();
    if (globalThis.Notification?.permission === "default") Notification.requestPermission();
  }

  /** @param {string | undefined} offer What is ringing, or nothing to stop. @returns {void} */
  ring(offer) {
    if (Boolean(offer) === Boolean(this.#ringing)) return;
    clearInterval(this.#ringing);
    this.#ringing = 0;
    this.#notification?.close();
    if (!offer) return;
    const sound = () => this.#play([659, 880, 659, 880]);
    this.#ringing = setInterval(sound, ringEveryMs);
    sound();
    this.#notify(`${offer} for you`);
  }

  /** @returns {void} */
  chime() {
    this.#play([784]);
    this.#notify("New message");
  }

  /** @param {number[]} notes In hertz. @returns {void} */
  #play(notes) {
    const audio = (this.#audio ??= new AudioContext());
    if (audio.state !== "running") return void audio.resume(); // notes would pile up until it runs
    notes.forEach((frequency, i) => {
      const start = audio.currentTime + i * 0.16;
      const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
      volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + 0.4);
    });
  }

  /** @param {string} text It may show on a locked screen, so it says nothing of the caller. @returns {void} */
  #notify(text) {
    if (document.hasFocus() || globalThis.Notification?.permission !== "granted") return;
    try {
      this.#notification = new Notification(text, { body: "Trunkline", tag: "desk", silent: true });
      this.#notification.onclick = () => focus();
    } catch {
      // Browsers on phones notify only from a service worker.
    }
  }
}
