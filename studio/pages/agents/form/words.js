// What the forms call each field. A field that is not listed is still shown, under its key.

/**
 * @typedef {object} Words
 * @property {string} label
 * @property {string} [hint]
 * @property {string} [item] What one item of a list or a map is called.
 * @property {string} [example] A placeholder.
 * @property {any} [preset] What it means to leave it out.
 * @property {string[]} [options] All the values that it may have.
 * @property {string} [names] The kind of name that it holds, or that its keys are.
 * @property {string[]} [keys] Likely keys of a map.
 * @property {number} [rows]
 * @property {boolean} [code]
 * @property {string[]} [without] Fields that its items do not have.
 * @property {boolean} [sample] Its preview is open from the start.
 */

export const channels = ["web", "voice", "sms", "whatsapp", "messenger", "rcs", "apple", "email", "letter"];

/** @type {Record<string, string[]>} The fields that a struct shows before they have a value. One that is not listed shows all. */
export const mainFields = {
  "scripted.Intent": ["utterances", "slots", "action", "response"],
  "scripted.Slot": ["entity", "required", "prompt"],
  "scripted.Outcome": ["response"],
  "scripted.FallbackSources": [],
  "knowledge.Collection": ["base"],
  "flow.Exit": ["to"],
  "entity.Definition": ["type"],
  "action.Definition": ["method", "url"],
  "action.Canned": ["when", "result"],
  "dialog.Version": [],
  "dialog.QualityCheck": ["name"],
  "dialog.Occurrence": [],
  "dialog.Reply": ["text"],
  "dialog.Choice": ["title", "payload"],
  "dialog.Card": ["title", "text"],
  "dialog.Header": [],
  "dialog.MediaItem": ["url"],
  "dialog.ReplyMessage": ["title"],
  "dialog.CalendarEvent": ["title"],
  "dialog.FormPage": ["title", "fields"],
  "dialog.Language": ["language"],
  "tool.Definition": ["description"],
  "tool.Knowledge": ["base", "when_missing"],
  "tool.MCP": ["url", "tool"],
  "tool.Remote": ["url"],
  "records.Definition": ["description", "fields"],
  "autonomous.Path": ["when"],
};

const condition = { label: "Only if", code: true, example: 'context.tier == "gold"' };
const standard = "The standard words";
const voices = { item: "voice", keys: ["embedded", "azure", "cartesia", "elevenlabs", "google", "openai"], hint: "One for each synthesis provider." };

/** @type {Record<string, Partial<Words>>} By TYPE.KEY, or by KEY for every type. */
const words = {
  "agent.display_name": { label: "Name" },
  "agent.description": { hint: "What the agent is for." },
  "agent.welcome": { example: "Hello, how can I help?", sample: true },
  "agent.follow_up": { label: "Follow-up question", example: "Anything else?", hint: "Asked after each answer. A plain no ends the conversation." },
  "agent.goal": { rows: 2, example: "Answer questions about orders and returns." },
  "agent.instructions": { rows: 8, hint: "Tone, rules and facts. ${name} reads the context." },
  "agent.language": { label: "Default language", names: "tags" },
  "agent.languages": { label: "Other languages", item: "language" },
  "agent.time_zone": { preset: "UTC", names: "zones" },
  "agent.channels": { options: channels, hint: "Every response must meet the limits of those ticked." },
  "agent.public": { hint: "Anyone may reach the agent over the web, without a token." },
  "agent.allowed_origins": { label: "Allowed sites", item: "site", example: "https://www.example.com" },
  "agent.intents": { item: "intent", hint: "An intent is one thing that a caller may want, with examples and an answer." },
  "agent.flows": {
    item: "flow", without: ["utterances", "key", "event", "entry_contexts", "urgent", "side_question", "title"],
    hint: "A flow is steps that callers do not ask for, such as verifying them. Intents need it or run it.",
  },
  "agent.start": { label: "Flow before the welcome", names: "flows", example: "None" },
  "agent.fallback": { label: "Answer from" },
  "agent.entities": { item: "entity", hint: "Dates, numbers and the like are built in. Add an entity for a list or a pattern of your own." },
  "agent.actions": { item: "action", hint: "An action is a web request that an intent makes once its slots are filled." },
  "agent.tools": { item: "tool", hint: "A tool is something that the model may do: a web request, code, a search or another agent." },
  "agent.responses": { item: "response", names: "responses", hint: "The agent has standard words for a fallback, a handover, silence and more. Add one to reword it." },
  "agent.builtins": { label: "Built-in intents", item: "setting", keys: ["repeat", "cancel", "start_over", "person", "wait", "greeting", "language", "slower", "go_back", "ready", "why", "dont_know", "ask_first", "robot"], hint: "Each is on, unless it is listed here and off." },
  "agent.context": { label: "Start context", item: "value", hint: "Values that come from the route, the trunk, the site or the agent before." },
  "agent.remember": { label: "Values to remember", item: "value", example: "What it is" },
  "agent.before_turn": { label: "Code before each turn", rows: 5, code: true, example: "def run(message, context):\n    return {}" },
  "agent.end_context": { item: "output", example: "context.account", hint: "What goes to whatever comes next. A new version may not drop one." },
  "agent.paths": { item: "path", hint: "Named ways out, to another agent, a queue or a transfer target." },
  "agent.speech": {
    label: "Speech on calls", options: ["pipeline", "realtime"], preset: "pipeline",
    hint: "With realtime, a speech-to-speech model hears callers and answers them, so words cannot be blocked and spoken card numbers reach it.",
  },
  "agent.model": { example: "The deployment's" },
  "agent.temperature": { example: "The model's" },
  "agent.detection": { label: "When other agents should use it", rows: 2 },
  "agent.survey": { label: "Survey", hint: "Asks callers for a rating from 1 to 5 at the end, also after an operator." },
  "agent.reportable": { label: "Values to report", item: "value", hint: "Analytics chart these context values." },
  "agent.max_call_length": { label: "Longest call" },

  "scripted.Intent.utterances": { hint: "Ten varied ones do well. Select words to mark them as a slot's value." },
  "scripted.Intent.slots": { item: "slot", hint: "Values to collect, in order." },
  "scripted.Intent.response": { sample: true },
  "scripted.Intent.title": { hint: "Its name in “Did you mean …?”" },
  "scripted.Intent.key": { label: "Keypad key" },
  "scripted.Intent.confirm": { label: "Confirmation", hint: "Asked once the slots are filled." },
  "scripted.Intent.action": { names: "actions", example: "None", hint: "One of the agent's actions, run once the slots are filled." },
  "scripted.Intent.side_question": { label: "May interrupt a form", preset: true },
  "scripted.Intent.reset_slots": { preset: true },
  "scripted.Intent.reset_contexts": { label: "Clears all other contexts" },
  "scripted.Intent.set_language": { names: "languages" },
  "scripted.Intent.needs": { label: "Flows to complete first", item: "flow", names: "flows" },
  "scripted.Intent.urgent": { label: "Interrupts any question" },
  "scripted.Intent.shared": { label: "Other agents may lead into it" },
  "scripted.Intent.intro": { label: "Introduction", hint: "Said once, before its first question." },
  "flow.Step.do": { label: "Action", names: "actions" },
  "flow.Step.comfort": { label: "If the action is slow" },
  "flow.Step.text": { label: "Text the caller", hint: "On a call, this goes to the caller's phone by SMS. In a chat it is said." },
  "flow.Step.set": { label: "Set variables", item: "variable", example: "balance - amount" },
  "flow.Step.if": { label: "Condition", code: true, example: "balance == 0" },
  "flow.Step.run": { label: "Flow", names: "flows" },
  "flow.Exit.to": { label: "Go to", options: ["end", "handover"] },
  "flow.Exit.greet": { label: "That agent greets instead of answering" },
  "scripted.FallbackSources.knowledge": { label: "Documents", hint: "The best passage is said as it is written, if it fits the question." },
  "scripted.FallbackSources.agent": { label: "Autonomous agent", hint: "It answers that one message, and changes nothing." },
  "knowledge.Collection.base": { label: "Knowledge base", names: "bases" },
  "scripted.Context.lasts": { preset: 2, hint: "For this many more intents; 0 clears it." },
  "scripted.Context.carry": { label: "Carries the intent's values", preset: true },
  "scripted.Slot.entity": { names: "entities" },
  "scripted.Slot.required": { preset: true },
  "scripted.Slot.update": { label: "Caller may change it", preset: true },
  "scripted.Slot.valid": { ...condition, label: "Valid if", example: "day >= date" },
  "scripted.Slot.confirm": { label: "Read back", hint: "Write true for the standard words." },
  "scripted.Slot.among": { label: "One of the list", hint: "A variable whose members are the only values taken." },
  "scripted.Slot.why": { label: "If asked why" },
  "scripted.Slot.help": { label: "If the caller does not know" },
  "scripted.Slot.after": { label: "Words before it", item: "word" },
  "scripted.Slot.called": { label: "Also called", item: "name" },
  "scripted.Understanding.fallback_below": { hint: "A best confidence under this gets the fallback." },
  "scripted.Understanding.partial_gap": { hint: "Intents this close to the best are offered." },
  "scripted.Understanding.assist": { label: "Ask a language model when unsure", options: ["llm"], preset: "never" },
  "scripted.Understanding.assist_within": { label: "Longest wait for the model" },
  "scripted.Understanding.assist_model": { label: "Model to ask", example: "The deployment's" },
  "scripted.Understanding.engine": { options: ["embeddings", "lexical"] },
  "scripted.Understanding.spelling": { label: "Correct spelling" },
  "scripted.Understanding.contractions": { label: "Expand contractions" },
  "scripted.Understanding.stop_words": { options: ["weaken", "remove", "keep"] },
  "scripted.Understanding.special_characters": { options: ["remove", "keep"] },
  "entity.Definition.type": { names: "types", hint: "list, regex, or a built-in type to narrow." },
  "entity.Definition.pattern": { code: true },
  "entity.Definition.prefer": { options: ["future", "past"] },

  "action.Definition.method": { options: ["GET", "POST", "PUT", "PATCH", "DELETE"], preset: "GET, or POST with a body" },
  "action.Definition.url": { label: "URL", example: "https://api.example.com/orders/${order}" },
  "action.Definition.timeout": { preset: "5s" },
  "action.Definition.pick": { label: "Fields to pick", item: "field", example: "order.items[0].name", hint: "Each field of the JSON answer becomes a variable for the response." },
  "action.Definition.form": { item: "field" },
  "action.Definition.canned": { label: "Canned answers", item: "answer", hint: "They stand in for a server." },
  "action.Definition.test_only": { label: "Only in previews and tests", hint: "Real callers do not get the canned answers. For them the action fails." },
  "tool.Definition.description": { rows: 2, hint: "The model chooses the tool by this." },
  "tool.Definition.inputs": { hint: "What the model fills in. A request reads each as ${name}." },
  "tool.Definition.http": { label: "Web request" },
  "tool.Definition.mcp": { label: "MCP server" },
  "tool.Definition.a2a": { label: "Remote agent (A2A)" },
  "tool.Definition.code": { rows: 8, code: true },
  "tool.Definition.preview": { rows: 5, code: true },
  "tool.Definition.text": { label: "Text the caller" },
  "tool.Definition.builtin": { label: "Built-in tool", names: "builtins" },
  "tool.Definition.records": { label: "Data source" },
  "tool.Definition.from_context": { label: "Inputs from the context", item: "input" },
  "tool.Definition.before": { label: "Instructions before", rows: 2 },
  "tool.Definition.after": { label: "Instructions after", rows: 2 },
  "tool.Definition.changes": { label: "Changes something" },
  "tool.Knowledge.base": { label: "Knowledge base", names: "bases" },
  "tool.Knowledge.when_missing": { label: "If nothing is found", options: ["say", "handover", "model"], preset: "say" },
  "knowledge.Document.text": { rows: 6 },
  "autonomous.Variable.type": { options: ["string", "number", "integer", "boolean"], preset: "string" },
  "autonomous.Variable.masked": { hint: "For tools; the model never sees it." },
  "autonomous.BuiltinExit.response": { example: standard },
  "autonomous.Path.when": { label: "When", code: false, example: "The caller asks about a bill" },
  "autonomous.Path.flow": { hint: "A shared flow of that agent. The conversation comes back with its result." },
  "autonomous.Path.requires": condition,
  "autonomous.Exits.escalate_to_human_agent": { label: "Hand over to a person" },
  "guard.Rules.blocked_input": { item: "pattern", code: true },
  "guard.Rules.blocked_output": { item: "pattern", code: true },
  "guard.Rules.attempts": { hint: "Refusals before a handover; 0 for never." },
  "guard.Rules.moderation": { hint: "The model's provider checks both sides." },
  "guard.Rules.response": { label: "Refusal", example: standard },
  "guard.Rules.off_topic_response": { label: "Refusal when off topic", example: standard },
  "guard.RepetitionCheck.strictness": { options: ["off", "moderate", "very_strict"], preset: "off" },
  "guard.RepetitionCheck.messages": { label: "Among the last messages", preset: 4 },
  "guard.RepetitionCheck.times": { label: "Times that the same is said", preset: 2 },
  "guard.RepetitionCheck.instruction": { rows: 2, example: standard },
  "guard.Repetition.agent": { label: "When the agent repeats itself", item: "scenario", names: undefined, hint: "Up to two scenarios." },
  "guard.Repetition.caller": { label: "When the caller repeats themselves", item: "scenario", hint: "Up to two scenarios." },

  "dialog.Version.channel": { label: "Only on", options: channels },
  "dialog.Version.language": { names: "languages" },
  "dialog.Version.also": { label: "Further replies", item: "reply" },
  "dialog.Choice.payload": { example: "The title, or an intent's name" },
  "dialog.Field.type": { options: ["text", "textarea", "number", "email", "phone", "url", "date", "time", "password", "checkbox"], preset: "text" },
  "dialog.MediaItem.type": { options: ["image", "video", "audio", "file"], preset: "by its address" },
  "dialog.TimeSlot.start": { example: "2027-03-09T14:30", hint: "Or a list variable, such as ${times}." },
  "dialog.TimeSlot.duration": { example: "Such as 30m" },
  "dialog.Language.language": { names: "tags" },
  "dialog.Scorecard.model": { label: "Model to ask", example: "The deployment's" },
  "dialog.Scorecard.daily_cost": { label: "Most that questions may cost a day" },
  "dialog.Scorecard.daily_reviews": { label: "Most conversations a day for the model" },
  "dialog.QualityCheck.must": { label: "Must happen" },
  "dialog.QualityCheck.before": { label: "Before this happens" },
  "dialog.QualityCheck.never": { label: "Must never happen" },
  "dialog.QualityCheck.ask": { label: "Question for a language model", example: "Did the agent say what happens next?", hint: "A yes passes." },
  "dialog.QualityCheck.if": { label: "Only if this happens" },
  "dialog.Occurrence.said": { label: "The agent or an operator says", item: "phrase" },
  "dialog.Occurrence.heard": { label: "The caller says", item: "phrase" },
  "dialog.Occurrence.intent": { label: "An intent matches" },
  "dialog.Occurrence.tool": { label: "An action or a tool runs" },
  "dialog.Speaking.rate": { hint: "From 0.6 to 1.5, where 1 is the voice's own speed." },
  "dialog.Speaking.sentence_pause": { label: "Extra pause between sentences", example: "Such as 300ms" },
  "dialog.Speaking.pause_after": { label: "Pause after these words", item: "pause", example: "700ms", hint: "Such as “your reference is”." },
  "dialog.Listen.barge_in": { label: "Speech interrupts the agent", preset: true },
  "dialog.Listen.key_barge_in": { label: "A key interrupts the agent" },
  "dialog.Listen.input": { options: ["voice", "keys", "both"], preset: "both" },
  "dialog.Listen.no_input": { label: "Silence" },
  "dialog.Listen.key_gap": { label: "Pause that ends an entry", preset: "3s" },
  "dialog.Listen.terminator": { label: "Key that ends an entry", preset: "#" },
  "dialog.Listen.max_keys": { label: "Most keys", preset: 32 },
  "dialog.Listen.type_ahead": { preset: true },
  "dialog.Listen.secure": { label: "Keep entries out of records", preset: false },
  "dialog.Silence.response": { example: standard },
  "dialog.ComfortSettings.statements": { example: standard },
  "dialog.Silence.after": { preset: "5s" },
  "dialog.Silence.then": { options: ["end", "handover"], preset: "end" },
  "dialog.HandoverRules.fallbacks": { example: "3 on calls" },
  "dialog.HandoverRules.partial_matches": { example: "3 on calls" },
  "dialog.HandoverRules.repeated_responses": { example: "Off" },
  "dialog.HandoverRules.slot_retries": { label: "Slots given up", preset: 1 },

  agent: { names: "agents" },
  transfer: { names: "targets" },
  when: condition,
  voices,
  pronounce: { label: "Pronunciation", item: "pronunciation", example: "As it sounds", hint: "A brand or a place as it is written, and spelt as it sounds: Siobhan, shiv awn." },
  listen: { label: "Listening" },
  retries: { preset: 2 },
  url: { label: "URL" },
  headers: { example: "Bearer ${secrets.NAME}" },
};

const replyTypes = "text quick_reply reply_buttons numbered_list list list_picker time_picker carousel image video audio file media rich_link form event";
for (const type of ["dialog.Version", "dialog.Reply"]) {
  words[`${type}.type`] = { options: replyTypes.split(" "), preset: "automatic" };
  words[`${type}.header`] = { hint: "One of text, an image, a video or a document. WhatsApp takes 60 characters." };
  words[`${type}.footer`] = { hint: "WhatsApp takes 60 characters." };
  words[`${type}.slots`] = { label: "Time slots", item: "time slot", hint: "As a slot's prompt, the picked time fills that slot." };
  words[`${type}.pages`] = { label: "Form pages" };
  words[`${type}.fields`] = { label: "Form fields" };
  words[`${type}.time_zone`] = { names: "zones", example: "The agent's" };
  words[`${type}.reply_message`] = { hint: "Shown with the caller's answer." };
}

/** @param {string | undefined} type Of the struct. @param {string} key @returns {Words} */
export function wordsFor(type, key) {
  const plain = key.replaceAll("_", " ");
  return { label: plain[0].toUpperCase() + plain.slice(1), item: plain.replace(/ies$/, "y").replace(/s$/, ""), ...words[key], ...words[`${type}.${key}`] };
}
