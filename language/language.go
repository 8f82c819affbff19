// Package language holds what differs from one language to another. Each language is a folder of YAML files, named by
// its code. A regional form, such as pt-PT, is a folder that holds only what differs. The folder "shared" holds the words
// that count in every language, and is all that a language without a folder has. Each kind of file is described by a type
// of this package, and is read when it is first needed. A [Catalog] adds a deployment's own folders to the built-in ones.
//
// The package starts no goroutines. Everything that it returns is shared, safe for concurrent use, and must not be changed.
package language

import (
	"maps"
	"slices"
	"sync"
)

// Language is the contents of one folder. Each function returns one file, on top of the files of that name in the shared
// folder and, for a regional form, in the language's. A file that the language lacks gives only the shared words.
type Language struct {
	// Tag is the folder's name, such as "pt-PT", and Code its language alone: "pt". Both are empty for a language that has no folder.
	Tag, Code string

	Responses     func() *Responses     // responses.yaml
	Consent       func() *Consent       // consent.yaml
	Answers       func() *Answers       // answers.yaml
	Numbers       func() *Numbers       // numbers.yaml
	Money         func() *Money         // money.yaml
	Dates         func() *Dates         // dates.yaml
	Times         func() *Times         // times.yaml
	Spelling      func() *Spelling      // spelling.yaml
	Names         func() *Names         // names.yaml
	Addresses     func() *Addresses     // addresses.yaml
	YesNo         func() *YesNo         // yes_no.yaml
	Understanding func() *Understanding // understanding.yaml
	Choices       func() *Choices       // choices.yaml
	Turns         func() *Turns         // turns.yaml
	Sentences     func() *Sentences     // sentences.yaml
	Spoken        func() *Spoken        // spoken.yaml
	Grammar       func() *Grammar       // grammar.yaml
	Builtins      func() *Builtins      // builtins.yaml
	Replies       func() *Replies       // replies.yaml
	Widget        func() *Widget        // widget.yaml
	Requests      func() *Requests      // requests.yaml
	Messaging     func() *Messaging     // messaging.yaml
	Callees       func() *Callees       // callees.yaml

	catalog    *Catalog
	parent     *Language // nil for the shared folder
	hasRegions bool
	files      map[string][]source     // the folder's own, by name
	readers    map[string]any          // the functions above, by their files' names
	checks     map[string]func() error // likewise
	derived    sync.Map                // what Derive has built
}

func newLanguage(catalog *Catalog, tag string, parent *Language, files map[string][]source) *Language {
	l := &Language{Tag: tag, catalog: catalog, parent: parent, files: files, readers: map[string]any{}, checks: map[string]func() error{}}
	if tag != "" {
		l.Code = Code(tag)
	}
	l.Responses = file[Responses](l, "responses.yaml")
	l.Consent = file[Consent](l, "consent.yaml")
	l.Answers = file[Answers](l, "answers.yaml")
	l.Numbers = file[Numbers](l, "numbers.yaml")
	l.Money = file[Money](l, "money.yaml")
	l.Dates = file[Dates](l, "dates.yaml")
	l.Times = file[Times](l, "times.yaml")
	l.Spelling = file[Spelling](l, "spelling.yaml")
	l.Names = file[Names](l, "names.yaml")
	l.Addresses = file[Addresses](l, "addresses.yaml")
	l.YesNo = file[YesNo](l, "yes_no.yaml")
	l.Understanding = file[Understanding](l, "understanding.yaml")
	l.Choices = file[Choices](l, "choices.yaml")
	l.Turns = file[Turns](l, "turns.yaml")
	l.Sentences = file[Sentences](l, "sentences.yaml")
	l.Spoken = file[Spoken](l, "spoken.yaml")
	l.Grammar = file[Grammar](l, "grammar.yaml")
	l.Builtins = file[Builtins](l, "builtins.yaml")
	l.Replies = file[Replies](l, "replies.yaml")
	l.Widget = file[Widget](l, "widget.yaml")
	l.Requests = file[Requests](l, "requests.yaml")
	l.Messaging = file[Messaging](l, "messaging.yaml")
	l.Callees = file[Callees](l, "callees.yaml")
	return l
}

// Catalog returns the catalog that the language is in.
func (l *Language) Catalog() *Catalog { return l.catalog }

// FileNames returns the names of the files that a folder may have, sorted.
func FileNames() []string { return slices.Sorted(maps.Keys(builtin().shared.readers)) }

// file returns a function that decodes a language's file when it is first called. A folder that lacks the file shares its parent's.
// If the file's type has a method complete, that then fills the fields which follow from the others.
func file[T any](l *Language, name string) func() *T {
	if l.files[name] == nil && l.parent != nil {
		owner := l.parent
		for owner.readers[name] == nil {
			owner = owner.parent
		}
		return owner.readers[name].(func() *T)
	}
	read := sync.OnceValues(func() (*T, error) {
		content := new(T)
		_, err := l.decode(name, content)
		if partial, ok := any(content).(interface{ complete() }); ok {
			partial.complete()
		}
		return content, err
	})
	l.checks[name] = func() error {
		_, err := read()
		return err
	}
	reader := func() *T {
		content, _ := read() // Catalog.Check reports the error
		return content
	}
	l.readers[name] = reader
	return reader
}

// Derive returns a function that calls build once for each language, and remembers the result.
// It is for what another package makes of a language's words, such as an index or a compiled pattern.
func Derive[T any](build func(*Language) T) func(*Language) T {
	return func(l *Language) T { return remember(&l.derived, &build, l) }
}
