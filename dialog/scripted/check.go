package scripted

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/dialog/flow"
	"trunkline/internal/yamlfile"
	"trunkline/language"
)

var identifier = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)

// checker validates one definition.
type checker struct {
	dialog.Checker
	def     *Definition
	scripts []*script
	scopes  *scopes
	starts  map[string]string // the intent that each key and event starts
	// compiled holds each entity that a slot has named, or nil if it is not valid. A long list is slow to compile.
	compiled map[string]*entity.Entity
}

// Check reports the definition's problems, and reads in the audio files that it names.
func (d *Definition) Check(base dialog.Checker) {
	scripts := d.scripts(base.Report)
	c := checker{Checker: base, def: d, scripts: scripts, scopes: newScopes(d, scripts, base.Observe != nil), starts: map[string]string{}}
	c.compiled = map[string]*entity.Entity{}
	c.settings()
	for name, def := range d.Entities {
		def.Check(yamlfile.Under("entities."+name, c.Report))
	}
	for name, def := range d.Actions {
		def.Check(yamlfile.Under("actions."+name, c.Report))
	}
	if len(d.Intents)+len(d.SharedFlows()) == 0 && d.Fallback == (FallbackSources{}) {
		c.Report("intents", "a scripted agent needs at least one intent, with utterances and a response")
	}
	if d.Start != "" && !slices.Contains(d.Flows.Keys(), d.Start) {
		c.Report("start", fmt.Sprintf("unknown flow %q; %s", d.Start, yamlfile.Advise(d.Start, d.Flows.Keys())))
	}
	for _, s := range scripts {
		c.script(s)
	}
}

func (c *checker) settings() {
	u := c.def.Understanding
	for name, value := range map[string]float64{"fallback_below": u.FallbackBelow, "partial_gap": u.PartialGap} {
		if value < 0 || value > 1 {
			c.Report("understanding."+name, "must be from 0 to 1")
		}
	}
	if u.KeepScores < 0 {
		c.Report("understanding.keep_scores", "cannot be negative; use 0 for none")
	}
	u.Check(yamlfile.Under("understanding", c.Report))
	for name := range c.def.Builtins {
		dialog.OneOf("builtins."+name, name, builtinNames(), c.Report)
	}
	c.Response("follow_up", c.def.FollowUp)
	c.def.checkHelp(c.Checker)
}

func (c *checker) script(s *script) {
	if s.name == Fallback || strings.HasPrefix(s.name, Fallback+".") || strings.HasPrefix(s.name, builtinPrefix) || s.name == "" {
		c.Report(s.path, "this name is reserved; give the intent another, and reword the fallback under responses")
	}
	if s.isFlow {
		c.flow(s)
	} else {
		c.triggers(s.path, s.name, s.Intent)
	}
	c.contexts(s.path, s.Intent)
	c.Response(s.path+".title", s.Title)
	c.Language(s.path+".set_language", s.SetLanguage)
	for _, sl := range s.slots {
		c.slot(s.path+".slots."+sl.name, sl, c.scopes.ofSlot(c.Checker, s, sl), s.asksFor(sl))
		c.entity(s.path+".slots."+sl.name+".entity", sl.Entity, s.Intent)
	}
	c.scopes.ofFirstQuestion(c.Checker, s).Response(s.path+".intro", s.Intro)
	c.shorthand(s)
	c.program(s)
	if s.Listen != nil {
		s.Listen.Check(s.path+".listen", c.Checker)
	}
}

func (c *checker) flow(s *script) {
	switch {
	case len(s.Utterances) > 0 || s.Key != "" || s.Event != "" || len(s.EntryContexts) > 0 || s.Urgent:
		c.Report(s.path, "a caller cannot ask for a flow; move it under intents, or give an intent a step that runs it")
	case slices.Contains(c.def.Intents.Keys(), s.name):
		c.Report(s.path, "an intent has this name too; rename one")
	case !c.scopes.reached(s):
		c.Report(s.path, "this flow cannot be reached; name it under start, needs or run, or set shared: true for other agents to lead into it")
	}
}

// shorthand checks the keys that stand for steps.
func (c *checker) shorthand(s *script) {
	if len(s.Steps) > 0 {
		if len(s.Confirm)+len(s.Comfort)+len(s.Response)+len(s.Exit) > 0 || s.Action != "" || s.OnFailure != nil {
			c.Report(s.path+".steps", "with steps, write confirm, action, comfort, on_failure, response and exit as steps too")
		}
		return
	}
	if s.Action == "" && s.OnFailure != nil {
		c.Report(s.path+".on_failure", "the intent has no action that could fail; name one, or remove this")
	}
	if !s.isFlow && s.silent() {
		c.Report(s.path+".response", "give a response, or an exit")
	}
	if s.OnFailure != nil && s.OnFailure.silent() {
		c.Report(s.path+".on_failure.response", "give a response, or an exit")
	}
}

func (o *Outcome) silent() bool {
	return len(o.Response) == 0 && !slices.ContainsFunc(o.Exit, func(e flow.Exit) bool { return e.When == nil })
}

func (c *checker) triggers(path, name string, in *Intent) {
	count := 0
	for i, group := range in.Utterances {
		at := yamlfile.Index(path+".utterances", i)
		c.Language(at, group.Language)
		for _, text := range group.Text {
			count++
			c.utterance(at, text, in)
		}
	}
	if count == 0 && in.Key == "" && in.Event == "" {
		c.Report(path+".utterances", "give the intent utterances: a few things that callers say")
	}
	if len(in.Key) > 1 || !strings.Contains("0123456789*#", in.Key) {
		c.Report(path+".key", `must be one key, such as "1"`)
	}
	for field, value := range map[string]string{"key": in.Key, "event": in.Event} {
		trigger := fmt.Sprint(field, value, in.EntryContexts)
		if other, taken := c.starts[trigger]; taken && value != "" {
			c.Report(path+"."+field, fmt.Sprintf("%q starts %s already; use another", value, other))
		}
		c.starts[trigger] = name
	}
}

func (c *checker) utterance(path, text string, in *Intent) {
	if strings.TrimSpace(text) == "" {
		c.Report(path, "the utterance is empty; remove it")
	}
	if len(in.Slots) == 0 {
		return
	}
	for _, mark := range annotation.FindAllStringSubmatch(text, -1) {
		if slots := in.Slots.Keys(); !slices.Contains(slots, mark[2]) {
			c.Report(path, fmt.Sprintf("the intent has no slot %q; %s", mark[2], yamlfile.Advise(mark[2], slots)))
		}
	}
}

func (c *checker) contexts(path string, in *Intent) {
	for _, name := range in.EntryContexts {
		if _, set := c.scopes.carried[name]; !set {
			advice := yamlfile.Advise(name, slices.Sorted(maps.Keys(c.scopes.carried)))
			c.Report(path+".entry_contexts", fmt.Sprintf("no intent has %q among its exit_contexts; %s", name, advice))
		}
	}
	for _, context := range in.ExitContexts {
		if context.Name == "" || (context.Lasts != nil && *context.Lasts < 0) {
			c.Report(path+".exit_contexts", "a context needs a name, and lasts cannot be negative")
		}
	}
}

func (c *checker) slot(path string, slot *slot, scope dialog.Checker, asked bool) {
	if !identifier.MatchString(slot.name) {
		c.Report(path, "a slot's name has letters, digits and _ only")
	}
	if asked && len(slot.Prompt) == 0 {
		c.Report(path+".prompt", "give the slot a prompt, or set required: false")
	}
	if slot.Among != "" {
		scope.Reads(path+".among", dialog.InExpression)
		scope.Variable(path+".among", slot.Among)
	}
	scope.Complete(path+".why", slot.Why)
	scope.Complete(path+".help", slot.Help)
	if slot.Retries != nil && *slot.Retries < 0 {
		c.Report(path+".retries", "cannot be negative; use 0 for none")
	}
	scope.Condition(path+".when", slot.When)
	scope.With(slot.name).Condition(path+".valid", slot.Valid)
	scope.Template(path+".default", slot.Default)
	scope.Complete(path+".prompt", slot.Prompt)
	scope.Complete(path+".retry", slot.Retry)
	scope.With(slot.name).Complete(path+".confirm", slot.Confirm)
	if strings.Contains(fmt.Sprint(slot.Suggestions), "${") {
		c.Report(path+".suggestions", "suggestions are fixed; for ones with variables, give the prompt choices")
	} else if len(slot.Suggestions) > 0 {
		scope.Response(path+".suggestions", dialog.Response{{Reply: dialog.Reply{Text: "?", Choices: slot.Suggestions}}})
	}
	if slot.Listen != nil {
		slot.Listen.Check(path+".listen", c.Checker)
	}
}

// entity checks that an entity exists, and works in each language that the intent has utterances in.
func (c *checker) entity(path, name string, in *Intent) {
	known := slices.Concat(slices.Sorted(maps.Keys(c.def.Entities)), entity.Builtins())
	if !slices.Contains(known, name) {
		c.Report(path, fmt.Sprintf("unknown entity %q; %s", name, yamlfile.Advise(name, known)))
		return
	}
	if _, tried := c.compiled[name]; !tried {
		c.compiled[name], _ = c.def.compile(name)
	}
	compiled := c.compiled[name]
	if compiled == nil {
		return // its own definition has the problem
	}
	for _, group := range in.Utterances {
		if language, _ := c.Profile.Match(group.Language); !compiled.Supports(c.Profile.Catalog.For(language)) {
			c.Report(path, fmt.Sprintf("the type %s does not work in %s; use a list, digits, a regex or text", compiled.Type(), language))
		}
	}
}

// TypesLacking returns the types of the agent's slots that cannot be found in a language.
func (d *Definition) TypesLacking(l *language.Language) []string {
	var types []string
	for _, in := range slices.Concat(d.Intents, d.Flows) {
		for _, slot := range in.Value.Slots {
			if compiled, err := d.compile(slot.Value.Entity); err == nil && !compiled.Supports(l) {
				types = append(types, compiled.Type())
			}
		}
	}
	return types
}

// compile returns the author's entity of that name, or else the built-in one.
func (d *Definition) compile(name string) (*entity.Entity, error) {
	if def, own := d.Entities[name]; own {
		return entity.Compile(def)
	}
	return entity.Compile(entity.Definition{Type: name})
}
