// Where each key of a definition is edited. A key that no tab lists goes to the end of Settings.

/** @typedef {{title: string, about?: string, keys: string[]}} Panel */
/** @typedef {{id: string, title: string, panels?: Panel[], collection?: string}} Tab */

/** @type {Panel} */
const identity = { title: "Identity", keys: ["display_name", "description", "avatar"] };
/** @type {Panel} */
const languages = { title: "Languages and channels", keys: ["language", "time_zone", "languages", "channels"] };
/** @type {Panel} */
const handover = { title: "Handover rules", about: "A person takes over after this many in a row. 0 turns a rule off.", keys: ["handover"] };
/** @type {Panel} */
const fallback = { title: "When no intent matches", about: "The documents are tried first, and then the agent.", keys: ["fallback"] };

/** @type {Tab[]} */
const shared = [
  { id: "responses", title: "Responses", collection: "responses" },
  { id: "voice", title: "Voice", panels: [
    { title: "Calls", keys: ["voices", "max_call_length"] },
    { title: "Speaking", about: "How the agent sounds, with any voice. Chats and transcripts keep the written words.", keys: ["speaking"] },
    { title: "Listening", keys: ["listen"] },
    { title: "Comfort", about: "What a caller hears while a reply is late.", keys: ["comfort"] },
  ] },
];

/** @type {Record<string, Tab[]>} */
const byKind = {
  scripted: [
    { id: "profile", title: "Profile", panels: [identity, { title: "Conversation", keys: ["start", "welcome", "follow_up", "survey"] }, fallback, languages] },
    { id: "intents", title: "Intents", collection: "intents" },
    { id: "flows", title: "Flows", collection: "flows" },
    { id: "entities", title: "Entities", collection: "entities" },
    { id: "actions", title: "Actions", collection: "actions" },
    ...shared,
    { id: "settings", title: "Settings", panels: [handover, { title: "Understanding", about: "How a message gets its intent.", keys: ["understanding"] }] },
  ],
  autonomous: [
    { id: "profile", title: "Profile", panels: [{ title: "Purpose", keys: ["goal", "instructions", "welcome", "survey"] }, identity, languages] },
    { id: "tools", title: "Tools", collection: "tools" },
    { id: "knowledge", title: "Knowledge" },
    { id: "context", title: "Context", panels: [
      { title: "What it knows", keys: ["context", "remember", "before_turn"] },
      { title: "What it passes on", keys: ["end_context", "end_context_limit"] },
    ] },
    { id: "exits", title: "Exits", panels: [{ title: "Built-in exits", keys: ["exits"] }, { title: "Other ways out", keys: ["paths"] }, handover] },
    { id: "guardrails", title: "Guardrails", panels: [
      { title: "Guardrails", about: "Patterns are regular expressions, and ignore case.", keys: ["guardrails"] },
      { title: "Repetition", about: "Nudges the model when either side keeps saying the same.", keys: ["repetition"] },
    ] },
    ...shared,
    { id: "settings", title: "Settings", panels: [{ title: "Model", keys: ["speech", "model", "temperature", "detection"] }] },
  ],
};

/** @type {Tab[]} */
const last = [
  { id: "scorecard", title: "Scorecard", panels: [{ title: "Scorecard", about: "Each conversation is checked once it has ended. Failures go to curation.", keys: ["scorecard"] }] },
  { id: "yaml", title: "YAML" },
  { id: "tests", title: "Tests" },
  { id: "history", title: "History" },
  { id: "share", title: "Share", panels: [{ title: "On the web", about: "These take effect when you publish.", keys: ["public", "allowed_origins"] }] },
];

/** @param {Tab} tab @returns {string[]} */
export const keysIn = ({ panels = [], collection }) => (collection ? [collection] : panels.flatMap(({ keys }) => keys));

/** @param {string} kind @param {import("./form/tree.js").Shape} shape @returns {Tab[]} */
export function tabsFor(kind, shape) {
  const tabs = [...byKind[kind], ...last];
  const placed = ["id", "kind", "access_token", ...tabs.flatMap(keysIn)];
  const keys = (shape.fields ?? []).map(({ key }) => key ?? "").filter((key) => !placed.includes(key));
  return tabs.map((tab) => (tab.id === "settings" && keys.length ? { ...tab, panels: [...(tab.panels ?? []), { title: "More", keys }] } : tab));
}
