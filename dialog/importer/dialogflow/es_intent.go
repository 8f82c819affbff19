package dialogflow

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

var (
	lostDisabled = export.Loss{Problem: "An intent was switched off, and was left out."}
	lostFallback = export.Loss{
		Problem: "A fallback intent for one context, or a further one, was left out. The agent has one fallback response.",
		Advice:  "If it took a free answer, ask for that with a slot whose entity is text.",
	}
	lostEvent    = export.Loss{Problem: "An intent has several events. Only the first starts it.", Advice: "Add an intent for each other event, with a step that runs this one."}
	lostPlatform = export.Loss{Problem: "A message for a platform that has no channel here was left out, and the default messages serve."}
	lostHook     = export.Loss{Problem: "A webhook checked or filled slots while they were asked for.", Advice: "Give the slots valid conditions, or add steps that check them."}
)

// esIntent reads one intent.
type esIntent struct {
	*es
	in *bot.Intent
	// parameters holds the names of its parameters. Those with no entity are variables, and not slots.
	parameters []string
}

func (r *es) intent(v *export.Value, translations []translation) {
	in := &bot.Intent{Name: v.Get("name").Text(), Place: v.Place()}
	v.Ignore("id", "auto", "parentId", "rootParentId", "lastUpdate")
	v.Get("priority").Is("500000") // normal
	if strings.HasPrefix(v.Get("priority").Peek(), "-") {
		v.Note(lostDisabled)
		for _, t := range translations {
			t.content.Ignore()
		}
		return
	}
	in.Utterances = r.utterances(v.Get("userSays"), "")
	for _, t := range translations {
		in.Utterances = append(in.Utterances, r.utterances(t.content, t.language)...)
	}
	for _, name := range v.Get("contexts").Texts() {
		in.Needs = append(in.Needs, strings.ToLower(name))
	}
	i := &esIntent{es: r, in: in}
	if v.Get("fallbackIntent").True() {
		i.fallback(v)
		return
	}
	i.behaviour(v)
	if i.events(v.Get("events")) {
		r.startWith(in)
		if in.IsFlow() {
			return
		}
	}
	r.Add(in)
}

func (i *esIntent) fallback(v *export.Value) {
	if len(i.in.Needs) > 0 || i.Standard[dialog.FallbackResponse] != nil {
		v.Note(lostFallback)
		return
	}
	if len(i.in.Utterances) > 0 {
		v.Warn(bot.LostNegatives)
	}
	for _, response := range v.Get("responses").Items() {
		response.Get("action").Is("input.unknown")
		i.Standard[dialog.FallbackResponse] = i.messages(response.Get("messages"))
	}
}

// events gives the intent its event, and reports whether it opens the conversation.
func (i *esIntent) events(events *export.Value) (welcomes bool) {
	for _, event := range events.Items() {
		switch name := event.Get("name").Text(); {
		case strings.EqualFold(name, welcomeEvent) && len(i.in.Needs) == 0 && i.Start.Place == "":
			welcomes = true
		case i.in.Event.Value == "":
			i.in.Event = bot.Setting{Value: name, Place: event.Place()}
		default:
			event.Note(lostEvent)
		}
	}
	return welcomes
}

func (i *esIntent) behaviour(v *export.Value) {
	in := i.in
	var response *export.Value
	if all := v.Get("responses").Items(); len(all) > 0 {
		response = all[0]
	}
	in.Resets = response.Get("resetContexts").True()
	for _, context := range response.Get("affectedContexts").Items() {
		lasts, _ := context.Get("lifespan").Int()
		in.Sets = append(in.Sets, bot.Context{Name: strings.ToLower(context.Get("name").Text()), Lasts: max(lasts, 0)})
	}
	for _, parameter := range response.Get("parameters").Items() {
		i.parameters = append(i.parameters, parameter.Get("name").Text())
	}
	var sets []*bot.Step
	for _, parameter := range response.Get("parameters").Items() {
		sets = append(sets, i.parameter(parameter)...)
	}
	in.Steps = append(in.Steps, sets...)
	if hook := v.Get("webhookForSlotFilling"); hook.True() {
		hook.Warn(lostHook)
	}
	response.Get("action").Is("input.welcome")
	if hook := v.Get("webhookUsed"); hook.True() {
		in.Steps = append(in.Steps, &bot.Step{Place: hook.Place(), Code: cmp.Or(response.Get("action").Text(), in.Name)})
	}
	in.Steps = append(in.Steps, bot.Say(i.messages(response.Get("messages")))...)
	switch ends := v.Get("endInteraction").True(); {
	case v.Get("liveAgentHandoff").True():
		in.Steps = append(in.Steps, &bot.Step{Place: v.Place(), Exit: bot.Handover})
	case ends || slices.Contains(i.ending, v.Get("id").Text()):
		in.Steps = append(in.Steps, &bot.Step{Place: v.Place(), Exit: bot.End})
	}
}

// parameter adds a slot. For a parameter that no caller gives, it returns the step that sets it.
func (i *esIntent) parameter(v *export.Value) []*bot.Step {
	v.Ignore("id")
	name, value := v.Get("name").Text(), i.template(v.Get("value"))
	if name == "" || i.in.Slot(name) != nil {
		return nil
	}
	if v.Get("dataType").Peek() == "" {
		return []*bot.Step{{Place: v.Place(), Set: bot.Identifier(name), To: bot.Joined(value)}}
	}
	slot := &bot.Slot{Name: bot.Identifier(name), Place: v.Place(), Kind: kindOf(v.Get("dataType")), Default: i.template(v.Get("defaultValue"))}
	if value != bot.Variable(name) && !strings.HasPrefix(value, "$"+name) {
		slot.Default = cmp.Or(value, slot.Default)
	}
	if list := v.Get("isList"); list.True() {
		list.Warn(bot.LostList)
	}
	for _, prompt := range v.Get("prompts").Items() {
		like := bot.Version{Place: prompt.Place(), Language: i.Speak(prompt.Get("lang").Text())}
		slot.Prompt = append(slot.Prompt, bot.Sequence(like, []bot.Message{bot.Texts(i.template(prompt) + i.template(prompt.Get("value")))})...)
	}
	i.in.Slots = append(i.in.Slots, slot)
	if v.Get("required").True() {
		i.in.Steps = append(i.in.Steps, &bot.Step{Place: v.Place(), Ask: slot.Name})
	}
	return nil
}

const esName = `[\pL_](?:[\pL\pN_\-]*[\pL\pN_])?`

// esReference matches $parameter and #context.parameter, with the field that may follow.
var esReference = regexp.MustCompile(`(?:\$|#([\pL\pN_\-]+)\.)(` + esName + `)(\.(?:original|partial|recent|name|amount|unit|currency|city|startDate|endDate|startTime|endTime|date_time)\b)?`)

func (i *esIntent) template(v *export.Value) string {
	return bot.Template(bot.Words(v), esReference, func(groups []string) string {
		context, name := groups[1], groups[2]
		own := slices.IndexFunc(i.parameters, func(parameter string) bool { return strings.EqualFold(parameter, name) })
		if context == "" && own < 0 {
			return ""
		}
		if groups[3] != "" && groups[3] != ".name" {
			v.Warn(lostField)
		}
		if context != "" {
			return i.Recall(context, name)
		}
		return i.parameters[own]
	})
}

var platforms = map[string]dialog.Channel{"facebook": dialog.Messenger, "telephony": dialog.Voice, "twilio": dialog.SMS}

// messages reads a response. If it has no default messages, those of its first platform take their place.
func (i *esIntent) messages(v *export.Value) bot.Response {
	var s script
	var others []*export.Value
	for _, message := range v.Items() {
		platform := strings.ToLower(message.Get("platform").Peek())
		if channel, known := platforms[platform]; known || platform == "" {
			s.add(audience{i.Speak(message.Get("lang").Text()), channel}, i.message(message)...)
		} else {
			others = append(others, message)
		}
	}
	lacksDefault := !slices.ContainsFunc(s.response(""), func(version *bot.Version) bool { return version.Channel == "" })
	for _, message := range others {
		if lacksDefault && message.Get("platform").Peek() == others[0].Get("platform").Peek() {
			s.add(audience{language: i.Speak(message.Get("lang").Text())}, i.message(message)...)
		} else {
			message.Note(lostPlatform)
		}
	}
	return s.response(v.Place())
}

func (i *esIntent) message(v *export.Value) []bot.Message {
	v.Ignore("platform")
	template := templater(i.template)
	switch kind := v.Get("type"); {
	case kind.Is("0", "message"):
		return []bot.Message{template.variants(v.Get("speech"))}
	case kind.Is("1", "basic_card"):
		return []bot.Message{{bot.Card(dialog.Card{
			Title: template(v.Get("title")), Text: strings.TrimSpace(joinLines(template(v.Get("subtitle")), template(v.Get("formattedText")))),
			Image: template(v.Get("imageUrl", "image.url")), Choices: template.choices(v.Get("buttons")),
		})}}
	case kind.Is("2", "suggestion_chips"):
		return []bot.Message{{{Text: template(v.Get("title")), Choices: template.choices(v.Get("replies", "suggestions"))}}}
	case kind.Is("3"):
		return []bot.Message{{{Type: dialog.ImageReply, URL: template(v.Get("imageUrl"))}}}
	case kind.Is("4", "custom_payload"):
		return template.payload(v.Get("payload"))
	case kind.Is("link_out_chip"):
		return []bot.Message{{{Type: dialog.RichLinkReply, Title: template(v.Get("destinationName")), URL: template(v.Get("url"))}}}
	case kind.Is("simple_response"):
		var texts []string
		for _, item := range append([]*export.Value{v}, v.Get("items").Items()...) {
			spoken := template(item.Get("textToSpeech"))
			texts = append(texts, spoken)
			if spoken == "" {
				texts = append(texts, template(item.Get("ssml")))
			}
		}
		return []bot.Message{bot.Texts(texts...)}
	}
	return nil
}
