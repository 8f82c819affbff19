package cases

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/internal/yamlfile"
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
	// Watch has every later turn passed to watch.
	Watch(watch func(dialog.Result, []dialog.Reply))
	SetLanguage(tag string)
	Over() bool
	// Actions returns the names of the actions and tools of all the agents that the conversation may come to.
	Actions() []string
	// EndContext returns what the conversation would pass on if it ended now.
	EndContext() map[string]string
}

// Run puts the cases to an agent, in order, in conversations that open starts. The agent's actions and tools really run, unless ctx or a case has mocks.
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

	now   time.Time
	mock  action.Mock // nil unless a row has had mocks
	last  dialog.Result
	turn  Seen
	whole Seen
}

func (e *exchange) put(ctx context.Context, c Case) Outcome {
	outcome := Outcome{Line: c.Line, Name: c.Name, Status: Failed}
	if e.mock != nil && e.conversation != nil && e.conversation.Over() && c.ExpectsNothing() { // a mended agent may need fewer of a simulated caller's messages
		outcome.Status, outcome.Message = Passed, "(not sent, since the conversation was over)"
		return outcome
	}
	if err := e.prepare(ctx, c); err != nil {
		outcome.Problems = []string{err.Error()}
		return outcome
	}
	outcome.Problems = e.unknownActions(c)
	if c.Input == Review {
		e.whole.AddValues(e.conversation.EndContext())
		outcome.Message, outcome.Response = "(the whole conversation)", e.whole.recorded
		outcome.Problems = append(outcome.Problems, c.Compare(e.whole)...)
	} else {
		if err := e.send(ctx, c.Input, c.Message); err != nil {
			outcome.Problems = append(outcome.Problems, err.Error())
		}
		outcome.Message, outcome.Response, outcome.Explanation = e.last.Heard, e.turn.recorded, e.last.Explain
		outcome.Problems = append(outcome.Problems, c.Compare(e.turn)...)
	}
	switch {
	case len(outcome.Problems) > 0:
	case len(outcome.Explanation.Partial) > 0 && c.Intent != "":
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
	if c.Mocks != "" {
		mocks, err := action.ParseMocks(c.Mocks)
		if err != nil {
			return err
		}
		e.mock = mocks.Start()
	}
	if e.conversation == nil {
		// A new id each time keeps a server from taking a test's action for a repeat.
		e.conversation = e.open(dialog.State{Conversation: "test-" + rand.Text(), Channel: c.Channel, Language: c.Language, Context: c.Context})
		e.conversation.Watch(e.whole.Add)
		if err := e.send(ctx, dialog.Start, ""); err != nil {
			return err
		}
	}
	if e.conversation.Over() && c.Input != Review {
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
	if e.mock != nil {
		ctx = action.WithMock(ctx, e.mock)
	}
	var replies []dialog.Reply
	e.last, err = e.conversation.Play(ctx, dialog.Input{Kind: kind, Text: text, Now: e.now}, func(reply dialog.Reply) { replies = append(replies, reply) })
	e.turn = seenIn(e.last, replies)
	return err
}

// unknownActions refuses a slip in the name of an action that must not be called, which would pass for ever.
func (e *exchange) unknownActions(c Case) (problems []string) {
	for _, name := range c.ForbiddenActions {
		if problem := UnknownAction(name, e.conversation.Actions()); problem != "" {
			problems = append(problems, problem)
		}
	}
	return problems
}

// UnknownAction returns the problem with a name that is not among those of the known actions and tools, or nothing.
func UnknownAction(name string, known []string) string {
	if slices.ContainsFunc(known, func(other string) bool { return same(other, name) }) {
		return ""
	}
	return fmt.Sprintf("the agent has no action or tool named %.60q; %s", name, yamlfile.Advise(name, known))
}
