package lex

import (
	"math"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// v2 reads a Lex V2 bot. Each locale has intents and slot types of its own, and those of one name become one.
type v2 struct {
	reader
	files    *export.Export
	intents  map[string]*bot.Intent
	entities map[string]*bot.Entity
}

// ReadV2 returns the Lex V2 bot of an export, or nil if it has none.
func ReadV2(files *export.Export) *bot.Bot {
	locales := files.Anywhere("BotLocales/*/BotLocale.json")
	if len(locales) == 0 {
		return nil
	}
	r := &v2{reader: reader{Bot: bot.New("Lex V2")}, files: files, intents: map[string]*bot.Intent{}, entities: map[string]*bot.Entity{}}
	root := export.Above(locales[0], 2)
	files.First(export.Above(locales[0], 3), "Manifest.json").Ignore("metaData", "metadata")
	v := files.First(root, "Bot.json")
	v.Ignore("identifier", "version")
	r.Name, r.Description = v.Get("name").Text(), v.Get("description").Text()
	// Lex has no default locale. English is taken if the bot has it.
	locales = files.Find(root, "BotLocales/*/BotLocale.json")
	isEnglish := func(name string) bool { return strings.HasPrefix(export.Stem(export.Above(name, 0)), "en") }
	if i := slices.IndexFunc(locales, isEnglish); i > 0 {
		locales[0], locales[i] = locales[i], locales[0]
	}
	for _, name := range locales {
		r.locale(name)
	}
	r.Remember()
	return r.Bot
}

func (r *v2) locale(name string) {
	folder := export.Above(name, 0)
	r.files.File(name).Ignore("name", "identifier", "version", "description")
	r.language = r.Speak(export.Stem(folder))
	for _, file := range r.files.Find(folder, "SlotTypes/*/SlotType.json") {
		r.slotType(r.files.File(file))
		r.files.Close(file)
	}
	var intents []*v2Intent
	for _, file := range r.files.Find(folder, "Intents/*/Intent.json") {
		if i := r.openIntent(file); i != nil {
			intents = append(intents, i)
		}
	}
	// Steps are read once all the intents that they may start are known.
	for _, i := range intents {
		i.in.Steps = i.steps()
		if known := r.intents[i.in.Name]; known != i.in {
			r.Translate(known, i.in, r.language)
		}
	}
}

func (r *v2) slotType(v *export.Value) {
	v.Ignore("identifier", "description", "parentSlotTypeSignature")
	name := v.Get("name").Text()
	if r.entities[name] == nil {
		r.entities[name] = &bot.Entity{Name: name, Place: v.Place()}
		r.Entities = append(r.Entities, r.entities[name])
	}
	e, strategy := r.entities[name], v.Get("valueSelectionSetting.resolutionStrategy")
	e.Open = strategy.Is("ORIGINAL_VALUE", "OriginalValue")
	strategy.Is("TOP_RESOLUTION", "TopResolution")
	e.Patterns = append(e.Patterns, v.Get("valueSelectionSetting.regexFilter.pattern").Texts()...)
	for _, item := range v.Get("slotTypeValues").Items() {
		value := bot.Value{Value: item.Get("sampleValue.value").Text()}
		for _, synonym := range item.Get("synonyms").Items() {
			value.Synonyms = append(value.Synonyms, synonym.Text()+synonym.Get("value").Text())
		}
		e.Values = append(e.Values, value)
	}
}

// openIntent reads all of an intent but its steps. It returns nil for a built-in one.
func (r *v2) openIntent(file string) *v2Intent {
	v := r.files.File(file)
	v.Ignore("identifier")
	i := &v2Intent{v2: r, source: v, in: newIntent(v)}
	for _, sample := range v.Get("sampleUtterances").Items() {
		i.in.Utterances = append(i.in.Utterances, r.utterance(sample.Get("utterance").Text()))
	}
	switch parent := v.Get("parentIntentSignature").Text(); {
	case parent == fallbackIntent:
		i.fallback()
		return nil
	case parent != "" && i.in.IsFlow():
		v.Note(lostBuiltIn)
		return nil
	}
	priorities := map[string]int{}
	for _, entry := range v.Get("slotPriorities").Items() {
		priorities[entry.Get("slotName", "slotId").Text()], _ = entry.Get("priority").Int()
	}
	var slots []*export.Value
	for _, name := range r.files.Find(export.Above(file, 0), "Slots/*/Slot.json") {
		slots = append(slots, r.files.File(name))
	}
	priority := func(slot *export.Value) int {
		for _, key := range []string{"name", "identifier"} {
			if n, listed := priorities[slot.Get(key).Text()]; listed {
				return n
			}
		}
		return math.MaxInt
	}
	for _, slot := range byPriority(slots, priority) {
		i.addSlot(slot)
	}
	if r.intents[i.in.Name] == nil {
		r.intents[i.in.Name] = r.Add(i.in)
	}
	return i
}

func (i *v2Intent) addSlot(v *export.Value) {
	v.Ignore("identifier", "description")
	setting := v.Get("valueElicitationSetting", "slotValueElicitationSetting")
	obfuscation := v.Get("obfuscationSetting.obfuscationSettingType")
	obfuscation.Is("None")
	slot := &bot.Slot{
		Name: bot.Identifier(v.Get("name").Text()), Place: v.Place(), Kind: kindOf(v.Get("slotTypeName").Text()),
		Prompt: i.response(setting.Get("promptSpecification")), Default: i.defaultOf(setting.Get("defaultValueSpecification")),
		Secure: obfuscation.Is("DefaultObfuscation", "DEFAULT_OBFUSCATION"),
	}
	if retries, ok := setting.Get("promptSpecification.maxRetries").Int(); ok {
		slot.Retries = &retries
	}
	if several := v.Get("multipleValuesSetting.allowMultipleValues"); several.True() {
		several.Warn(bot.LostList)
	}
	if i.in.Slot(slot.Name) == nil {
		required := strings.EqualFold(setting.Get("slotConstraint").Text()+v.Get("slotConstraint").Text(), "Required")
		i.in.Slots = append(i.in.Slots, slot)
		i.slots = append(i.slots, v2Slot{slot.Name, required, setting.Get("slotCaptureSetting")})
	}
}

// response reads a prompt or a response. One message of each group is said.
func (r *v2) response(v *export.Value) bot.Response {
	v.Get("allowInterrupt").True()
	v.Get("messageSelectionStrategy").Is("Random", "Ordered")
	var messages []bot.Message
	for _, group := range v.Get("messageGroupsList", "messageGroupList", "messageGroups").Items() {
		message := r.message(group.Get("message"))
		for _, variation := range group.Get("variations").Items() {
			message = append(message, r.message(variation)...)
		}
		messages = append(messages, message)
	}
	return bot.Sequence(bot.Version{Place: v.Place(), Language: r.language}, messages)
}

func (r *v2) message(v *export.Value) bot.Message {
	switch payload := v.Get("customPayload.value"); {
	case v.Get("plainTextMessage").HasContent():
		return bot.Texts(r.template(v.Get("plainTextMessage.value")))
	case v.Get("ssmlMessage").HasContent():
		return bot.Texts(r.template(v.Get("ssmlMessage.value")))
	case payload.HasContent():
		return bot.Message{bot.Payload(payload)}
	}
	return r.card(v.Get("imageResponseCard"))
}

var lostFallbackSteps = export.Loss{
	Problem: "The fallback intent did more than answer. The agent says its first response, and leaves out the rest.",
	Advice:  "Use the handover rules to count misses, or give the agent a fallback with knowledge or another agent.",
}

func (i *v2Intent) fallback() {
	steps := i.steps()
	if len(steps) > 1 || len(steps) == 1 && steps[0].Say == nil {
		i.source.Warn(lostFallbackSteps)
	}
	var first bot.Response
	bot.Walk(steps, func(step *bot.Step) {
		if first == nil {
			first = step.Say
		}
	})
	i.Standard[dialog.FallbackResponse] = append(i.Standard[dialog.FallbackResponse], first...)
}
