package rasa

import (
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
	"trunkline/language"
)

// dialogue makes intents of the turns of rules and stories. An intent does what it does at the start of one. Where it does
// something else after a certain action, that is another intent, which needs the context that the action sets.
type dialogue struct {
	*stories
	// awaited holds the actions that some intent needs the context of, and markers the flows that set those from within a branch.
	awaited map[string]bool
	markers map[string]*bot.Intent
}

var (
	lostConflict = export.Loss{
		Problem: "Stories go different ways from the same point, and no slot tells them apart. The first is followed.",
		Advice:  "Add an if step, or a context, for the other way.",
	}
	lostExamples = export.Loss{Problem: "A rule or a story answers an intent that has no examples. Only a button or an event starts it.", Advice: "If callers say it, give it utterances."}
	lostAnswer   = export.Loss{Problem: "An intent is only an answer to questions, and no rule or story begins with it. Slots read such answers by themselves."}
)

// readDialogue adds the intents, other than those that start flows.
func readDialogue(p *project, startsFlow map[string]bool) {
	d := &dialogue{stories: readStories(p), awaited: map[string]bool{}, markers: map[string]*bot.Intent{}}
	d.generalise()
	for _, c := range d.cues {
		d.awaited[c.after] = c.after != ""
	}
	for _, c := range d.cues {
		d.addCue(c)
	}
	for _, e := range p.nlu.intents {
		base, _, _ := strings.Cut(e.name, "/")
		switch {
		case startsFlow[e.name] || d.cancels[e.name] || slices.ContainsFunc(d.cues, func(c cue) bool { return c.intent == e.name || c.intent == base }):
		case d.isAnswer(e.name):
			e.source.Warn(lostAnswer)
		default:
			in := p.Add(&bot.Intent{Name: e.name, Place: e.source.Place(), Waits: true, Steps: bot.Say(p.responses.get("utter_" + e.name))})
			p.slots.teach(in, e)
		}
	}
}

// generalise lets an intent that stories have only in their middle come at any time, unless it is a bare answer
// or they disagree on what it does. It then drops the cues that do just what their intent does anyway.
func (d *dialogue) generalise() {
	for _, c := range slices.Clone(d.cues) {
		general := cue{intent: c.intent}
		differs := func(other cue) bool { return other.intent == c.intent && d.trees[other].shape() != d.trees[c].shape() }
		if d.trees[general] == nil && !d.cancels[c.intent] && !d.isAnswer(c.intent) && !slices.ContainsFunc(d.cues, differs) {
			d.cues = append(d.cues, general)
			d.trees[general] = d.trees[c]
		}
	}
	d.cues = slices.DeleteFunc(d.cues, func(c cue) bool {
		general := d.trees[cue{intent: c.intent}]
		return c.after != "" && general != nil && general.shape() == d.trees[c].shape()
	})
}

// isAnswer reports whether an intent has a bare yes or no as an example, or has little but values.
func (d *dialogue) isAnswer(intent string) bool {
	e := d.nlu.byName[intent]
	if e == nil {
		return false
	}
	bare := 0
	for _, phrase := range e.phrases {
		if !slices.ContainsFunc(phrase, func(p piece) bool { return p.Entity == "" && bot.Name(p.text) != "" }) {
			bare++
		}
	}
	return intent == "inform" || 2*bare > len(e.phrases) || d.yesOrNo(e) != ""
}

// yesOrNo returns the word for yes or for no, if an intent has it as an example.
func (p *project) yesOrNo(e *examples) string {
	var builtIn *language.Catalog
	words := builtIn.For(p.Languages[0]).Responses().Standard
	for _, text := range e.plain() {
		text = strings.Join(dialog.Words(text), " ")
		if slices.ContainsFunc(slices.Concat(words["yes"], words["no"]), func(word string) bool { return strings.EqualFold(word, text) }) {
			return text
		}
	}
	return ""
}

func (d *dialogue) addCue(c cue) {
	t := d.trees[c]
	switch c.intent {
	case "nlu_fallback":
		if steps := d.steps(t, "", nil); c.after == "" && len(steps) == 1 && steps[0].Say != nil {
			d.Standard[dialog.FallbackResponse] = steps[0].Say
		} else if len(steps) != 1 || !steps[0].Fallback {
			t.next[0].source.Warn(lostFallback)
		}
		return
	case "session_start":
		d.Start.Steps = append(d.Start.Steps, d.steps(t, "", &d.Start)...)
		return
	}
	found := false
	for _, e := range d.nlu.intents {
		if base, _, _ := strings.Cut(e.name, "/"); e.name == c.intent || base == c.intent { // faq/hours is one of faq
			d.addIntent(c, e)
			found = true
		}
	}
	if !found {
		t.next[0].source.Warn(lostExamples)
		d.addIntent(c, &examples{name: c.intent, source: t.next[0].source})
	}
}

var lostFallback = export.Loss{Problem: "The rule for what is not understood did more than answer, and was left out.", Advice: "Reword fallback under responses, or use the handover rules."}

func (d *dialogue) addIntent(c cue, e *examples) {
	in := d.Add(&bot.Intent{Name: e.name, Place: e.source.Place(), Waits: d.isAnswer(e.name)})
	if c.after != "" {
		in.Title = e.name
		in.Name = e.name + " " + contextOf(c.after)
		in.Needs = []string{contextOf(c.after)}
	}
	d.slots.teach(in, e)
	if len(in.Utterances) == 0 {
		in.Event = bot.Setting{Value: e.name, Place: in.Place}
	}
	in.Steps = append(d.slots.triggered(e.name), d.steps(d.trees[c], e.name, in)...)
	for _, name := range in.Reads() { // an entity that Duckling or spaCy finds has no marks
		for _, sl := range d.slots.all {
			if bot.Identifies(name, sl.name) && slices.ContainsFunc(sl.mapped("from_entity"), d.isExtracted) && !slices.Contains(d.slots.used, sl) {
				d.slots.add(in, sl)
			}
		}
	}
}

func (d *dialogue) isExtracted(mapping *export.Value) bool {
	return extractedTypes[mapping.Get("entity").Text()] != ""
}

func contextOf(action string) string {
	return bot.Name("after " + strings.TrimPrefix(action, "utter_"))
}

// steps returns the steps of a tree for an intent. If there is only one way through it, the context that it ends in is given to whole.
func (d *dialogue) steps(t *tree, intent string, whole *bot.Intent) []*bot.Step {
	return walk{d, intent, whole, "", nil}.from(t)
}

// walk is a place on one way through a tree.
type walk struct {
	*dialogue
	intent string
	whole  *bot.Intent // nil within a branch
	last   string      // action
	filled []string    // the forms that have been run on the way
}

func (w walk) from(t *tree) []*bot.Step {
	var tests, actions []*tree
	for _, n := range t.next {
		if n.test != "" {
			tests = append(tests, n)
		} else {
			actions = append(actions, n)
		}
	}
	if len(tests) > 0 {
		return w.choose(tests, actions, t.ends)
	}
	if len(actions) == 0 {
		return w.end()
	}
	for _, other := range actions[1:] {
		other.source.Warn(lostConflict)
	}
	return w.act(actions[0])
}

// choose branches on tests. If no story goes on without a test, the last that is not a rule's condition is the way for all other cases.
func (w walk) choose(tests, actions []*tree, ends bool) []*bot.Step {
	rest := &tree{next: actions}
	if last := tests[len(tests)-1]; len(actions) == 0 && !last.strict && (!ends || len(tests) == 1) {
		rest, tests = last, tests[:len(tests)-1]
	}
	tests = slices.DeleteFunc(tests, func(n *tree) bool {
		return len(n.actionLists()) == 1 && slices.Equal(n.actionLists(), rest.actionLists())
	})
	if len(tests) == 0 {
		return w.from(rest)
	}
	w.whole = nil
	steps := w.from(rest)
	if len(rest.next) == 0 && w.last == "" && !ends {
		steps = []*bot.Step{{Place: tests[0].source.Place(), Fallback: true}}
	}
	for _, n := range slices.Backward(tests) {
		steps = bot.Branch(n.source.Place(), n.test, w.from(n), steps)
	}
	return steps
}

func (w walk) act(n *tree) []*bot.Step {
	w.last = n.action
	form := w.forms[n.action]
	switch {
	case form != nil:
		if submit := w.submits[n.action]; submit != nil && len(n.next) == 0 && !slices.Contains(w.filled, n.action) {
			w.filled = append(slices.Clone(w.filled), n.action)
			return append([]*bot.Step{{Place: n.source.Place(), Run: form}}, w.from(submit)...)
		}
		return append([]*bot.Step{{Place: n.source.Place(), Run: form}}, w.from(n)...)
	case strings.HasPrefix("utter_"+w.intent, n.action+"/"): // utter_faq says the response of faq/hours
		return append(bot.Say(w.responses.get("utter_"+w.intent)), w.from(n)...)
	}
	return append(w.action(n.source), w.from(n)...)
}

// end sets the context of the last action, if any intent needs it.
func (w walk) end() []*bot.Step {
	switch name := contextOf(w.last); {
	case !w.awaited[w.last]:
		return nil
	case w.whole != nil:
		w.whole.Sets = []bot.Context{{Name: name, Lasts: 1}}
		return nil
	case w.markers[name] == nil: // the intent that runs it uses up one of the two
		w.markers[name] = w.Add(&bot.Intent{Name: name, Sets: []bot.Context{{Name: name, Lasts: 2}}, Part: true})
	}
	return []*bot.Step{{Run: w.markers[contextOf(w.last)]}}
}
