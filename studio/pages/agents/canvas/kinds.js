// How each kind of step is named, begun and summed up on the diagram.

/**
 * @typedef {object} Kind
 * @property {string} title
 * @property {string} icon
 * @property {string} [about] It can be added, and the menu says this of it.
 * @property {any} [blank] The value that it starts with.
 * @property {(value: any) => string} [name] What follows the title.
 * @property {(value: any, intent: any) => string} [detail] The text under the title.
 */

/** @param {any[] | undefined} response @returns {string} */
function wordsOf(response) {
  const [first, ...others] = response ?? [];
  const words = first?.text || first?.type?.replaceAll("_", " ") || "";
  return others.length ? `${words} (+${others.length})` : words;
}

/** @param {any} exit @returns {string} */
function whereTo(exit) {
  const named = /** @type {Record<string, string>} */ ({ end: "End the conversation", handover: "Hand over to a person" })[exit?.to];
  const where = exit?.transfer ? `Transfer to ${exit.transfer}` : exit?.agent ? `Go to the agent ${exit.agent}` : (named ?? "");
  return exit?.when ? `${where}, if ${exit.when}` : where;
}

/** @param {any} intent @param {string} name @returns {any} */
export const slotOf = (intent, name) => intent.slots?.find((/** @type {[string, any]} */ [key]) => key === name)?.[1];

/** @type {Record<string, Kind>} */
export const kinds = {
  say: { title: "Say", icon: "chat", about: "Tell the caller something.", blank: [{}], detail: wordsOf },
  ask: { title: "Ask for", icon: "question", about: "Collect a value in a slot.", blank: "", name: String, detail: (name, intent) => wordsOf(slotOf(intent, name)?.prompt) },
  confirm: { title: "Confirm", icon: "check", about: "Go on only after a yes.", blank: [{}], detail: wordsOf },
  do: { title: "Do", icon: "bolt", about: "Send an action's request.", blank: "", name: String },
  text: { title: "Text", icon: "mail", about: "Send a message to the caller's phone.", blank: [{}], detail: wordsOf },
  if: { title: "If", icon: "route", about: "Take one of two ways.", blank: "", detail: String },
  set: { title: "Set", icon: "edit", about: "Work out a variable.", blank: [["", ""]], detail: (entries) => entries.map((/** @type {string[]} */ entry) => entry.join(" = ")).join("\n") },
  again: { title: "Ask again for", icon: "history", about: "Forget a slot, and go back to it.", blank: "", name: String },
  run: { title: "Run", icon: "play", about: "Go through a flow, and come back.", blank: "", name: String },
  exit: { title: "Exit", icon: "out", about: "End, hand over or transfer.", blank: [{ to: "end" }], detail: (exits) => exits.map(whereTo).join("\n") },
  stop: { title: "Stop", icon: "stop", about: "Leave this unfinished.", blank: "stop" },

  need: { title: "Needs", icon: "lock", name: String },
  start: { title: "Start", icon: "flag", name: (words) => (words ? `“${words}”` : "") },
  end: { title: "Completed", icon: "check" },
  empty: { title: "Empty step", icon: "alert" },
};

/** The kinds that an author writes under steps. */
export const written = Object.keys(kinds).filter((kind) => kinds[kind].about);

/** @param {any} step @returns {string} */
export const kindOf = (step) => written.find((kind) => step?.[kind] !== undefined) ?? "empty";
