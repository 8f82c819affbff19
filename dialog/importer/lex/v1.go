package lex

import (
	"maps"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

type v1 struct{ reader }

// ReadV1 returns the Lex V1 bot of an export, or nil if it has none.
func ReadV1(files *export.Export) *bot.Bot {
	names := files.Anywhere("*.json")
	for _, name := range names {
		if len(names) == 1 {
			files.File(name) // if it cannot be parsed, that is the thing to say
		}
		if v, _ := files.Parse(name); v.Get("resource.intents") != nil {
			v.Ignore("metadata")
			r := v1{reader{Bot: bot.New("Lex V1")}}
			r.read(v.Get("resource"))
			return r.Bot
		}
	}
	return nil
}

func (r *v1) read(v *export.Value) {
	v.Ignore("version")
	r.Name = v.Get("name").Text()
	r.Description = v.Get("description").Text()
	r.language = r.Speak(v.Get("locale").Text())
	r.Standard[dialog.FallbackResponse] = r.response(v.Get("clarificationPrompt"))
	r.Standard["gave_up"] = r.response(v.Get("abortStatement"))
	for _, slotType := range v.Get("slotTypes").Items() {
		r.slotType(slotType)
	}
	for _, intent := range v.Get("intents").Items() {
		r.intent(intent)
	}
	r.Remember()
}

func (r *v1) slotType(v *export.Value) {
	v.Ignore("version", "description", "parentSlotTypeSignature")
	e := &bot.Entity{Name: v.Get("name").Text(), Place: v.Place(), Open: !v.Get("valueSelectionStrategy").Is("TOP_RESOLUTION")}
	v.Get("valueSelectionStrategy").Is("ORIGINAL_VALUE")
	for _, value := range v.Get("enumerationValues").Items() {
		e.Values = append(e.Values, bot.Value{Value: value.Get("value").Text(), Synonyms: value.Get("synonyms").Texts()})
	}
	for _, configuration := range v.Get("slotTypeConfigurations").Items() {
		e.Patterns = append(e.Patterns, configuration.Get("regexConfiguration.pattern").Texts()...)
	}
	r.Entities = append(r.Entities, e)
}

func (r *v1) intent(v *export.Value) {
	v.Ignore("version")
	in := newIntent(v)
	v.Get("fulfillmentActivity.type").Is("ReturnIntent", "CodeHook")
	for _, text := range v.Get("sampleUtterances").Texts() {
		in.Utterances = append(in.Utterances, r.utterance(text))
	}
	switch parent := v.Get("parentIntentSignature").Text(); {
	case parent == fallbackIntent:
		r.Standard[dialog.FallbackResponse] = append(r.Standard[dialog.FallbackResponse], r.response(v.Get("conclusionStatement"))...)
		return
	case parent != "" && in.IsFlow():
		v.Note(lostBuiltIn)
		return
	}
	priority := func(slot *export.Value) int {
		n, _ := slot.Get("priority").Int()
		return n
	}
	for _, slot := range byPriority(v.Get("slots").Items(), priority) {
		r.slot(in, slot)
	}
	if hook := v.Get("dialogCodeHook"); hook.HasContent() {
		hook.Note(lostHook)
	}
	if question := r.response(v.Get("confirmationPrompt")); len(question) > 0 {
		in.Steps = append(in.Steps, &bot.Step{Place: v.Place(), Confirm: question})
		v.Get("rejectionStatement").Note(lostRefusal)
	}
	if hook := v.Get("fulfillmentActivity.codeHook"); hook.HasContent() {
		hook.Ignore()
		in.Steps = append(in.Steps, &bot.Step{Place: hook.Place(), Code: in.Name})
	}
	in.Steps = slices.Concat(in.Steps, bot.Say(r.response(v.Get("conclusionStatement"))), bot.Say(r.response(v.Get("followUpPrompt.prompt"))))
	r.Add(in)
}

func (r *v1) slot(in *bot.Intent, v *export.Value) {
	v.Ignore("slotTypeVersion", "description", "priority")
	slot := &bot.Slot{
		Name: bot.Identifier(v.Get("name").Text()), Place: v.Place(), Kind: kindOf(v.Get("slotType").Text()),
		Prompt: r.response(v.Get("valueElicitationPrompt")), Default: r.defaultOf(v.Get("defaultValueSpec")),
		Secure: v.Get("obfuscationSetting").Is("DEFAULT_OBFUSCATION"),
	}
	v.Get("obfuscationSetting").Is("NONE")
	if attempts, ok := v.Get("valueElicitationPrompt.maxAttempts").Int(); ok {
		slot.Retries = new(attempts - 1)
	}
	if in.Slot(slot.Name) != nil {
		return
	}
	in.Slots = append(in.Slots, slot)
	if strings.EqualFold(v.Get("slotConstraint").Text(), "Required") {
		in.Steps = append(in.Steps, &bot.Step{Place: v.Place(), Ask: slot.Name})
	}
}

// response reads a prompt or a statement. One message of each group is said.
func (r *v1) response(v *export.Value) bot.Response {
	groups := map[int]bot.Message{}
	for _, message := range v.Get("messages").Items() {
		group, _ := message.Get("groupNumber").Int()
		if strings.EqualFold(message.Get("contentType").Text(), "CustomPayload") {
			groups[group] = append(groups[group], bot.Payload(message.Get("content")))
		} else {
			groups[group] = append(groups[group], bot.Texts(r.template(message.Get("content")))...)
		}
	}
	var messages []bot.Message
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		messages = append(messages, groups[group])
	}
	cards := v.Get("responseCard").Embedded()
	cards.Ignore("version", "contentType")
	for _, card := range cards.Get("genericAttachments").Items() {
		messages = append(messages, r.card(card))
	}
	return bot.Sequence(bot.Version{Place: v.Place(), Language: r.language}, messages)
}
