// Package languagecheck holds a language's folder to the rules that all must meet, and runs its examples.
// It serves `trunkline language check`, and the test of the built-in folders. It starts no goroutines.
package languagecheck

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"trunkline/internal/yamlfile"
	"trunkline/language"
)

// Check returns a language's problems. A folder may lack any file, but each that it has must work.
func Check(l *language.Language) error {
	var given examples
	for path, data := range l.Examples() {
		file := yamlfile.Parse(path, data)
		file.Decode(&given)
		if err := file.Err(); err != nil {
			return err
		}
	}
	t := &report{language: l}
	for _, check := range checks {
		check(t, l, given)
	}
	slices.SortFunc(t.problems, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	return errors.Join(t.problems...)
}

// report gathers the problems of one language.
type report struct {
	language *language.Language
	problems []error
}

// Errorf notes a problem.
func (r *report) Errorf(format string, args ...any) {
	r.problems = append(r.problems, fmt.Errorf("%s: %s", r.language.Tag, fmt.Sprintf(format, args...)))
}

// Lacks notes a missing example. A regional folder needs none, since its language's has them.
func (r *report) Lacks(format string, args ...any) {
	if r.language.Tag == r.language.Code {
		r.Errorf(format+" in testdata", args...)
	}
}
