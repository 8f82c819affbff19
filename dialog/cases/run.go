package cases

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"trunkline/dialog"
)

// turnTimeout ends a turn that no limit of the agent's own has.
const turnTimeout = 5 * time.Minute

// Status is how a case turned out.
type Status string

// The statuses. Partial is a pass by a partial match that the case accepts.
const (
	Passed  Status = "passed"
	Partial Status = "partial"
	Failed  Status = "failed"
)

// Outcome is one case's result. It holds no secure entry or card number that the agent was given.
type Outcome struct {
	Line        int                `json:"line"`
	Name        string             `json:"name,omitempty"`
	Message     string             `json:"message"`
	Status      Status             `json:"status"`
	Problems    []string           `json:"problems,omitempty"`
	Response    string             `json:"response"`
	Explanation dialog.Explanation `json:"explanation"`
	Took        time.Duration      `json:"-"`
}

// Totals count the cases by status.
type Totals struct {
	Passed  int `json:"passed"`
	Partial int `json:"partial"`
	Failed  int `json:"failed"`
}

// Report is the result of a run, which has failed if Failed is not zero.
type Report struct {
	Totals
	Agent string    `json:"agent"`
	Cases []Outcome `json:"cases"`
}

// Conversation is a rehearsal with an agent. Package rehearsal has the one that runs turns as a caller's are run.
type Conversation interface {
	// Play returns the result of an input's own turn. It also follows that turn's exit to another agent.
	Play(ctx context.Context, input dialog.Input, emit func(dialog.Reply)) (dialog.Result, error)
	SetLanguage(tag string)
	Over() bool
}

// Run puts the cases to an agent, in order, in conversations that open starts. The agent's actions and tools really run.
// If ctx ends, the cases that are left fail.
func Run[C Conversation](ctx context.Context, agent *dialog.Agent, open func(dialog.State) C, cases []Case) Report {
	report := Report{Agent: agent.ID()}
	var current *exchange
	for _, c := range cases {
		if current == nil || !c.Continues {
			current = &exchange{agent: agent, open: func(state dialog.State) Conversation { return open(state) }}
		}
		began := time.Now()
		outcome := current.put(ctx, c)
		outcome.Took = time.Since(began)
		report.Cases = append(report.Cases, outcome)
		switch outcome.Status {
		case Passed:
			report.Passed++
		case Partial:
			report.Partial++
		case Failed:
			report.Failed++
		}
	}
	return report
}

// exchange is the cases of one conversation, and how the last of them was answered.
type exchange struct {
	agent        *dialog.Agent
	open         func(dialog.State) Conversation
	conversation Conversation // nil until the first case can be put

	now     time.Time
	last    dialog.Result
	replies []dialog.Reply
}

func (e *exchange) put(ctx context.Context, c Case) Outcome {
	outcome := Outcome{Line: c.Line, Name: c.Name, Status: Failed}
	if err := e.prepare(ctx, c); err != nil {
		outcome.Problems = []string{err.Error()}
		return outcome
	}
	if err := e.send(ctx, c.Input, c.Message); err != nil {
		outcome.Problems = []string{err.Error()}
	}
	records := make([]dialog.Reply, len(e.replies))
	for i, reply := range e.replies {
		records[i] = reply.Record()
	}
	outcome.Message, outcome.Response, outcome.Explanation = e.last.Heard, shown(records), e.last.Explain
	outcome.Problems = append(outcome.Problems, e.compare(c, outcome.Response)...)
	switch {
	case len(outcome.Problems) > 0:
	case len(e.last.Explain.Partial) > 0 && c.Intent != "":
		outcome.Status = Partial
	default:
		outcome.Status = Passed
	}
	return outcome
}

// prepare starts the conversation if it is new, and checks that it can go on.
func (e *exchange) prepare(ctx context.Context, c Case) error {
	if n := c.Now; !n.IsZero() {
		e.now = time.Date(n.Year(), n.Month(), n.Day(), n.Hour(), n.Minute(), n.Second(), 0, e.agent.Profile().TimeZone.Location())
	}
	if _, spoken := e.agent.Profile().Match(c.Language); c.Language != "" && !spoken && e.agent.Profile().Kind == dialog.Scripted {
		return fmt.Errorf("the agent does not speak %s", c.Language)
	}
	if e.conversation == nil {
		// A new id each time keeps a server from taking a test's action for a repeat.
		e.conversation = e.open(dialog.State{Conversation: "test-" + rand.Text(), Channel: c.Channel, Language: c.Language, Context: c.Context})
		if err := e.send(ctx, dialog.Start, ""); err != nil {
			return err
		}
	}
	if e.conversation.Over() {
		return fmt.Errorf("the conversation was over before this row, with the exit %s", e.last.Exit.Kind)
	}
	if c.Language != "" {
		e.conversation.SetLanguage(c.Language)
	}
	return ctx.Err()
}

func (e *exchange) send(ctx context.Context, kind dialog.InputKind, text string) (err error) {
	ctx, cancel := context.WithTimeout(ctx, turnTimeout)
	defer cancel()
	e.replies = nil
	e.last, err = e.conversation.Play(ctx, dialog.Input{Kind: kind, Text: text, Now: e.now}, func(reply dialog.Reply) { e.replies = append(e.replies, reply) })
	return err
}

// shown returns all the text that replies put before a caller.
func shown(replies []dialog.Reply) string {
	replies = slices.Clone(replies)
	for i, reply := range replies {
		replies[i].Text = reply.PlainText()
	}
	return dialog.Transcript(replies)
}

// compare lists the ways in which the last turn differs from what a case expects.
func (e *exchange) compare(c Case, recorded string) []string {
	var problems []string
	differs := func(what, got, want string) {
		if want != "" && !same(got, want) {
			problems = append(problems, fmt.Sprintf("%s is %q, not %q", what, got, want))
		}
	}
	explain := e.last.Explain
	switch among := slices.ContainsFunc(explain.Partial, func(name string) bool { return same(name, c.Intent) }); {
	case len(explain.Partial) == 0:
		differs("the intent", explain.Intent, c.Intent)
	case c.Intent != "" && (!among || !c.AcceptPartial):
		problems = append(problems, fmt.Sprintf("the intent is a partial match of %s, not %q", strings.Join(explain.Partial, " and "), c.Intent))
	}
	if strings.Contains(c.ExpectedLanguage, "-") {
		differs("the language", explain.Language, c.ExpectedLanguage)
	} else {
		differs("the language", dialog.Base(explain.Language), c.ExpectedLanguage)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Slots)) {
		differs("the slot "+name, cmp.Or(explain.Slots[name], "(empty)"), cmp.Or(c.Slots[name], "(empty)"))
	}
	says := func(text string) bool { return strings.Contains(fold(text), fold(c.Response)) }
	if !says(shown(e.replies)) && !slices.ContainsFunc(explain.Variants, says) {
		problems = append(problems, fmt.Sprintf("the response %q does not have %q", recorded, c.Response))
	}
	differs("the path", explain.Path, c.Path)
	differs("the exit", string(cmp.Or(e.last.Exit, &dialog.Exit{Kind: none}).Kind), c.Exit)
	if problem := actionProblem(c, explain.Tools); problem != "" {
		problems = append(problems, problem)
	}
	return problems
}

func actionProblem(c Case, runs []dialog.ToolRun) string {
	if same(none, c.Action) && len(runs) > 0 {
		return fmt.Sprintf("the action %s ran, and none should have", runs[0].Name)
	}
	if c.Action == "" || same(none, c.Action) {
		return ""
	}
	problem := fmt.Sprintf("the action %s did not run", c.Action)
	for _, run := range runs {
		switch {
		case !same(run.Name, c.Action):
		case run.Error != "":
			problem = fmt.Sprintf("the action %s failed: %s", run.Name, run.Error)
		case c.Timeout > 0 && run.Took > c.Timeout:
			problem = fmt.Sprintf("the action %s took %s, more than %s", run.Name, run.Took.Round(time.Millisecond), c.Timeout)
		default:
			return ""
		}
	}
	return problem
}

// typography undoes what a spreadsheet's autocorrection does to text.
var typography = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "…", "...", "–", "-", "—", "-")

func fold(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(typography.Replace(norm.NFKC.String(text)))), " ")
}

// same reports whether a cell names a value, with or without the full stop that people put after one.
func same(value, cell string) bool {
	value, cell = fold(value), fold(cell)
	return cell == value || cell == value+"."
}
