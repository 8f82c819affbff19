package dialogflow

import (
	"cmp"
	"strings"

	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// cx reads one agent of Dialogflow CX.
//
// Each page becomes a flow, and a transition runs it. A context says which page the conversation is on, and another
// which flow. Each intent that a page or a flow has routes for becomes an intent that needs those contexts.
type cx struct {
	*bot.Bot
	files   *export.Export
	intents map[string]*cxIntent // by display name
	flows   []*flow              // the start flow first
	groups  map[string]*export.Value
}

// cxIntent is an intent's phrases and parameters. What it does is up to the routes that name it.
type cxIntent struct {
	bot.Intent
	routed bool
}

const (
	welcomeIntent  = "Default Welcome Intent"
	negativeIntent = "Default Negative Intent"
)

var lostUnrouted = export.Loss{Problem: "No route uses this intent, so it was left out."}

// ReadCX returns the Dialogflow CX agent of an export, or nil if it has none.
func ReadCX(files *export.Export) *bot.Bot {
	for _, name := range files.Anywhere("agent.json") {
		if root := export.Above(name, 0); len(files.Find(root, "flows/*/*.json")) > 0 {
			r := &cx{Bot: bot.New("Dialogflow CX"), files: files, intents: map[string]*cxIntent{}}
			r.read(root, files.File(name))
			return r.Bot
		}
	}
	return nil
}

func (r *cx) read(root string, agent *export.Value) {
	agent.Ignore("name", "projectNumber")
	r.Name, r.Description = agent.Get("displayName").Text(), agent.Get("description").Text()
	r.TimeZone = bot.Setting{Value: agent.Get("timeZone").Text(), Place: agent.Get("timeZone").Place()}
	r.Speak(agent.Get("defaultLanguageCode").Text())
	for _, tag := range agent.Get("supportedLanguageCodes").Texts() {
		r.Speak(tag)
	}
	for _, name := range r.files.Find(root, "entityTypes/*/*.json") {
		r.entity(name)
	}
	var intents []*cxIntent
	for _, name := range r.files.Find(root, "intents/*/*.json") {
		intents = append(intents, r.intent(name))
	}
	r.groups = r.routeGroups(root, "agentTransitionRouteGroups/*.json")
	r.openFlows(root, cmp.Or(agent.Get("startFlow").Text(), "Default Start Flow"))
	for _, f := range r.flows {
		for _, p := range f.allPages() {
			p.addIntents()
		}
	}
	r.open()
	for _, f := range r.flows {
		for _, p := range f.pages {
			p.script()
		}
	}
	for _, in := range intents {
		switch {
		case in.Name == negativeIntent && len(in.Utterances) > 0:
			r.files.Report.Add(in.Place, bot.LostNegatives)
		case !in.routed && len(in.Utterances) > 0:
			r.files.Report.Add(in.Place, lostUnrouted)
		}
	}
	r.Preset()
}

func (r *cx) entity(name string) {
	v := r.files.File(name)
	v.Ignore("name")
	e := &bot.Entity{Name: v.Get("displayName").Text(), Place: name, Open: v.Get("autoExpansionMode").Is("AUTO_EXPANSION_MODE_DEFAULT")}
	v.Get("kind").Is("KIND_MAP", "KIND_LIST")
	for _, file := range r.files.Find(export.Above(name, 0), "entities/*.json") {
		addEntries(e, r.files.File(file).Get("entities"), v.Get("kind").Is("KIND_REGEXP"))
		r.files.Close(file)
	}
	r.Entities = append(r.Entities, e)
}

func (r *cx) intent(name string) *cxIntent {
	v := r.files.File(name)
	v.Ignore("name", "numTrainingPhrases", "isFallback")
	v.Get("priority").Is("500000") // normal
	in := &cxIntent{Intent: bot.Intent{Name: v.Get("displayName").Text(), Description: v.Get("description").Text(), Place: name}}
	for _, parameter := range v.Get("parameters").Items() {
		if id := parameter.Get("id").Text(); in.Slot(id) == nil {
			in.Slots = append(in.Slots, slotOf(id, parameter))
		}
	}
	for _, file := range r.files.Find(export.Above(name, 0), "trainingPhrases/*.json") {
		language := r.Speak(export.Stem(file))
		for _, phrase := range r.files.File(file).Get("trainingPhrases").Items() {
			phrase.Ignore("id", "repeatCount", "languageCode")
			utterance := bot.Utterance{Language: language}
			for _, part := range phrase.Get("parts").Items() {
				part.Ignore("auto")
				utterance.Parts = append(utterance.Parts, bot.Part{Text: part.Get("text").Text(), Slot: strings.ToLower(part.Get("parameterId").Text())})
			}
			in.Utterances = append(in.Utterances, utterance)
		}
		r.files.Close(file)
	}
	r.intents[in.Name] = in
	return in
}

// slotOf reads a parameter. Their names ignore letter case.
func slotOf(name string, v *export.Value) *bot.Slot {
	if list := v.Get("isList"); list.True() {
		list.Warn(bot.LostList)
	}
	return &bot.Slot{Name: bot.Identifier(strings.ToLower(name)), Place: v.Place(), Kind: kindOf(v.Get("entityType")), Secure: v.Get("redact").True()}
}

func (r *cx) routeGroups(folder, pattern string) map[string]*export.Value {
	groups := map[string]*export.Value{}
	for _, name := range r.files.Find(folder, pattern) {
		group := r.files.File(name)
		group.Ignore("name")
		groups[group.Get("displayName").Text()] = group
	}
	return groups
}

func (r *cx) openFlows(root, startName string) {
	for _, name := range r.files.Find(root, "flows/*/*.json") {
		folder := export.Above(name, 0)
		f := &flow{cx: r, groups: r.routeGroups(folder, "transitionRouteGroups/*.json")}
		f.start = f.newPage(r.files.File(name))
		for _, file := range r.files.Find(folder, "pages/*.json") {
			f.pages = append(f.pages, f.newPage(r.files.File(file)))
		}
		if f.start.name == startName {
			r.flows = append([]*flow{f}, r.flows...)
		} else {
			r.flows = append(r.flows, f)
		}
	}
}

// open starts the conversation as the welcome intent would.
func (r *cx) open() {
	start := r.flows[0].start
	r.Start = bot.Intent{Place: start.source.Place(), Keeps: true}
	if welcome := (trigger{intent: welcomeIntent}); len(start.routesFor(welcome)) > 0 {
		r.Start.Steps = start.react(welcome)
	} else {
		r.Start.Steps = start.settle(start.routesFor(trigger{}), nil)
	}
}
