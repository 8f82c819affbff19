package simulation

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/cases"
	"trunkline/internal/junit"
	"trunkline/internal/plaintext"
)

// Status is how a conversation, or a branch of a walk, turned out.
type Status string

// The statuses.
const (
	Passed    Status = "passed"
	Failed    Status = "failed"
	Errored   Status = "errored"   // the simulation broke off, which says nothing of the agent
	Unchecked Status = "unchecked" // a walk could not tell
)

// Result is one conversation of a scenario, or one branch of a walk.
type Result struct {
	Name       string   `json:"name"`
	Run        int      `json:"run,omitempty"`
	Status     Status   `json:"status"`
	Problems   []string `json:"problems,omitempty"`
	Transcript []Entry  `json:"transcript,omitempty"`
	// Case is a test case that repeats a failed conversation word for word.
	Case  []cases.Row   `json:"case,omitempty"`
	Usage dialog.Usage  `json:"usage,omitzero"`
	Took  time.Duration `json:"-"`
}

// Report is the results of some scenarios, or of a walk.
type Report struct {
	Agent   string
	Walk    bool
	Results []Result
}

// Totals count results by their status.
type Totals struct {
	Passed    int `json:"passed"`
	Failed    int `json:"failed"`
	Errored   int `json:"errored"`
	Unchecked int `json:"unchecked"`
	// PassRate is the share that passed, of those that passed or failed.
	PassRate float64      `json:"pass_rate"`
	Usage    dialog.Usage `json:"usage,omitzero"`
}

// Count returns the totals of some results.
func Count(results ...Result) (t Totals) {
	counts := map[Status]*int{Passed: &t.Passed, Failed: &t.Failed, Errored: &t.Errored, Unchecked: &t.Unchecked}
	for _, r := range results {
		*counts[r.Status]++
		t.Usage.Add(r.Usage)
	}
	t.PassRate = float64(t.Passed) / float64(max(t.Passed+t.Failed, 1))
	return t
}

// String rounds the rate down, so that 100% means all.
func (t Totals) String() string {
	judged := t.Passed + t.Failed
	text := fmt.Sprintf("%d of %d passed (%d%%)", t.Passed, judged, 100*t.Passed/max(judged, 1))
	if t.Errored > 0 {
		text += fmt.Sprintf(", and %d broke off", t.Errored)
	}
	return text
}

// Cases returns a test case for each failed conversation, other than those that repeat another.
func (r Report) Cases() (rows []cases.Row) {
	seen := map[string]bool{}
	for _, result := range r.Results {
		if key := result.Name + result.written(); !seen[key] {
			rows = append(rows, result.Case...)
			seen[key] = true
		}
	}
	return rows
}

// Write writes the report as "text", "json" or "junit".
func (r Report) Write(w io.Writer, format string) (err error) {
	switch {
	case format == "json":
		return json.NewEncoder(w).Encode(struct {
			Agent string `json:"agent"`
			Totals
			Results []Result `json:"results"`
		}{r.Agent, Count(r.Results...), r.Results})
	case format == "junit":
		return junit.Write(w, r.Agent, r.tests())
	case r.Walk:
		_, err = io.WriteString(w, plaintext.PrintableLines(r.walkText()))
	default:
		_, err = io.WriteString(w, plaintext.PrintableLines(r.scenarioText()))
	}
	return err
}

func (r Result) title() string {
	if r.Run == 0 {
		return r.Name
	}
	return fmt.Sprintf("%s, run %d", r.Name, r.Run)
}

// written returns the problems and the transcript, indented.
func (r Result) written() string {
	var text strings.Builder
	for _, problem := range r.Problems {
		fmt.Fprintf(&text, "    %s\n", problem)
	}
	for _, entry := range r.Transcript {
		fmt.Fprintf(&text, "      %-7s %s\n", entry.From+":", plaintext.OneLine(entry.Text))
	}
	return text.String()
}

// mostShown is how many failing transcripts of one scenario a text report has.
const mostShown = 3

func (r Report) scenarioText() string {
	var details, rates strings.Builder
	for rest := r.Results; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(other Result) bool { return other.Name != rest[0].Name })
		if n < 0 {
			n = len(rest)
		}
		bad := slices.DeleteFunc(slices.Clone(rest[:n]), func(result Result) bool { return result.Status == Passed })
		for _, result := range bad[:min(len(bad), mostShown)] {
			fmt.Fprintf(&details, "%s %s\n%s\n", strings.ToUpper(string(result.Status)), result.title(), result.written())
		}
		if len(bad) > mostShown {
			fmt.Fprintf(&details, "%d more runs of %s did not pass; --format json has them all\n\n", len(bad)-mostShown, rest[0].Name)
		}
		fmt.Fprintf(&rates, "%s: %s\n", rest[0].Name, Count(rest[:n]...))
		rest = rest[n:]
	}
	totals := Count(r.Results...)
	return fmt.Sprintf("%s%sIn all: %s, with %d tokens\n", &details, &rates, totals, totals.Usage.Input+totals.Usage.Output)
}

// walkText lists together the branches that have one problem, with one transcript.
func (r Report) walkText() string {
	var text strings.Builder
	for _, status := range []Status{Failed, Unchecked} {
		left := slices.DeleteFunc(slices.Clone(r.Results), func(result Result) bool { return result.Status != status })
		for len(left) > 0 {
			first := left[0]
			left = slices.DeleteFunc(left, func(other Result) bool {
				alike := slices.Equal(other.Problems, first.Problems)
				if alike {
					fmt.Fprintf(&text, "%s %s\n", strings.ToUpper(string(status)), other.Name)
				}
				return alike
			})
			fmt.Fprintln(&text, first.written())
		}
	}
	t := Count(r.Results...)
	return fmt.Sprintf("%s%d branches: %d complete, %d cannot, %d unchecked\n", &text, len(r.Results), t.Passed, t.Failed, t.Unchecked)
}

func (r Report) tests() (tests []junit.Case) {
	for _, result := range r.Results {
		test := junit.Case{Name: result.title(), Class: r.Agent, Took: junit.Seconds(result.Took)}
		notes := map[Status]**junit.Note{Failed: &test.Failure, Errored: &test.Error, Unchecked: &test.Skipped}
		if result.Status != Passed {
			*notes[result.Status] = &junit.Note{Message: result.Problems[0], Detail: result.written()}
		}
		tests = append(tests, test)
	}
	return tests
}
