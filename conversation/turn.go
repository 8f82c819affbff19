package conversation

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/autonomous/tool"
	"trunkline/store"
)

// MaxGapWait is how much of the gap between a model's answers is waited out in a chat, and overlooked on a call.
const MaxGapWait = 5 * time.Second

// freeToolReports is as many as the background tools that a conversation may have at once.
const freeToolReports = 8

// LimitReason is the reason of a handover that the limits on a model's use have caused.
const LimitReason = "limit"

// Turn is one input on its way through the agent. Calls, chats, previews, test cases and the terminal all use it
// in the same steps: the owner makes it, any goroutine calls Run, and then the owner passes it to Keep or discards it.
type Turn struct {
	Input dialog.Input
	// Before is the state that the turn starts from.
	Before dialog.State

	// Run sets these, and nothing else may touch them until it has returned.
	Result  dialog.Result
	Replies []dialog.Reply
	Err     error
	// Cancelled says that the turn was cancelled while it ran, and CutShort that the agent therefore did not finish.
	Cancelled, CutShort bool
	// FirstReply is how long the agent took to its first words.
	FirstReply time.Duration

	// The owner of a call sets these. Interrupted says that the caller heard only Played.
	Timings     store.Timings
	Interrupted bool
	Played      string

	conversation *Conversation // for the parts that are safe for concurrent use
	agent        *dialog.Agent
	allowance    allowance
	declined     bool // the limits kept the agent from answering
	model        modelGate
	lastChance   bool // the call ends if this turn is not understood either
	mayOptOut    bool
	saveLead     func(context.Context, tool.Lead) error
	text         dialog.Texter
	redactor     *dialog.Redactor // for the next input, if a guess is kept

	ctx       context.Context
	cancel    context.CancelFunc
	confirmed chan struct{} // nil if the turn is certain from the start

	mu    sync.Mutex
	acted bool
}

// allowance is what the limits say of a turn before it runs.
type allowance uint8

const (
	unmetered   allowance = iota
	metered               // the shared counters decide
	overLimit             // the caller hears that the limit is reached
	needsPerson           // the agent has given its queue's max_answers
)

// NewTurn prepares a turn that is certain. An input from the caller must have been through Receive.
func (c *Conversation) NewTurn(ctx context.Context, input dialog.Input) *Turn {
	if input.Now.IsZero() {
		input.Now = time.Now()
	}
	t := &Turn{
		Input: input, Before: c.State, conversation: c, agent: c.Agent,
		allowance: c.allowance(input), lastChance: c.onLastChance(input), saveLead: c.leadTool(), text: c.texter(), model: c.modelGate(),
		mayOptOut: input.Kind == dialog.Text && c.MayOptOut(),
	}
	t.ctx, t.cancel = context.WithCancel(ctx)
	return t
}

// NewGuess prepares a turn on words that may still change. It causes no effect before Confirm,
// and its input counts as received only when the turn is kept.
func (c *Conversation) NewGuess(ctx context.Context, input dialog.Input) *Turn {
	input, redactor := c.redact(input)
	t := c.NewTurn(ctx, input)
	t.confirmed, t.redactor = make(chan struct{}), &redactor
	return t
}

// NewToolReport prepares the turn in which the agent tells the result of a tool that ran in the background.
// The caller must hear how an action turned out, so the limits apply only once reports keep following each other.
func (c *Conversation) NewToolReport(ctx context.Context) *Turn {
	t := c.NewTurn(ctx, dialog.Input{Kind: dialog.Event, Text: dialog.ReadyEvent})
	t.lastChance = false
	c.toolReports++
	if c.toolReports <= freeToolReports {
		t.allowance = unmetered
	}
	return t
}

// Gap returns how long it is until a language model may answer again.
func (c *Conversation) Gap() time.Duration {
	if !c.metered() {
		return 0
	}
	return time.Until(c.AnswerAt)
}

func (c *Conversation) metered() bool { return !c.Meter.Exempt() && c.UsesModel() }

func (c *Conversation) allowance(input dialog.Input) allowance {
	spent := c.MaxAnswers > 0 && c.Answers >= c.MaxAnswers
	switch {
	case !FromCaller(input.Kind), c.State.Surveying():
		return unmetered
	case spent && !c.Refused:
		return needsPerson
	case spent, c.Gap() > MaxGapWait:
		return overLimit
	case c.metered():
		return metered
	default:
		return unmetered
	}
}

// FromCaller reports whether inputs of a kind come from the caller.
func FromCaller(kind dialog.InputKind) bool {
	return kind == dialog.Text || kind == dialog.Keys || kind == dialog.Payload || kind == dialog.Event
}

// Agent returns the one that answers.
func (t *Turn) Agent() *dialog.Agent { return t.agent }

// Run has the agent answer, and passes each reply to emit as soon as it is known. A panic in the agent ends this conversation only.
func (t *Turn) Run(emit func(dialog.Reply)) {
	defer t.cancel()
	began := time.Now()
	collect := func(reply dialog.Reply) {
		if t.FirstReply == 0 && reply.Type != dialog.ComfortReply {
			t.FirstReply = time.Since(began)
		}
		t.Replies = append(t.Replies, reply)
		emit(reply)
	}
	call := t.Before.Channel == Voice
	switch {
	case t.mayOptOut && t.conversation.stopsCalls(t.ctx, t.Before.Language, t.agent, t.Input.Text):
		t.optOut(collect)
	case t.allowance == needsPerson:
		t.decline(dialog.HandoverResponse, "max_answers", collect)
	case t.allowance == overLimit, t.allowance == metered && !t.conversation.Meter.AdmitTurn(t.ctx, t.Before.Turn, call):
		t.declined = true
		t.decline("limit", LimitReason, collect)
	case t.lastChance:
		t.askOrSayGoodbye(collect)
	default:
		t.ask(collect)
	}
	if t.ctx.Err() != nil {
		t.Cancelled, t.CutShort, t.Err = true, t.Err != nil, nil
	}
}

func (t *Turn) ask(emit func(dialog.Reply)) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Result = dialog.Result{State: t.Before, Exit: &dialog.Exit{Kind: dialog.End, Reason: "error", Failed: true}}
			t.Err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	ctx := t.ctx
	if t.conversation.Host.Services == nil {
		ctx = action.InTest(ctx)
	}
	if t.saveLead != nil {
		ctx = tool.WithLeads(ctx, t.saveLead)
	}
	if t.text != nil {
		ctx = dialog.WithTexter(ctx, t.text)
	}
	if t.conversation.Host.Traced {
		ctx = dialog.WithTrace(ctx)
	}
	t.Result, t.Err = t.agent.Turn(ctx, dialog.Turn{State: t.Before, Input: t.Input, Emit: emit, Commit: t.commit, Go: t.conversation.startTool, AdmitModel: t.admitModel})
	t.conversation.Spend(t.Result.Explain.Usage)
}

// Spend counts a model's work against the limits, and in the record of the next turn that is kept. Any goroutine may call it.
func (c *Conversation) Spend(usage dialog.Usage) {
	c.Meter.Charge(usage.Cost)
	c.usage.add(usage)
}

// decline says a standard response and hands over, without asking the agent.
func (t *Turn) decline(response, reason string, emit func(dialog.Reply)) {
	for _, reply := range t.agent.Say(t.Before, response, nil) {
		emit(reply)
	}
	t.Result = dialog.Result{
		State: t.Before, Heard: Shown(t.Before, t.Input.Text),
		Exit: &dialog.Exit{Kind: dialog.Handover, Reason: reason}, Explain: dialog.Explanation{Rule: reason},
	}
}

// commit is what the agent calls before any effect. It waits until the turn is certain, and fails if the turn is cancelled first.
func (t *Turn) commit(ctx context.Context) error {
	if t.confirmed != nil {
		select {
		case <-t.confirmed:
		case <-ctx.Done():
		}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	err := ctx.Err()
	t.acted = t.acted || err == nil
	return err
}

// Confirm makes the turn certain, if it is a guess.
func (t *Turn) Confirm() {
	if t.confirmed != nil {
		close(t.confirmed)
	}
}

// Cancel stops the turn. An effect that has begun still finishes, and Result then records it.
func (t *Turn) Cancel() { t.cancel() }

// CancelUnlessActed stops the turn and reports true, unless it has acted.
func (t *Turn) CancelUnlessActed() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.acted {
		t.cancel()
	}
	return !t.acted
}

// Acted reports whether the turn has begun an effect on the world, so that it can no longer be discarded.
func (t *Turn) Acted() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.acted
}

// startTool runs a tool that outlasts its turn.
func (c *Conversation) startTool(tool func()) {
	done := func() {}
	if c.Host.Services != nil {
		done = c.Host.Services.Tools.Enter()
	}
	go func() {
		defer done()
		tool()
	}()
}

// unrecordedUsage is what turns have spent on a language model since the last one was
// recorded. So a guess that is discarded is counted with the next turn that is kept.
type unrecordedUsage struct {
	mu    sync.Mutex
	usage dialog.Usage
}

func (u *unrecordedUsage) add(usage dialog.Usage) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.usage.Add(usage)
}

func (u *unrecordedUsage) take() dialog.Usage {
	u.mu.Lock()
	defer u.mu.Unlock()
	usage := u.usage
	u.usage = dialog.Usage{}
	return usage
}
