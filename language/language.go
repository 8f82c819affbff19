// Package language holds what differs from one language to another. Each language is a folder of YAML files, named by
// its two-letter code. The folder "shared" holds the words that count in every language, and is all that a language
// without a folder has. Each kind of file is described by a type of this package, and is read when it is first needed.
//
// The package starts no goroutines. Everything that it returns is shared, safe for concurrent use, and must not be changed.
package language

import (
	"errors"
	"io/fs"
	"path"
	"sync"

	"trunkline/internal/yamlfile"
)

// Language is the contents of one folder. Each function returns one file, on top of the shared folder's file of that name.
// A file that the language lacks gives only the shared words.
type Language struct {
	// Code is the folder's name, such as "en". It is empty for a language that has no folder.
	Code string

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
	Requests      func() *Requests      // requests.yaml

	catalog *Catalog
	checks  []func() error // one for each file
	derived sync.Map       // what Derive has built, by the address of its function
}

func newLanguage(catalog *Catalog, code string) *Language {
	l := &Language{Code: code, catalog: catalog}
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
	l.Requests = file[Requests](l, "requests.yaml")
	return l
}

// file returns a function that decodes a language's file when it is first called.
// If the file's type has a method complete, that then fills the fields which follow from the others.
func file[T any](l *Language, name string) func() *T {
	read := sync.OnceValues(func() (*T, error) {
		content := new(T)
		err := l.decode(name, content)
		if partial, ok := any(content).(interface{ complete() }); ok {
			partial.complete()
		}
		return content, err
	})
	l.checks = append(l.checks, func() error {
		_, err := read()
		return err
	})
	return func() *T {
		content, _ := read() // Catalog.Check reports the error
		return content
	}
}

// decode fills content from each file that has the name: first the shared ones, and then the language's own.
func (l *Language) decode(name string, content any) error {
	folders := []string{sharedFolder}
	if l.Code != "" {
		folders = append(folders, l.Code)
	}
	var problems []error
	for _, folder := range folders {
		for _, source := range l.catalog.sources {
			problems = append(problems, decodeFile(source, path.Join(folder, name), content))
		}
	}
	return errors.Join(problems...)
}

func decodeFile(source fs.FS, name string, content any) error {
	data, err := fs.ReadFile(source, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	parsed := yamlfile.Parse(name, data)
	parsed.Decode(content)
	return parsed.Err()
}

// Derive returns a function that calls build once for each language, and remembers the result.
// It is for what another package makes of a language's words, such as an index or a compiled pattern.
func Derive[T any](build func(*Language) T) func(*Language) T {
	return func(l *Language) T {
		once, known := l.derived.Load(&build)
		if !known {
			once, _ = l.derived.LoadOrStore(&build, sync.OnceValue(func() T { return build(l) }))
		}
		return once.(func() T)()
	}
}
