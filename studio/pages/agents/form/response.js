import { api, Button, html, Input, Notice, useDebounced, useLoad, useState } from "../../ui.js";
import { Reply } from "../reply.js";
import { Add, ItemButtons, Problems } from "./controls.js";
import { besides, languagesOf, say, under, useWhole, withKey } from "./tree.js";
import { channels } from "./words.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {import("./tree.js").Part} Part */
/** @typedef {Part & {Settings: (part: any) => View}} ResponsePart Settings draws the fields of a version other than its text. */

/** The response designer: variants and versions, and what each channel makes of them. @param {ResponsePart} part @returns {View} */
export function Response({ shape, value = [], onChange, problems, words, Settings }) {
  const [sampling, setSampling] = useState(Boolean(words.sample));
  /** @type {any[]} */
  const versions = value.length ? value : [{}];
  const change = (/** @type {any[]} */ next) => onChange(next.length === 1 && Object.keys(next[0] ?? {}).length === 0 ? undefined : next);
  return html`<div class="stack tight">
    ${versions.map((version, i) => html`<${Version} Settings=${Settings} shape=${shape.of} words=${words} value=${version ?? {}} problems=${under(problems, i)}
      onChange=${(/** @type {any} */ next) => change(versions.with(i, next))}>
      ${versions.length > 1 && html`<${ItemButtons} items=${versions} index=${i} noun="variant" onChange=${change} />`}
    <//>`)}
    <${Problems} problems=${besides(problems, [...versions.keys()])} />
    ${value.length > 0 && html`<div class="row">
      <${Add} noun="variant" onClick=${() => onChange([...versions, {}])} />
      <${Button} kind="quiet" small aria-pressed=${sampling} onClick=${() => setSampling(!sampling)}>How it looks<//>
    </div>`}
    ${sampling && value.length > 0 && html`<${Sample} response=${value} />`}
  </div>`;
}

const choiceKeys = ["choices", "title", "header", "footer"];
const addressKeys = ["url", "title"];

/** @type {Record<string, string[]>} The keys that go with each type. A reply with no type yet has those that can decide it. */
const keysOfType = {
  "": ["choices", "cards", "slots", "attachments", "fields", "pages", "file"],
  text: [], quick_reply: choiceKeys, reply_buttons: choiceKeys, numbered_list: choiceKeys,
  list: [...choiceKeys, "button"],
  list_picker: [...choiceKeys, "button", "image", "reply_message"],
  time_picker: ["title", "header", "footer", "button", "event", "time_zone", "slots", "reply_message"],
  carousel: ["cards"],
  image: addressKeys, video: addressKeys, file: addressKeys, audio: ["url", "file"],
  media: [...addressKeys, "attachments"],
  rich_link: [...addressKeys, "image"],
  form: ["title", "name", "button", "fields", "pages"],
  event: ["name", "data"],
};

/** The type whose keys are offered for a reply that names none, by the first of these keys that it has. */
const impliedTypes = { cards: "carousel", fields: "form", pages: "form", slots: "time_picker", attachments: "media", choices: "list_picker", file: "audio" };

/** The keys of other types, which are not offered unless they have a value. @param {any} reply @param {string[]} keys @returns {string[]} */
function foreignKeys(reply, keys) {
  const type = reply.type ?? Object.entries(impliedTypes).find(([key]) => reply[key])?.[1] ?? "";
  const ofSomeType = Object.values(keysOfType).flat();
  return keys.filter((key) => ofSomeType.includes(key) && keysOfType[type]?.includes(key) === false && reply[key] === undefined);
}

/** @param {ResponsePart & {children?: View}} part @returns {View} */
function Version({ shape, value, onChange, problems, words, Settings, children }) {
  const [opened, setOpened] = useState(false);
  const settings = (shape.fields ?? []).map(({ key }) => key ?? "").filter((key) => key !== "text");
  const rich = opened || settings.some((key) => value[key] !== undefined);
  const own = rich ? besides(problems, settings) : problems;
  return html`<div class="item ${rich ? "boxed" : ""}">
    <div class="stack tight">
      <${Input} rows="1" aria-label=${words.label} placeholder=${words.example} value=${value.text} error=${say(own)}
        onChange=${(/** @type {string} */ text) => onChange(withKey(value, "text", text || undefined))} />
      ${rich && html`<${Settings} shape=${shape} without=${["text", ...foreignKeys(value, settings)]} value=${value} onChange=${onChange} problems=${problems.filter((problem) => !own.includes(problem))} />`}
    </div>
    ${(opened || !rich) && html`<${Button} kind="quiet" small icon=${opened ? "up" : "sliders"} label="Buttons, media and conditions" onClick=${() => setOpened(!opened)} />`}
    ${children}
  </div>`;
}

/** @param {{response: any[]}} props @returns {View} */
function Sample({ response }) {
  const languages = languagesOf(useWhole().tree);
  const [channel, setChannel] = useState("web");
  const [language, setLanguage] = useState(languages[0]);
  const settled = useDebounced(response);
  const sample = useLoad(() => api.post("/editor/sample", { response: settled, channel, language }), [settled, channel, language]);
  // These are links, so that they work in a form that is read-only.
  const choices = (/** @type {string[]} */ all, /** @type {string} */ current, /** @type {(choice: string) => void} */ pick) =>
    all.length > 1 && all.map((choice) => {
      const follow = (/** @type {Event} */ event) => {
        event.preventDefault();
        pick(choice);
      };
      return html`<a href="#" aria-current=${choice === current} onClick=${follow}>${choice}</a>`;
    });
  return html`<div class="sample">
    <nav class="tabs">${choices(channels, channel, setChannel)}${choices(languages, language, setLanguage)}</nav>
    <div class="talk">
      ${sample.error && html`<${Notice} tone="bad">${sample.error.message}<//>`}
      ${sample.data?.map((/** @type {any} */ reply) => html`<${Reply} reply=${reply} language=${language} />`)}
      ${sample.data?.length === 0 && html`<span class="hint">Nothing is said here, unless a condition holds.</span>`}
    </div>
  </div>`;
}
