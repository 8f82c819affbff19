package dialog

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"trunkline/internal/yamlfile"
)

const (
	maxChecks    = 50
	maxCheckName = 100  // characters
	maxQuestion  = 1000 // characters
)

// Scorecard is what each of an agent's conversations is checked for, once it has ended.
type Scorecard struct {
	Checks []QualityCheck `yaml:"checks,omitempty"`
	Model  string         `yaml:"model,omitempty"`
	// A language model is asked no more on a day, in UTC, once it has cost DailyCost or has been sent DailyReviews conversations.
	DailyCost    float64 `yaml:"daily_cost"`
	DailyReviews int     `yaml:"daily_reviews"`
}

// QualityCheck is a rule or a question for a language model. It has one of Must, Never and Ask.
type QualityCheck struct {
	Name   string      `yaml:"name"`
	Must   *Occurrence `yaml:"must,omitempty"`
	Before *Occurrence `yaml:"before,omitempty"` // Must has to come first; without this the check does not apply
	Never  *Occurrence `yaml:"never,omitempty"`
	Ask    string      `yaml:"ask,omitempty"` // a yes passes
	If     *Occurrence `yaml:"if,omitempty"`  // without this the check does not apply
}

// Occurrence is something that may happen in a conversation. Any one of its parts will do.
type Occurrence struct {
	Said   []string `yaml:"said,omitempty"`  // by an agent or an operator
	Heard  []string `yaml:"heard,omitempty"` // from the caller
	Intent string   `yaml:"intent,omitempty"`
	Tool   string   `yaml:"tool,omitempty"` // an action or a tool that ran without a fault
}

// Occurrences returns those that the checks name, by their paths in the agent's file.
func (s Scorecard) Occurrences() map[string]*Occurrence {
	all := map[string]*Occurrence{}
	for i, c := range s.Checks {
		for key, o := range map[string]*Occurrence{"must": c.Must, "before": c.Before, "never": c.Never, "if": c.If} {
			if o != nil {
				all[yamlfile.Index("scorecard.checks", i)+"."+key] = o
			}
		}
	}
	return all
}

func (s Scorecard) check(report func(path, problem string)) {
	if len(s.Checks) > maxChecks {
		report("scorecard.checks", fmt.Sprintf("a scorecard may have up to %d checks", maxChecks))
		return
	}
	if !(s.DailyCost >= 0 && s.DailyCost <= 1e6) {
		report("scorecard.daily_cost", "must be from 0 to 1000000")
	}
	if s.DailyReviews < 0 {
		report("scorecard.daily_reviews", "cannot be negative")
	}
	for i, c := range s.Checks {
		path := yamlfile.Index("scorecard.checks", i)
		if slices.ContainsFunc(s.Checks[:i], func(other QualityCheck) bool { return other.Name == c.Name }) {
			report(path+".name", "another check has this name")
		}
		c.check(path, report)
	}
	for path, o := range s.Occurrences() {
		o.check(path, report)
	}
}

func (c QualityCheck) check(path string, report func(path, problem string)) {
	if strings.TrimSpace(c.Name) == "" || utf8.RuneCountInString(c.Name) > maxCheckName {
		report(path+".name", fmt.Sprintf("give the check a name of up to %d characters", maxCheckName))
	}
	given := slices.DeleteFunc([]bool{c.Must != nil, c.Never != nil, c.Ask != ""}, func(has bool) bool { return !has })
	if len(given) != 1 {
		report(path, "give the check one of must, never and ask")
	}
	if c.Before != nil && c.Must == nil {
		report(path+".before", "goes with must, which says what has to come first")
	}
	if utf8.RuneCountInString(c.Ask) > maxQuestion {
		report(path+".ask", fmt.Sprintf("a question may have up to %d characters", maxQuestion))
	}
}

func (o *Occurrence) check(path string, report func(path, problem string)) {
	phrases := slices.Concat(o.Said, o.Heard)
	if len(phrases) == 0 && o.Intent == "" && o.Tool == "" {
		report(path, "give one of said, heard, intent and tool")
	}
	for _, phrase := range phrases {
		if !strings.ContainsFunc(phrase, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
			report(path, fmt.Sprintf("%q has no words", phrase))
		}
	}
}
