package rasa

import (
	"slices"
	"strings"

	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// cue is an intent, and the last action before it. That is empty at the start of a rule or a story.
type cue struct{ after, intent string }

// move is an action or a test of slots, within what the bot does on a cue.
type move struct {
	action, test string
	source       *export.Value
	// strict says that the test is a rule's condition. A story's only tells it apart from other stories.
	strict bool
}

// tree holds all that rules and stories do on one cue. Those that begin alike share nodes.
type tree struct {
	move
	next []*tree
	ends bool // a rule or a story stops here
}

func (t *tree) add(moves []move) {
	for _, m := range moves {
		i := slices.IndexFunc(t.next, func(n *tree) bool { return n.action == m.action && n.test == m.test })
		if i < 0 {
			i = len(t.next)
			t.next = append(t.next, &tree{move: m})
		}
		t = t.next[i]
	}
	t.ends = true
}

// shape is equal for trees that do the same.
func (t *tree) shape() string {
	parts := []string{t.action, t.test}
	for _, n := range t.next {
		parts = append(parts, "("+n.shape()+")")
	}
	return strings.Join(parts, " ")
}

// actionLists returns the actions on each way through the tree, whatever the tests on it.
func (t *tree) actionLists() []string {
	var all []string
	for _, n := range t.next {
		for _, rest := range n.actionLists() {
			all = append(all, strings.TrimSpace(n.action+" "+rest))
		}
	}
	if all == nil {
		return []string{""}
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// stories cuts rules and stories into turns.
type stories struct {
	*project
	cues  []cue
	trees map[cue]*tree
	// submits holds what follows each form once it is filled.
	submits map[string]*tree
	// checkpoints holds the last actions of the stories that end at each checkpoint.
	checkpoints map[string][]string
	// cancels holds the intents that lead out of a form, which the built-in one for that replaces.
	cancels map[string]bool
}

var (
	lostTurn   = export.Loss{Problem: "A rule or a story has actions that follow no intent, and they were left out."}
	lostCancel = export.Loss{Problem: "A rule or a story ends a form early. It was left out, since callers can always cancel.", Advice: "Reword cancelled under responses."}
)

func readStories(p *project) *stories {
	s := &stories{project: p, trees: map[cue]*tree{}, submits: map[string]*tree{}, checkpoints: map[string][]string{}, cancels: map[string]bool{}}
	all := slices.Concat(p.items("rules"), p.items("stories"))
	for _, story := range all {
		last := ""
		for _, step := range story.Get("steps").Items() {
			if name := step.Get("checkpoint").Text(); name != "" && last != "" {
				s.checkpoints[name] = append(s.checkpoints[name], last)
			} else if step.Get("action") != nil {
				last = step.Get("action").Peek()
			}
		}
	}
	for _, story := range all {
		(&storyReader{stories: s, story: story, after: []string{""}}).read()
	}
	s.cues = slices.DeleteFunc(s.cues, func(c cue) bool { return s.cancels[c.intent] && !p.startsTurn(c.intent) })
	return s
}

// storyReader goes through one rule or story.
type storyReader struct {
	*stories
	story   *export.Value
	after   []string // the actions that may have come before the open turn
	intents []string // of the open turn
	moves   []move
	loop    string // the form that is active
	// interrupters holds the intents of the last turn that came in place of an answer to that form.
	interrupters []string
	// resumes says that the open turn goes back to the form, and submitted which form it follows.
	resumes   bool
	submitted string
}

func (r *storyReader) read() {
	r.story.Ignore("rule", "story", "wait_for_user_input", "conversation_start")
	for _, condition := range r.story.Get("condition").Items() {
		if loop := condition.Get("active_loop"); loop != nil {
			r.loop = loop.Text()
		}
		r.test(condition.Get("slot_was_set"), true)
	}
	for i, step := range r.story.Get("steps").Items() {
		switch {
		case step.Get("intent", "or") != nil:
			r.turn(step)
		case step.Get("user") != nil: // words that have no intent, which stay unread
			r.close()
		case step.Get("action") != nil:
			r.action(step.Get("action"))
		case step.Get("active_loop") != nil:
			r.activate(step.Get("active_loop").Text())
		case step.Get("checkpoint") != nil && i == 0:
			r.after = r.checkpoints[step.Get("checkpoint").Text()]
		default:
			r.test(step.Get("slot_was_set"), false)
		}
	}
	r.close()
}

func (r *storyReader) turn(step *export.Value) {
	var intents []string
	for _, option := range append([]*export.Value{step}, step.Get("or").Items()...) {
		intents = append(intents, option.Get("intent").Texts()...)
	}
	if intents == nil { // an or of slots, which stays unread
		return
	}
	if r.intents != nil || r.lastAction() != "" {
		r.close()
	}
	r.intents = intents
	if r.loop != "" && (slices.Contains(r.after, r.loop) || slices.Contains(r.after, "")) {
		r.after, r.interrupters = []string{""}, intents // a side question may come at any time
	}
	for _, entity := range step.Get("entities").Items() {
		entity.Text()
		for _, entry := range entity.Entries() {
			if sl := r.slots.filledBy(mark{Entity: entry.Key()}, intents[0]); sl != nil {
				r.moves = append(r.moves, move{test: bot.Variable(sl.name) + " == " + sl.constant(entry), source: entry})
			}
		}
	}
}

func (r *storyReader) action(v *export.Value) {
	name := v.Text()
	r.resumes = name == r.loop && r.forms[name] != nil
	if !r.resumes {
		r.moves = append(r.moves, move{action: name, source: v})
	}
}

// activate follows a change of the active form. What comes after a form's end is what that form leads to.
func (r *storyReader) activate(form string) {
	if form == "" && r.loop != "" && !r.abandons() {
		if r.lastAction() != "" {
			r.close()
		}
		r.submitted = r.loop
	}
	r.loop = form
}

func (r *storyReader) abandons() bool {
	return slices.ContainsFunc(r.moves, func(m move) bool { return m.action == "action_deactivate_loop" })
}

func (r *storyReader) test(list *export.Value, strict bool) {
	for _, item := range list.Items() {
		if name := item.Text(); name != "" {
			r.moves = append(r.moves, move{test: bot.Variable(name) + ` != ""`, source: item, strict: strict})
		}
		for _, entry := range item.Entries() {
			sl := r.slots.find(entry.Key())
			test := bot.Variable(entry.Key()) + " == " + sl.constant(entry)
			if sl != nil && sl.kind != "bool" && sl.kind != "categorical" && entry.Peek() != "" { // of other slots, Rasa sees only whether they are set
				test = bot.Variable(entry.Key()) + ` != ""`
			}
			entry.Ignore()
			if entry.Key() != "requested_slot" {
				r.moves = append(r.moves, move{test: test, source: entry, strict: strict})
			}
		}
	}
}

func (r *storyReader) lastAction() string {
	for _, m := range slices.Backward(r.moves) {
		if m.action != "" {
			return m.action
		}
	}
	return ""
}

// close ends the open turn, and adds its moves to the trees of its cues.
func (r *storyReader) close() {
	last := r.lastAction()
	switch {
	case last == "":
	case r.submitted != "":
		if r.submits[r.submitted] == nil {
			r.submits[r.submitted] = &tree{}
		}
		r.submits[r.submitted].add(r.moves)
	case r.abandons():
		r.story.Warn(lostCancel)
		for _, intent := range r.interrupters {
			r.cancels[intent] = true
		}
	case r.intents == nil:
		r.story.Warn(lostTurn)
	default:
		r.addTurn()
	}
	if r.resumes {
		last = r.loop
	}
	if last != "" {
		r.after = []string{last}
	}
	r.intents, r.moves, r.submitted, r.resumes = nil, nil, "", false
}

func (r *storyReader) addTurn() {
	for _, after := range r.after {
		for _, intent := range r.intents {
			c := cue{after, intent}
			if r.trees[c] == nil {
				r.cues = append(r.cues, c)
				r.trees[c] = &tree{}
			}
			r.trees[c].add(r.moves)
		}
	}
}
