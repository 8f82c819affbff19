import { api, openSocket } from "../ui.js";

/** @typedef {import("./types.js").Detail} Detail */
/** @typedef {{view?: import("./types.js").DeskView, detail?: Detail}} DeskEvent */

const silenceMs = 15000; // the gateway sends something every five seconds
const retryMs = 1000;
const refused = 4000; // plus an HTTP status, as a close code

/** Brings up the sign-in form if the session has ended. @returns {Promise<unknown>} */
const checkSession = () => api.get("/session").catch((error) => error.status === 401 && dispatchEvent(new Event("signedout")));

/**
 * Keeps a WebSocket of the desk's events open.
 * @param {string} path After /v1.
 * @param {(event: DeskEvent) => void} onEvent
 * @param {(status: number) => boolean} onBreak Gets the status of a refusal, or 0, and says whether to try again.
 * @returns {() => void} Closes it.
 */
export function stream(path, onEvent, onBreak) {
  /** @type {WebSocket} */
  let socket;
  let timer = 0;
  const close = () => {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
  const broken = (status = 0) => {
    close();
    // A browser hides why a socket could not be opened.
    if (status === 0 || status === 401) checkSession();
    if (onBreak(status)) timer = setTimeout(open, retryMs * (1 + Math.random()));
  };
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(broken, silenceMs);
  };
  const open = () => {
    socket = openSocket(path);
    socket.onclose = ({ code }) => broken(Math.max(0, code - refused));
    socket.onmessage = ({ data }) => {
      expectMore();
      onEvent(JSON.parse(data));
    };
    expectMore();
  };
  open();
  return close;
}

/**
 * @param {Detail | undefined} old
 * @param {Detail} next
 * @returns {Detail} next, with the lines of both.
 */
export function merge(old, next) {
  const lines = new Map([...(old?.lines ?? []), ...(next.lines ?? [])].map((line) => [line.number, line]));
  return { ...next, lines: [...lines.values()].sort((a, b) => a.number - b.number) };
}
