import { Call } from "/v1/call.js";
import { openSocket, useEffect, useRef, useState } from "../ui.js";

/** @typedef {{said?: string, reply?: any, explanation?: any, note?: string, error?: string, open?: string}} Line open is the role of a caption that may still change. */
/** @typedef {{lines: Line[], state: "connecting" | "open" | "ended", name?: string}} Talk */

/** @param {Line[]} lines @param {any} reply @returns {Line[]} */
function withReply(lines, reply) {
  const last = lines.at(-1)?.reply;
  return reply.continues && last ? lines.with(-1, { reply: { ...last, text: last.text + reply.text } }) : [...lines, { reply }];
}

/** @param {Line[]} lines @param {import("/v1/call.js").Caption} caption @returns {Line[]} */
function withCaption(lines, { role, text, final }) {
  const line = { ...(role === "caller" ? { said: text } : { reply: { type: "text", text } }), open: final ? undefined : role };
  const at = lines.findLastIndex(({ open }) => open === role);
  return at < 0 ? [...lines, line] : lines.with(at, line);
}

/**
 * Holds a conversation with a draft, and starts another whenever opening is another object.
 * @param {string} path Of the WebSocket, after /v1.
 * @param {{channel: string}} opening Its first frame.
 * @param {() => Promise<unknown>} [before] Runs first, and before each message of a chat.
 * @returns {Talk & {send: (message: any, shown: string) => void, hangUp: () => void}}
 */
export function useRehearsal(path, opening, before) {
  const [talk, setTalk] = useState(/** @type {Talk} */ ({ lines: [], state: "connecting" }));
  const line = useRef(/** @type {{socket?: WebSocket, call?: Call}} */ ({}));
  useEffect(() => {
    /** @type {typeof line.current} */
    const own = (line.current = {});
    const update = (/** @type {(old: Talk) => Partial<Talk>} */ change) => line.current === own && setTalk((old) => ({ ...old, ...change(old) }));
    const end = (/** @type {Line} */ last) => update(({ lines, state }) => (state === "ended" ? {} : { lines: [...lines, last], state: "ended" }));
    const dial = (/** @type {string} */ url) => {
      own.call = new Call(url, {
        onCaption: (caption) => update(({ lines }) => ({ lines: withCaption(lines, caption) })),
        onState: (state, error) => state === "ended" && end(error ? { error: error.message } : { note: "The call has ended." }),
      });
      own.call.start().catch(() => {}); // onState has the error
    };
    const receive = (/** @type {any} */ { type, text, call, reply, explanation }) => {
      if (type === "ready") update(() => ({ state: "open", name: text }));
      if (call) dial(call);
      if (type === "reply") update(({ lines }) => ({ lines: withReply(lines, reply) }));
      if (type === "turn") update(({ lines }) => ({ lines: [...lines, { explanation }] }));
      if (type === "changed") update(({ lines }) => ({ lines: [...lines, { note: "The draft has changed, and the new one answers from here." }] }));
      if (type === "unanswered") update(({ lines }) => ({ lines: [...lines, { error: text }] }));
      if (type === "end") end({ note: `The conversation has ended: ${text}.` });
      if (type === "error") end({ error: text });
    };
    const connect = () => {
      if (line.current !== own) return;
      const socket = openSocket(path);
      own.socket = socket;
      socket.onopen = () => socket.send(JSON.stringify(opening));
      socket.onmessage = ({ data }) => receive(JSON.parse(data));
      socket.onclose = () => end({ error: "The connection was closed." });
    };
    update(() => ({ lines: [], state: "connecting" }));
    Promise.resolve(before?.()).then(connect, (error) => end({ error: error.message }));
    return () => {
      line.current = {};
      own.call?.hangUp();
      own.socket?.close();
    };
  }, [opening]);
  return {
    ...talk,
    hangUp: () => line.current.call?.hangUp(),
    send(message, shown) {
      const { call, socket } = line.current;
      if (call) return call.press(message.text);
      if (socket?.readyState !== WebSocket.OPEN) return;
      const add = (/** @type {Line} */ last) => line.current.socket === socket && setTalk((old) => ({ ...old, lines: [...old.lines, last] }));
      add({ said: shown });
      Promise.resolve(before?.()).then(() => socket.send(JSON.stringify(message)), (error) => add({ error: error.message }));
    },
  };
}
