// What the desk's API sends, and its names in words.

/**
 * @typedef {object} Item A conversation in a list.
 * @property {string} id
 * @property {string} agent
 * @property {string} channel
 * @property {boolean} call
 * @property {boolean} [callback]
 * @property {string} [caller]
 * @property {string} [language]
 * @property {string} phase
 * @property {string} [queue]
 * @property {string} [reason]
 * @property {string} [operator]
 * @property {string} since
 * @property {string} [expires]
 */

/** @typedef {{number: number, at: string, from: string, name?: string, text: string, fault?: boolean, attachment?: import("./attachments.js").File}} Line */
/** @typedef {{tool: string, inputs: unknown, result?: string, refusal?: string, ran?: boolean}} PlanStep */

/**
 * @typedef {object} Detail The inside of a conversation.
 * @property {string} id
 * @property {string} phase
 * @property {Record<string, string> | null} context
 * @property {{text: string, by_ai: boolean}} [summary]
 * @property {PlanStep[]} [plan]
 * @property {Line[]} lines
 * @property {boolean} connected
 * @property {boolean} [held]
 * @property {boolean} [transcribed]
 * @property {{id: string, name: string, joined: boolean}} [supervisor]
 * @property {string} [typing]
 */

/** @typedef {{id: string, name: string, skills?: string[], capacity: number, language?: string, phone?: string, auto_accept?: boolean, from_file?: boolean}} Operator */
/** @typedef {Operator & {presence: string, calls: number, chats: number, idle_since?: string}} OperatorFigures */
/** @typedef {{id: string, name: string, open: boolean, waiting: number, active: number, oldest?: string, staffed: number, free: number}} QueueFigures */
/** @typedef {{queues: QueueFigures[], operators: OperatorFigures[]}} Figures */
/** @typedef {{operator: Operator, presence: string, offers: Item[], conversations: Item[]}} DeskView */

/** @type {Record<string, string>} */
export const channels = {
  voice: "Calls", sip: "Phone call", twilio: "Phone call", audiohook: "Phone call", rtc: "Web call", web: "Web chat", sms: "SMS", whatsapp: "WhatsApp",
  messenger: "Messenger", rcs: "RCS", apple: "Apple Messages", email: "Email", letter: "Letter",
};

/** @param {Item} item @returns {string} */
export const kindOf = (item) => (item.callback ? "Callback" : (channels[item.channel] ?? item.channel));

/** @param {Item} item @returns {string} Callers whom no channel vouched for are told apart by the end of the conversation's id. */
export const callerOf = (item) => item.caller || `${item.call ? "Caller" : "Visitor"} ${item.id.slice(-4).toUpperCase()}`;

/** @param {Item} item @returns {string} */
export const iconOf = (item) => (item.call ? "phone" : isCorrespondence(item.channel) ? "mail" : "chat");

/** @param {string} code Such as max_answers. @returns {string} Such as "Max answers". */
export const inWords = (code) => code.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** @param {string} id @returns {string} The path of a conversation in the API. */
export const pathOf = (id) => `/desk/conversations/${encodeURIComponent(id)}`;

/** Whether answers on a channel are long, and nobody waits for them. @param {string} channel @returns {boolean} */
export const isCorrespondence = (channel) => channel === "email" || channel === "letter";
