package rasa

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// responses holds the domain's responses, and reads each when it is first used.
type responses struct {
	*project
	sources map[string]*export.Value
	read    map[string]bot.Response
}

var channels = map[string]dialog.Channel{
	"facebook": dialog.Messenger, "twilio": dialog.SMS, "socketio": dialog.Web, "twilio_voice": dialog.Voice, "twilio_media_streams": dialog.Voice,
	"audiocodes": dialog.Voice, "audiocodes_stream": dialog.Voice, "jambonz": dialog.Voice, "genesys": dialog.Voice, "browser_audio": dialog.Voice,
}

var (
	lostResponse = export.Loss{Problem: "No rule, story, form or flow uses this response, so it was left out.", Advice: "If code said it, add it as a say step."}
	lostChannel  = export.Loss{Problem: "A variant for a channel that has no counterpart was left out."}
)

func readResponses(p *project) *responses {
	r := &responses{project: p, sources: map[string]*export.Value{}, read: map[string]bot.Response{}}
	for _, v := range p.entries("responses") {
		r.sources[v.Key()] = v
	}
	return r
}

func (r *responses) has(name string) bool { return r.sources[name] != nil }

func (r *responses) get(name string) bot.Response {
	if _, done := r.read[name]; !done && r.has(name) {
		variants := r.sources[name].Items()
		general := slices.ContainsFunc(variants, func(v *export.Value) bool { return v.Get("channel") == nil })
		r.read[name] = nil
		for _, v := range variants {
			channel, known := channels[v.Get("channel").Text()]
			if !known && general && v.Get("channel") != nil {
				v.Note(lostChannel)
				continue
			}
			like := bot.Version{Place: v.Place(), Channel: channel, When: r.when(v.Get("condition"))}
			r.read[name] = append(r.read[name], bot.Sequence(like, r.messages(v))...)
		}
	}
	return r.read[name]
}

func (r *responses) reportUnused() {
	for _, v := range r.entries("responses") {
		if _, used := r.read[v.Key()]; !used {
			v.Note(lostResponse)
		}
	}
}

func (r *responses) when(condition *export.Value) string {
	if condition.Peek() != "" {
		if translated, ok := r.predicate(condition); ok {
			return translated
		}
		return never
	}
	var tests []string
	for _, item := range condition.Items() {
		item.Get("type").Is("slot")
		name := item.Get("name").Text()
		tests = append(tests, bot.Variable(name)+" == "+r.slots.find(name).constant(item.Get("value")))
	}
	return strings.Join(tests, " and ")
}

var placeholder = regexp.MustCompile(`\{([\pL_][\pL\pN_\-]*)\}`)

func template(v *export.Value) string {
	return bot.Template(bot.Words(v), placeholder, func(groups []string) string { return groups[1] })
}

func (r *responses) messages(v *export.Value) []bot.Message {
	v.Ignore("id")
	messages := []bot.Message{bot.Texts(template(v) + template(v.Get("text")))}
	var choices []dialog.Choice
	for _, button := range v.Get("buttons", "quick_replies").Items() {
		title := template(button.Get("title"))
		choices = append(choices, bot.Choice(title, r.payload(button.Get("payload", "url"), title)))
	}
	if choices != nil {
		messages = append(messages, bot.Message{{Choices: choices}})
	}
	if image := template(v.Get("image")); image != "" {
		messages = append(messages, bot.Message{{Type: dialog.ImageReply, URL: image}})
	}
	if custom := v.Get("custom"); custom.HasContent() {
		messages = append(messages, bot.Message{bot.Payload(custom)})
	}
	return messages
}

// command matches /intent{"slot": "value"}, whose braces may be doubled, and /SetSlots(slot=value).
var command = regexp.MustCompile(`^/([^{(\s]+)\s*(?:\{*(\{[^{}]*\})\}*|\([^=]*=([^,)]*).*\))?`)

// payload returns what picking a button says. For a command, that is words which mean the same.
func (r *responses) payload(v *export.Value, title string) string {
	parts := command.FindStringSubmatch(v.Text())
	if parts == nil {
		return template(v)
	}
	var entities map[string]any
	_ = json.Unmarshal([]byte(parts[2]), &entities) // a command need not have any
	var words []string
	for _, name := range slices.Sorted(maps.Keys(entities)) {
		words = append(words, fmt.Sprint(entities[name]))
	}
	said := strings.TrimSpace(strings.Join(words, " ") + parts[3])
	examples := r.nlu.byName[parts[1]]
	switch {
	case strings.EqualFold(said, "true"), strings.EqualFold(said, "false"):
		return title
	case said != "" && (examples == nil || !r.startsTurn(parts[1])):
		return dialog.Literal(said)
	case examples == nil || len(examples.phrases) == 0:
		return bot.Name(parts[1])
	}
	return dialog.Literal(cmp.Or(r.yesOrNo(examples), examples.saying(entities)))
}

// saying returns an example of the intent that has just these entities' values, or else the nearest to one.
func (e *examples) saying(entities map[string]any) string {
	best, least := "", -1
	for _, phrase := range e.phrases {
		var text strings.Builder
		faults := len(entities)
		for _, p := range phrase {
			if value, given := entities[p.Entity]; given {
				p.text = fmt.Sprint(value)
				faults--
			} else if p.Entity != "" {
				faults++
			}
			text.WriteString(p.text)
		}
		faults = max(faults, 0)
		if least < 0 || faults < least {
			best, least = text.String(), faults
		}
	}
	return best
}

// startsTurn reports whether any rule or story begins with an intent.
func (p *project) startsTurn(intent string) bool {
	return slices.ContainsFunc(slices.Concat(p.items("rules"), p.items("stories")), func(story *export.Value) bool {
		steps := story.Get("steps").Items()
		return len(steps) > 0 && steps[0].Get("intent").Peek() == intent
	})
}
