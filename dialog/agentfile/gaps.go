package agentfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"trunkline/dialog"
	"trunkline/dialog/builtin"
	"trunkline/language"
)

// mostNamed is how many members of a list a gap names.
const mostNamed = 4

// Gaps says which of the agent's actions have no server yet, what each of its languages lacks of what the agent uses,
// and what a caller then meets. The agent runs all the same.
func (d *Definition) Gaps() []string {
	written := map[string]dialog.Response{}
	checker := dialog.Checker{Profile: &d.Profile, Dir: d.Dir, Report: func(string, string) {}}
	checker.Visit = func(path string, response dialog.Response) { written[path] = response }
	checker.Response("welcome", d.Welcome)
	d.kind.check(checker)
	maps.DeleteFunc(written, func(_ string, response dialog.Response) bool { return len(response) == 0 })
	var all []string
	if names := d.testOnlyActions(); len(names) > 0 {
		all = append(all, fmt.Sprintf("test_only is set for %s, so real callers meet a failure there; give each a url", some(names)))
	}
	for _, tag := range d.AllLanguages() {
		f := gapFinder{Definition: d, tag: tag, lang: d.Catalog.For(tag), written: written}
		f.findAll()
		all = append(all, f.gaps...)
	}
	return all
}

func (d *Definition) testOnlyActions() (names []string) {
	if scripted := d.Scripted(); scripted != nil {
		for name, action := range scripted.Actions {
			if action.TestOnly {
				names = append(names, name)
			}
		}
	}
	if autonomous := d.Autonomous(); autonomous != nil {
		for _, tool := range autonomous.Tools {
			if tool.Value.HTTP != nil && tool.Value.HTTP.TestOnly {
				names = append(names, tool.Key)
			}
		}
	}
	slices.Sort(names)
	return names
}

// gapFinder looks at one language of an agent.
type gapFinder struct {
	*Definition
	tag     string
	lang    *language.Language
	written map[string]dialog.Response // the author's responses, by path
	gaps    []string
}

func (f *gapFinder) add(lacks, effect, file string) {
	f.gaps = append(f.gaps, fmt.Sprintf("%s has no %s, so %s (%s/%s)", f.tag, lacks, effect, language.Code(f.tag), file))
}

func (f *gapFinder) needFile(used bool, file, lacks, effect string) {
	if used && !f.lang.Has(file) {
		f.add(lacks, effect, file)
	}
}

func (f *gapFinder) findAll() {
	f.standardResponses()
	f.ownResponses()
	if f.Scripted() != nil {
		f.entities()
		f.builtins()
	}
	onCalls, onWeb := f.Serves(dialog.Voice), f.Serves(dialog.Web) && (f.Public || f.AccessToken != "")
	f.needFile(f.confirms(), "consent.yaml", "words for consent", "a caller cannot confirm in it, other than by a button or a key")
	f.needFile(f.Scripted() != nil, "grammar.yaml", "words for negation", `"do not cancel" may be taken for "cancel"`)
	f.needFile(true, "numbers.yaml", "words for numbers", "digits count only in figures, and a card number in words is not removed from records")
	f.needFile(onCalls, "turns.yaml", "words for turn-taking", "only pauses show that a caller has finished")
	f.needFile(onCalls, "spoken.yaml", "spoken forms", "figures are left to the voice")
	if missing := f.lang.MissingLabels(); onWeb && len(missing) > 0 {
		f.add("widget labels for "+some(missing), "they are shown in English", "widget.yaml")
	}
}

func (f *gapFinder) confirms() bool {
	if own := f.Autonomous(); own != nil {
		return len(own.Tools) > 0
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(f.written)), func(path string) bool {
		return strings.HasSuffix(path, ".confirm") || path == "follow_up"
	})
}

func (f *gapFinder) standardResponses() {
	var missing []string
	own, english := f.lang.Responses(), f.Catalog.For(language.Default).Responses()
	for name := range english.Standard {
		reworded := f.Responses[name]
		if name == dialog.WelcomeResponse && len(f.Welcome) > 0 {
			reworded = f.Welcome
		}
		if len(own.Standard[name]) == 0 && !f.isIn(reworded) {
			missing = append(missing, name)
		}
	}
	for name := range english.Fixed {
		if own.Fixed[name] == "" && f.Autonomous() != nil {
			missing = append(missing, name)
		}
	}
	if len(missing) > 0 {
		f.add("standard responses for "+some(missing), "they are said in English", "responses.yaml")
	}
}

// isIn reports whether a response has a version in the language. One that names no language is in the agent's default.
func (f *gapFinder) isIn(response dialog.Response) bool {
	return slices.ContainsFunc(response, func(v dialog.Version) bool {
		if v.Language == "" {
			return dialog.Base(f.Language) == dialog.Base(f.tag)
		}
		return dialog.Base(v.Language) == dialog.Base(f.tag)
	})
}

func (f *gapFinder) ownResponses() {
	hasWords := func(v dialog.Version) bool {
		return strings.ContainsFunc(dialog.Fill(v.Text, func(string) string { return "" }), unicode.IsLetter)
	}
	var missing []string
	for path, response := range f.written {
		hasDefault := path == "welcome" || strings.HasSuffix(path, ".suggestions") || response[0].Text == "true"
		if !hasDefault && !f.isIn(response) && slices.ContainsFunc(response, hasWords) {
			missing = append(missing, path)
		}
	}
	if len(missing) > 0 {
		f.gaps = append(f.gaps, fmt.Sprintf("the agent has no version in %s of %s, so they are said in %s", f.tag, some(missing), f.Language))
	}
}

func (f *gapFinder) entities() {
	if missing := f.Scripted().TypesLacking(f.lang); len(missing) > 0 {
		f.add("words for "+some(missing), "slots of those types cannot be filled in it", "")
	}
}

func (f *gapFinder) builtins() {
	var missing []string
	for _, name := range builtin.Names() {
		on, set := f.Scripted().Builtins[string(name)]
		if (on || !set) && len(f.lang.Builtins().Intents[string(name)]) == 0 {
			missing = append(missing, string(name))
		}
	}
	if len(missing) > 0 {
		f.add("examples of the built-in intents "+some(missing), "callers cannot ask for those in it", "builtins.yaml")
	}
}

// some names the first few of a list in alphabetical order, and counts the rest.
func some(names []string) string {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if len(names) <= mostNamed+1 {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
}
