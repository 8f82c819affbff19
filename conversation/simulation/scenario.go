// Package simulation tries an agent on callers whom a language model plays, and reports how often they get what they came for.
// Actions and tools are mocked. Simulation.Run starts a goroutine for each conversation under way, and waits for them.
package simulation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/cases"
	"trunkline/internal/sheet"
	"trunkline/internal/yamlfile"
)

// Defaults and limits.
const (
	defaultRuns  = 10
	MaxRuns      = 1000 // of one scenario
	defaultTurns = 20
	maxTurns     = 100
)

// File is a file of scenarios.
type File struct {
	// Runs and Mocks are for every scenario that does not have its own.
	Runs      int          `yaml:"runs"`
	Mocks     action.Mocks `yaml:"mocks"`
	Scenarios []Scenario   `yaml:"scenarios"`
}

// Scenario is a caller, and what must be true once they have finished.
type Scenario struct {
	Name   string               `yaml:"name"`
	Goal   string               `yaml:"goal"`
	Facts  yamlfile.Map[string] `yaml:"facts"`
	Manner []string             `yaml:"manner"`
	Expect []Expectation        `yaml:"expect"`

	Language string            `yaml:"language"`
	Channel  dialog.Channel    `yaml:"channel"`
	Context  map[string]string `yaml:"context"`
	Now      string            `yaml:"now"`
	Mocks    action.Mocks      `yaml:"mocks"`
	Runs     int               `yaml:"runs"`
	MaxTurns int               `yaml:"max_turns"`
}

// Expectation is something that must be true of a whole conversation.
type Expectation struct {
	Action    string            `yaml:"action"`
	Inputs    map[string]string `yaml:"inputs"`
	NotCalled []string          `yaml:"not_called"`
	Says      string            `yaml:"says"`
	NeverSays []string          `yaml:"never_says"`
	Variables map[string]string `yaml:"variables"`
	Path      string            `yaml:"path"`
	Exit      string            `yaml:"exit"`
}

// review returns the row of a test case that checks the same.
func (e Expectation) review() cases.Case {
	return cases.Case{
		Input: cases.Review, Continues: true, Action: e.Action, Inputs: e.Inputs, ForbiddenActions: e.NotCalled,
		Response: e.Says, ForbiddenResponses: e.NeverSays, Slots: e.Variables, Path: e.Path, Exit: e.Exit,
	}
}

// Parse reads a file of scenarios, and gives each the file's defaults. The problems are in the yamlfile.File.
// If actions is not nil, it has the names of all the actions and tools that the scenarios may speak of.
func Parse(name string, data []byte, actions []string) (File, *yamlfile.File) {
	f, source := File{Runs: defaultRuns}, yamlfile.Parse(name, data)
	source.Decode(&f)
	c := checker{source.Report, actions}
	c.count("runs", f.Runs, MaxRuns)
	c.mocks("mocks", f.Mocks)
	for i := range f.Scenarios {
		s, path := &f.Scenarios[i], yamlfile.Index("scenarios", i)
		s.Name, s.MaxTurns = cmp.Or(s.Name, s.Goal), cmp.Or(s.MaxTurns, defaultTurns)
		if slices.ContainsFunc(f.Scenarios[:i], func(other Scenario) bool { return other.Name == s.Name }) {
			c.report(path+".name", "another scenario has this name; give each its own")
		}
		c.scenario(path, s)
		s.Runs, s.Mocks = cmp.Or(s.Runs, f.Runs), s.Mocks.Over(f.Mocks)
	}
	return f, source
}

type checker struct {
	report  func(path, problem string)
	actions []string
}

func (c checker) scenario(path string, s *Scenario) {
	if strings.TrimSpace(s.Goal) == "" {
		c.report(path+".goal", "say what the caller wants, such as: Pay fifty pounds of my bill")
	}
	if len(s.Expect) == 0 {
		c.report(path+".expect", "say what must be true at the end, such as {action: take_payment}")
	}
	for i, e := range s.Expect {
		c.expectation(yamlfile.Index(path+".expect", i), e)
	}
	if s.Channel != "" && !s.Channel.Valid() {
		c.report(path+".channel", "is not a channel; use one such as web, voice or whatsapp")
	}
	if dayFirst, monthFirst := sheet.Date(s.Now); s.Now != "" && (dayFirst.IsZero() || !monthFirst.IsZero() && !monthFirst.Equal(dayFirst)) {
		c.report(path+".now", "write it as 2027-03-09, or 2027-03-09 15:30")
	}
	c.count(path+".runs", cmp.Or(s.Runs, 1), MaxRuns)
	c.count(path+".max_turns", s.MaxTurns, maxTurns)
	c.mocks(path+".mocks", s.Mocks)
}

func (c checker) expectation(path string, e Expectation) {
	if review := e.review(); len(e.Inputs) > 0 && (e.Action == "" || e.Action == "none") {
		c.report(path+".inputs", "name the action or tool that takes them under action")
	} else if review.ExpectsNothing() {
		c.report(path, "expects nothing; give it an action, not_called, says, never_says, variables, path or exit")
	}
	if e.Action != "" && e.Action != "none" {
		c.action(path+".action", e.Action)
	}
	for _, name := range e.NotCalled {
		c.action(path+".not_called", name)
	}
	if e.Exit != "" {
		dialog.OneOf(path+".exit", e.Exit, []string{"end", "handover", "transfer", "agent", "none"}, c.report)
	}
}

func (c checker) mocks(path string, mocks action.Mocks) {
	mocks.Check(yamlfile.Under(path, c.report))
	for _, name := range slices.Sorted(maps.Keys(mocks)) {
		c.action(yamlfile.Join(path, name), name)
	}
}

func (c checker) action(path, name string) {
	if problem := cases.UnknownAction(name, c.actions); problem != "" && c.actions != nil {
		c.report(path, problem)
	}
}

func (c checker) count(path string, n, most int) {
	if n < 1 || n > most {
		c.report(path, fmt.Sprintf("must be from 1 to %d", most))
	}
}

// Select returns the file with just the scenarios that have some names, or with them all if there are no names.
// Unless runs is 0, it takes the place of their own counts.
func (f File) Select(names []string, runs int) (File, error) {
	var known []string
	for _, s := range f.Scenarios {
		known = append(known, s.Name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return f, fmt.Errorf("no scenario is named %.60q; %s", name, yamlfile.Advise(name, known))
		}
	}
	f.Scenarios = slices.DeleteFunc(slices.Clone(f.Scenarios), func(s Scenario) bool { return len(names) > 0 && !slices.Contains(names, s.Name) })
	for i := range f.Scenarios {
		f.Scenarios[i].Runs = cmp.Or(runs, f.Scenarios[i].Runs)
	}
	return f, nil
}

// Total returns how many conversations the scenarios make.
func (f File) Total() (n int) {
	for _, s := range f.Scenarios {
		n += s.Runs
	}
	return n
}

// start returns when the scenario's conversations take place.
func (s *Scenario) start(zone *time.Location) time.Time {
	n, _ := sheet.Date(s.Now)
	if s.Now == "" {
		return time.Now().In(zone).Truncate(time.Second)
	}
	return time.Date(n.Year(), n.Month(), n.Day(), n.Hour(), n.Minute(), n.Second(), 0, zone)
}

// fixedCase returns a test case that sends some messages in the scenario's circumstances, and expects what the scenario does.
func (s *Scenario) fixedCase(messages []cases.Case, channel dialog.Channel, now time.Time) (rows []cases.Row) {
	all := slices.Clone(messages)
	for _, e := range s.Expect {
		all = append(all, e.review())
	}
	mocks, _ := json.Marshal(s.Mocks.Over(nil)) // they were read from YAML
	first := &all[0]
	first.Continues, first.Name, first.Mocks = false, s.Name, string(mocks)
	first.Language, first.Channel, first.Context, first.Now = s.Language, channel, s.Context, now
	for _, c := range all {
		rows = append(rows, c.Row())
	}
	return rows
}
