package dialogflow

import (
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// es reads one agent of Dialogflow ES.
type es struct {
	*bot.Bot
	files *export.Export
	// ending holds the ids of the intents that end the conversation.
	ending []string
}

// ReadES returns the Dialogflow ES agent of an export, or nil if it has none.
func ReadES(files *export.Export) *bot.Bot {
	intents := files.Anywhere("intents/*.json")
	if len(intents) == 0 {
		return nil
	}
	root := export.Above(intents[0], 1)
	agent := files.First(root, "agent.json")
	if agent == nil && len(files.Find(root, "intents/*_usersays_*.json")) == 0 {
		return nil
	}
	r := es{Bot: bot.New("Dialogflow ES"), files: files}
	r.agent(agent)
	files.First(root, "package.json").Ignore("version")
	eachWithLanguages(files, root+"entities/", "_entries_", r.entity)
	eachWithLanguages(files, root+"intents/", "_usersays_", r.intent)
	r.Remember()
	// With no welcome of its own, the agent takes that of a platform, such as TELEPHONY_WELCOME.
	for _, in := range r.Intents {
		if r.Start.Place == "" && len(in.Needs) == 0 && strings.HasSuffix(in.Event.Value, welcomeEvent) {
			r.startWith(in)
		}
	}
	return r.Bot
}

const welcomeEvent = "WELCOME"

func (r *es) startWith(in *bot.Intent) {
	r.Start = bot.Intent{Place: in.Place, Slots: in.Slots, Steps: in.Steps, Sets: in.Sets}
}

func (r *es) agent(v *export.Value) {
	r.Name, r.Description = v.Get("displayName").Text(), v.Get("description").Text()
	r.TimeZone = bot.Setting{Value: v.Get("defaultTimezone").Text(), Place: v.Get("defaultTimezone").Place()}
	r.Speak(v.Get("language").Text())
	for _, tag := range v.Get("supportedLanguages").Texts() {
		r.Speak(tag)
	}
	r.ending = v.Get("googleAssistant.endIntentIds").Texts()
	v.Ignore("onePlatformApiVersion", "isPrivate", "parent")
}

// translation is a file that holds one language's part of an intent or an entity.
type translation struct {
	language string
	content  *export.Value
}

// eachWithLanguages visits each file of a folder, together with those whose names add a mark and a language to its own.
func eachWithLanguages(files *export.Export, folder, mark string, visit func(*export.Value, []translation)) {
	suffix := regexp.MustCompile(`^(.*)` + mark + `([A-Za-z]{2,3}(?:[-_][A-Za-z0-9]+)*)$`)
	names := files.Find(folder, "*.json")
	translated := map[string][]string{}
	names = slices.DeleteFunc(names, func(name string) bool {
		parts := suffix.FindStringSubmatch(export.Stem(name))
		if parts != nil {
			translated[parts[1]] = append(translated[parts[1]], name)
		}
		return parts != nil
	})
	for _, name := range names {
		var translations []translation
		for _, other := range translated[export.Stem(name)] {
			translations = append(translations, translation{suffix.FindStringSubmatch(export.Stem(other))[2], files.File(other)})
		}
		visit(files.File(name), translations)
		files.Close(name)
		for _, other := range translated[export.Stem(name)] {
			files.Close(other)
		}
	}
}

func (r *es) entity(v *export.Value, translations []translation) {
	v.Ignore("id", "isOverridable", "isEnum")
	e := &bot.Entity{Name: v.Get("name").Text(), Place: v.Place(), Open: v.Get("automatedExpansion").True()}
	patterns := v.Get("isRegexp").True()
	addEntries(e, v.Get("entries"), patterns) // the oldest exports have no files for languages
	for _, t := range translations {
		addEntries(e, t.content, patterns)
	}
	r.Entities = append(r.Entities, e)
}

// utterances reads an intent's training phrases in one language.
func (r *es) utterances(phrases *export.Value, language string) (all []bot.Utterance) {
	for _, phrase := range phrases.Items() {
		phrase.Ignore("id", "count", "updated", "lang", "isAuto")
		utterance := bot.Utterance{Language: r.Speak(language)}
		for _, part := range phrase.Get("data").Items() {
			part.Ignore("userDefined", "meta")
			if phrase.Get("isTemplate").True() {
				utterance.Parts = append(utterance.Parts, templateParts(part.Get("text").Text())...)
			} else {
				utterance.Parts = append(utterance.Parts, bot.Part{Text: part.Get("text").Text(), Slot: part.Get("alias").Text()})
			}
		}
		all = append(all, utterance)
	}
	return all
}

// templateParts reads a phrase that names entities in place of values: a table for @sys.number:guests.
func templateParts(text string) []bot.Part {
	return bot.Placeholders(text, entityReference, func(groups []string) string {
		if groups[2] != "" {
			return groups[2]
		}
		return strings.TrimPrefix(groups[1], "sys.")
	})
}
