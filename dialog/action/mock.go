package action

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"trunkline/internal/yamlfile"
)

// Mock answers in place of actions and tools. It reports false if it has no answer for a call.
// The answer's Result holds the fields that the call gives, and is used as it is.
type Mock func(Call) (Canned, bool)

// Call is a use of an action or a tool, as a Mock sees it.
type Call struct {
	Name string
	// Value gives an input or a built-in variable. It never gives a secret of the deployment.
	Value func(name string) any
	// Own holds the action's own canned answers, which are used if the Mock has none.
	Own []Canned
}

// ErrNoMock is why a call fails that would have reached outside, and that the Mock has no answer for.
var ErrNoMock = errors.New("it has no mock, so it was not sent")

// ErrNoCanned is why an action fails whose canned answers all have conditions that do not hold.
var ErrNoCanned = errors.New("no canned answer applies")

type mockKey struct{}

// WithMock returns a context in which no action or tool reaches outside the program. The mock may be called from several goroutines.
func WithMock(ctx context.Context, mock Mock) context.Context {
	return context.WithValue(ctx, mockKey{}, mock)
}

// MockOf returns the Mock of a context, or nil if its actions and tools really run.
func MockOf(ctx context.Context) Mock {
	mock, _ := ctx.Value(mockKey{}).(Mock)
	return mock
}

// Choose returns the first of some answers that applies, with its templates filled in.
func Choose(answers []Canned, value func(name string) any) (Canned, bool) {
	for _, answer := range answers {
		if answer.When == nil || answer.When.Holds(value) {
			answer.Result, _ = fillJSON(answer.Result, value).(map[string]any)
			return answer, true
		}
	}
	return Canned{}, false
}

// Err returns the failure that an answer stands for, or nil.
func (c Canned) Err() error {
	switch {
	case c.Status != 0:
		return statusError(c.Status)
	case c.Fail:
		return errors.New("its canned answer is a failure")
	}
	return nil
}

func (c Canned) check(path string, report func(path, problem string)) {
	if slices.ContainsFunc(templateVariables(c.Result), isSecret) {
		report(path, "a canned answer cannot hold a secret")
	}
	if c.Status != 0 && (c.Status < 300 || c.Status > 599) {
		report(path+".status", "is that of a failure, from 300 to 599; leave it out for a success")
	}
}

// Mocks are answers that an author has written for actions and tools, by their names.
type Mocks map[string][]MockAnswer

// MockAnswer is a canned answer that may be for one call only.
type MockAnswer struct {
	Canned `yaml:",inline"`
	Once   bool `yaml:"once,omitempty" json:"once,omitempty"`
}

// ParseMocks reads mocks that are written in YAML or JSON.
func ParseMocks(text string) (Mocks, error) {
	mocks := Mocks{}
	file := yamlfile.Parse("", []byte(text))
	file.Decode(&mocks)
	mocks.Check(file.Report)
	if problems := file.Problems(); len(problems) > 0 {
		return nil, errors.New(strings.TrimPrefix(problems[0].Path+": "+problems[0].Message, ": "))
	}
	return mocks, nil
}

// Check reports the answers' problems, with paths that start at the names.
func (m Mocks) Check(report func(path, problem string)) {
	for name, answers := range m {
		for i, answer := range answers {
			answer.check(yamlfile.Index(name, i), report)
		}
	}
}

// Over returns the mocks together with others, which they take the place of.
func (m Mocks) Over(others Mocks) Mocks {
	all := Mocks{}
	maps.Copy(all, others)
	maps.Copy(all, m)
	return all
}

// Start returns the Mock for one conversation.
func (m Mocks) Start() Mock {
	var mu sync.Mutex
	left := m.Over(nil)
	return func(call Call) (Canned, bool) {
		mu.Lock()
		defer mu.Unlock()
		for i, written := range left[call.Name] {
			answer, applies := Choose([]Canned{written.Canned}, call.Value)
			if applies && written.Once {
				left[call.Name] = slices.Delete(slices.Clone(left[call.Name]), i, i+1)
			}
			if applies {
				return answer, true
			}
		}
		return Canned{}, false
	}
}

// mocked returns a mock's answer, if there is one. A picked field may be given by its name, or at its path.
func (a *Action) mocked(mock Mock, value func(string) any) (fields map[string]any, answered bool, err error) {
	answer, answered := mock(Call{Name: a.name, Value: value, Own: a.def.Canned})
	if err := answer.Err(); !answered || err != nil {
		return nil, answered, err
	}
	paths := maps.Clone(a.def.Pick)
	for name := range paths {
		if _, given := answer.Result[name]; given {
			paths[name] = name
		}
	}
	fields, err = pick(answer.Result, paths)
	return fields, true, err
}
