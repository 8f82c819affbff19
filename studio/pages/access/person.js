// The form for one person. An administrator sets all of it. A supervisor adds operators, and sets what anybody takes at the desk.

import { api, attempt, Button, Check, confirm, FormDialog, html, Input, Select, toast, useCan, useForm, useState, useTogether } from "../ui.js";
import { ListInput } from "../desk/parts.js";

/** @typedef {import("../ui.js").View} View */
/** @typedef {import("../ui/session.js").User} User */
/** @typedef {{user?: User, operator?: import("../desk/types.js").OperatorFigures, phoneOnly?: boolean}} Person */
/** @typedef {import("../ui/form.js").FormState<ReturnType<typeof valuesOf>>} PersonForm */

/** @type {Record<string, string>} */
const roles = {
  administrator: "Does everything, and manages users and secrets.",
  author: "Builds, tests and publishes agents and knowledge.",
  "read-only": "Sees agents and analytics, and changes nothing.",
  supervisor: "Manages queues, operators, routes and leads, and takes conversations.",
  operator: "Takes conversations at the desk.",
};

/** @param {string} role @returns {boolean} */
export const takesConversations = (role) => ["administrator", "supervisor", "operator"].includes(role);

/** @param {string} id @returns {string} */
export const operatorPath = (id) => `/operators/${encodeURIComponent(id)}`;

/** @param {Person} person @returns {string | undefined} */
const idOf = ({ user, operator }) => (user ?? operator)?.id;

/** @param {string} name An account's, which may be its email address. @returns {string} What callers see of it. */
const publicName = (name) => name.split("@")[0];

/**
 * @param {Person} person
 * @param {string} newRole
 * @returns {{name: string, email: string, password: string, role: string, transcripts: boolean, calls: boolean, disabled: boolean,
 *   alias: string, skills: string[], capacity: number, language: string, phone: string, auto_accept: boolean}}
 */
function valuesOf({ user, operator }, newRole) {
  const { name = operator?.name ?? "", email = "", role = newRole, transcripts = false, calls = false, disabled = false } = user ?? {};
  const { skills = [], capacity = 3, language = "", phone = "", auto_accept = false } = operator ?? {};
  const alias = user && operator && operator.name !== publicName(name) ? operator.name : "";
  return { name, email, password: "", role, transcripts, calls, disabled, alias, skills, capacity, language, phone, auto_accept };
}

/** @param {{person: Person, everyone: () => Promise<Person[]>, onClose: () => void}} props @returns {View} */
export function PersonDialog({ person, everyone, onClose }) {
  const { operator } = person;
  const administering = useCan("administer");
  // An account that has just been made is kept here, so that saving again after a fault in the settings does not make another.
  const [user, setUser] = useState(person.user);
  const [phoneID] = useState(() => operator?.id ?? `phone-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`);
  const phoneOnly = person.phoneOnly || Boolean(operator && !user);
  const valuesFor = (/** @type {Person} */ someone) => valuesOf(someone, administering ? "author" : "operator");
  const merged = useTogether(valuesFor(person), async () => (await everyone()).filter((other) => idOf(other) === idOf(person)).map(valuesFor)[0]);
  const form = useForm(valuesFor(person), async (typed) => {
    const values = await merged(typed);
    const account = phoneOnly ? undefined : await saveAccount(user, values, administering);
    setUser(account);
    if (!operator?.from_file && (!account || takesConversations(account.role))) {
      const { alias, skills, capacity, language, phone, auto_accept } = values;
      const name = account ? alias.trim() || publicName(account.name) : values.name;
      await api.put(operatorPath(account?.id ?? phoneID), { name, skills, capacity, language, phone, auto_accept });
    }
    toast("Saved");
    onClose();
  });
  const name = user?.name ?? operator?.name;
  const remove = async () => {
    const sure = await confirm(`Delete ${name}?`, `${user ? "Their sessions and API tokens stop working at once. " : ""}Their conversations return to the head of the queue.`);
    if (sure && (await attempt(api.delete(user ? `/users/${user.id}` : operatorPath(phoneID)), "Deleted"))) onClose();
  };
  const removable = user ? administering : operator && !operator.from_file;
  return html`<${FormDialog} wide=${!phoneOnly} title=${name ?? (phoneOnly ? "New phone" : "New person")} form=${form} onClose=${onClose}
    extra=${removable && html`<${Button} kind="quiet" icon="trash" onClick=${remove}>Delete<//>`}>
    <div class="columns">
      ${!phoneOnly && html`<${Account} form=${form} existing=${Boolean(user)} administering=${administering} />`}
      ${(phoneOnly || takesConversations(form.values.role)) && html`<${AtTheDesk} form=${form} phoneOnly=${phoneOnly} fromFile=${operator?.from_file} />`}
    </div>
  <//>`;
}

/** @param {User | undefined} user @param {PersonForm["values"]} values @param {boolean} administering @returns {Promise<User>} */
async function saveAccount(user, { name, email, password, role, transcripts, calls, disabled }, administering) {
  if (!administering) return user ?? api.post("/operators", { name, email, password });
  const account = { name, password, role, transcripts, calls, disabled };
  return user ? api.put(`/users/${user.id}`, account) : api.post("/users", { email, ...account });
}

/** @param {{form: PersonForm, existing: boolean, administering: boolean}} props @returns {View} */
const Account = ({ form, existing, administering }) => html`<fieldset class="stack desk-fields" disabled=${existing && !administering}>
  <${Input} label="Name" required ...${form.field("name")} />
  <${Input} label="Email" type="email" required disabled=${existing} ...${form.field("email")} />
  ${(administering || !existing) && html`<${Input} label=${existing ? "New password" : "Password"} type="password" autocomplete="new-password" ...${form.field("password")}
    hint=${existing ? "Leave it empty to keep the password." : "At least 10 characters. With single sign-on it may be empty."} />`}
  <${Select} label="Role" disabled=${!administering} options=${Object.keys(roles)} ...${form.field("role")}
    hint=${administering ? roles[form.values.role] : "An administrator can change the account."} />
  ${administering && html`<${Check} label="May read transcripts and recordings" hint="Each reading is logged." ...${form.field("transcripts")} />`}
  ${administering && html`<${Check} label="May have agents place calls" hint="Through the API, to the destinations that the deployment allows." ...${form.field("calls")} />`}
  ${administering && existing && html`<${Check} label="Disabled" ...${form.field("disabled")} />`}
</fieldset>`;

/** @param {{form: PersonForm, phoneOnly: boolean, fromFile?: boolean}} props @returns {View} */
const AtTheDesk = ({ form, phoneOnly, fromFile }) => html`<fieldset class="stack desk-fields" disabled=${fromFile}>
  ${fromFile && html`<p class="muted">These settings come from the deployment file. Change them there.</p>`}
  ${phoneOnly && html`<${Input} label="Name" required ...${form.field("name")} />`}
  <${ListInput} label="Skills" hint="Separate them with commas." ...${form.field("skills")} />
  <${Input} label="Phone" required=${phoneOnly} placeholder="sip:201@pbx.example" hint="A sip: or tel: address that rings for calls, in place of the desk." ...${form.field("phone")} />
  ${form.values.phone && html`<${Check} label="Answering accepts the call" hint="Otherwise they press 1. Use this only if the phone has no voicemail." ...${form.field("auto_accept")} />`}
  ${!phoneOnly && html`
    <${Input} label="Chats at once" type="number" min="1" required hint="A call takes all of an operator." ...${form.field("capacity")} />
    <${Input} label="Language of summaries" placeholder="en" hint="A tag such as de or fr-CA." ...${form.field("language")} />
    <${Input} label="Callers see the name" placeholder=${publicName(form.values.name)} hint="Leave it empty to follow the account's." ...${form.field("alias")} />`}
</fieldset>`;
