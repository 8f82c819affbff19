package scripted

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/internal/yamlfile"
)

var identifier = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)

// checker validates one definition.
type checker struct {
	dialog.Checker
	def     *Definition
	kept    []string            // variables of intents that keep their slots
	carried map[string][]string // variables that each context carries
	starts  map[string]string   // the intent that each key and event starts
}

// Check reports the definition's problems, and reads in the audio files that it names.
func (d *Definition) Check(base dialog.Checker) {
	c := checker{Checker: base, def: d, carried: map[string][]string{}, starts: map[string]string{}}
	c.settings()
	for name, def := range d.Entities {
		def.Check(yamlfile.Under("entities."+name, c.Report))
	}
	for name, def := range d.Actions {
		def.Check(yamlfile.Under("actions."+name, c.Report))
	}
	if len(d.Intents) == 0 {
		c.Report("intents", "a scripted agent needs at least one intent, with utterances and a response")
	}
	c.gatherVariables()
	for i := range d.Intents {
		c.intent(d.Intents[i].Key, &d.Intents[i].Value)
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
}

// gatherVariables works out what intents pass on to later ones, along chains of contexts too.
func (c *checker) gatherVariables() {
	for grown := true; grown; {
		grown = false
		for _, entry := range c.def.Intents {
			in := &entry.Value
			names := slices.Concat(c.inherited(in), slotVariables(in), c.results(in))
			if in.keepsSlots() {
				grown = grow(&c.kept, names) || grown
			}
			for _, context := range in.ExitContexts {
				carried := c.carried[context.Name]
				grown = grow(&carried, names) || grown
				c.carried[context.Name] = carried
			}
		}
	}
}

func grow(set *[]string, names []string) bool {
	before := len(*set)
	*set = slices.Compact(slices.Sorted(slices.Values(slices.Concat(*set, names))))
	return len(*set) > before
}

func (c *checker) inherited(in *Intent) []string {
	names := slices.Clone(c.kept)
	for _, context := range in.EntryContexts {
		names = append(names, c.carried[context]...)
	}
	return names
}

func (c *checker) results(in *Intent) []string {
	def := c.def.Actions[in.Action]
	return def.Results()
}

func slotVariables(in *Intent) []string {
	var names []string
	for _, name := range in.Slots.Keys() {
		names = append(names, name, name+spokenSuffix, name+valueSuffix)
	}
	return names
}

func (c *checker) intent(name string, in *Intent) {
	path := "intents." + name
	if name == Fallback || strings.HasPrefix(name, builtinPrefix) || name == "" {
		c.Report(path, "this name is reserved; give the intent another, and reword the fallback under responses")
	}
	c.triggers(path, name, in)
	c.contexts(path, in)
	c.Response(path+".title", in.Title)
	c.Language(path+".set_language", in.SetLanguage)
	before := c.With(slices.Concat(c.inherited(in), slotVariables(in))...)
	for i := range in.Slots {
		name, slot := in.Slots[i].Key, &in.Slots[i].Value
		c.slot(path+".slots."+name, name, slot, before)
		c.entity(path+".slots."+name+".entity", slot.Entity, in)
	}
	before.Complete(path+".confirm", in.Confirm)
	before.Response(path+".intro", in.Intro)
	before.Response(path+".comfort", in.Comfort)
	c.action(path, in, before)
	checkOutcome(path, &in.Outcome, before.With(c.results(in)...))
	if in.Listen != nil {
		in.Listen.Check(path+".listen", c.Checker)
	}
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
		if _, set := c.carried[name]; !set {
			advice := yamlfile.Advise(name, slices.Sorted(maps.Keys(c.carried)))
			c.Report(path+".entry_contexts", fmt.Sprintf("no intent has %q among its exit_contexts; %s", name, advice))
		}
	}
	for _, context := range in.ExitContexts {
		if context.Name == "" || (context.Lasts != nil && *context.Lasts < 0) {
			c.Report(path+".exit_contexts", "a context needs a name, and lasts cannot be negative")
		}
	}
}

func (c *checker) slot(path, name string, slot *Slot, scope dialog.Checker) {
	if !identifier.MatchString(name) {
		c.Report(path, "a slot's name has letters, digits and _ only")
	}
	if slot.required() && len(slot.Prompt) == 0 {
		c.Report(path+".prompt", "give the slot a prompt, or set required: false")
	}
	if slot.Retries != nil && *slot.Retries < 0 {
		c.Report(path+".retries", "cannot be negative; use 0 for none")
	}
	scope.Condition(path+".when", slot.When)
	scope.Condition(path+".valid", slot.Valid)
	scope.Template(path+".default", slot.Default)
	scope.Complete(path+".prompt", slot.Prompt)
	scope.Complete(path+".retry", slot.Retry)
	scope.Complete(path+".confirm", slot.Confirm)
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
	compiled, err := c.def.compile(name)
	if err != nil {
		return // its own definition has the problem
	}
	for _, group := range in.Utterances {
		if language, _ := c.Profile.Match(group.Language); !compiled.Supports(language) {
			c.Report(path, fmt.Sprintf("the type %s does not work in %s; use a list, digits, a regex or text", compiled.Type(), language))
		}
	}
}

func (c *checker) action(path string, in *Intent, scope dialog.Checker) {
	def, defined := c.def.Actions[in.Action]
	switch {
	case in.Action == "" && in.OnFailure != nil:
		c.Report(path+".on_failure", "the intent has no action that could fail; name one, or remove this")
	case in.Action != "" && !defined:
		advice := yamlfile.Advise(in.Action, slices.Sorted(maps.Keys(c.def.Actions)))
		c.Report(path+".action", fmt.Sprintf("unknown action %q; %s", in.Action, advice))
	case in.OnFailure != nil:
		checkOutcome(path+".on_failure", in.OnFailure, scope.With(statusVariable))
	}
	for _, name := range def.Variables() {
		scope.Variable(path+".action", name)
	}
}

func checkOutcome(path string, outcome *Outcome, scope dialog.Checker) {
	certain := slices.ContainsFunc(outcome.Exit, func(e Exit) bool { return e.When == nil })
	if len(outcome.Response) == 0 && !certain {
		scope.Report(path+".response", "give a response, or an exit")
	}
	scope.Complete(path+".response", outcome.Response)
	for i, exit := range outcome.Exit {
		at := yamlfile.Index(path+".exit", i)
		scope.Condition(at+".when", exit.When)
		set := slices.DeleteFunc([]string{exit.To, exit.Transfer, exit.Agent}, func(s string) bool { return s == "" })
		if len(set) != 1 || (exit.To != "" && exit.kind() != dialog.End && exit.kind() != dialog.Handover) {
			scope.Report(at, "an exit is end, handover, {transfer: TARGET} or {agent: ID}")
		}
	}
}

// compile returns the author's entity of that name, or else the built-in one.
func (d *Definition) compile(name string) (*entity.Entity, error) {
	if def, own := d.Entities[name]; own {
		return entity.Compile(def)
	}
	return entity.Compile(entity.Definition{Type: name})
}
