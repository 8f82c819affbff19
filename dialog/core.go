package dialog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
	"unicode/utf8"
)

// MaxInput is the most characters that one input may have. A longer one is answered with the limit.
const MaxInput = 16000

// coreTurn is one turn on its way through the core.
type coreTurn struct {
	*Speaker
	engine Engine
	input  Input
	commit func(context.Context) error
	spawn  func(task func())
	admit  func(context.Context) bool
	retold int // how many of the replies came before the answer, as the last turn's news does

	committed, refused atomic.Bool // how commit answered; tools may run at once
}

// Turn runs one turn. Turn.Commit may be nil if the turn is already certain.
//
// When the engine fails, Turn emits the error response and returns the error
// together with a Result to act on. When ctx ends first it says nothing: the
// Result then matters only if Commit had succeeded.
func (a *Agent) Turn(ctx context.Context, turn Turn) (Result, error) {
	r := a.begin(turn)
	r.retell()
	result, err := r.dispatch(ctx)
	if r.abandoned(ctx, err) {
		r.finish(&result)
		return result, err
	}
	if err != nil {
		r.held = nil
		r.Standard(ErrorResponse, nil)
		r.Announce(HandoverResponse, r.Response(HandoverResponse), nil)
		result.Exit = &Exit{Kind: Handover, Reason: "error", Failed: true}
		result.Explain.Fault = Reason(err)
		err = fmt.Errorf("agent %s: %w", a.profile.ID, err)
	}
	r.leave(&result)
	r.refer(result.Exit)
	r.keepNews(ctx, &result)
	r.finish(&result)
	return result, err
}

// abandoned reports whether err only says that nobody wants the turn's replies any more.
func (r *coreTurn) abandoned(ctx context.Context, err error) bool {
	if err == nil || ctx.Err() == nil {
		return err != nil && r.refused.Load()
	}
	return !r.committed.Load() || errors.Is(err, ctx.Err()) || errors.Is(err, context.Cause(ctx))
}

// certain is the Commit that the engine gets.
func (r *coreTurn) certain(ctx context.Context) error {
	err := ctx.Err()
	if r.commit != nil {
		err = r.commit(ctx)
	}
	r.committed.CompareAndSwap(false, err == nil)
	r.refused.Store(err != nil)
	return err
}

func (a *Agent) begin(turn Turn) *coreTurn {
	state, input := turn.State, turn.Input
	state.Channel = cmp.Or(state.Channel, Web)
	if input.Kind == Start { // the state may come from another agent
		state.Memory, state.Cards, state.Expect, state.Progress = nil, nil, Expect{}, Progress{}
	}
	if input.Kind == Survey { // nothing that was under way is taken up again
		state.Progress = Progress{}
	}
	if language, own := a.profile.Match(state.Language); own || state.Language == "" || a.profile.Kind != Autonomous {
		state.Language = language
	}
	if state.Expect.Listen == (Listening{}) {
		state.Expect.Listen = a.profile.listening(nil)
	}
	if utf8.RuneCountInString(input.Text) <= MaxInput {
		input, state.Progress.Redactor = state.Progress.Redactor.Redact(input, a.Catalog())
	}
	input.Now = cmp.Or(input.Now, time.Now()).In(a.profile.TimeZone.Location())
	input.Secure = state.Expect.Listen.Secure && (input.Kind == Keys || (input.Kind == Text && state.Progress.Prompt.Secure))
	if input.Interrupted && !state.Progress.Interrupted && state.Progress.Aside == "" {
		state.Progress.Interrupted, state.Progress.Played = true, input.Played
	}
	r := &coreTurn{engine: a.engine, input: input, commit: turn.Commit, spawn: turn.Go, admit: turn.AdmitModel}
	r.Speaker = &Speaker{profile: &a.profile, state: state, now: input.Now, emit: turn.Emit, card: input.card}
	r.holdsWelcome = input.CallerFirst && !a.profile.welcomes(state.Channel)
	return r
}

func (r *coreTurn) dispatch(ctx context.Context) (Result, error) {
	if r.state.Surveying() {
		if result, taken := r.takeRating(); taken {
			return result, nil
		}
	}
	call, listen := r.state.Channel == Voice, r.state.Expect.Listen
	switch kind := r.input.Kind; {
	case kind == Survey:
		return r.askForRating(), nil
	case r.state.Progress.Exit != nil:
		exit := *r.state.Progress.Exit
		exit.Muted = true // its own words have just been retold
		return r.aside("news", &exit), nil
	case kind == NoInput:
		return r.silence(), nil
	case kind == TimeUp:
		r.Standard(TimeUpResponse, nil)
		return r.aside("time_up", &Exit{Kind: End, Reason: "time_up"}), nil
	case kind == HandoverFailed:
		return r.handoverFailed(), nil
	case utf8.RuneCountInString(r.input.Text) > MaxInput:
		r.input.Text = ""
		return r.refuse("too_long", Values{"limit": {Text: strconv.Itoa(MaxInput)}}), nil
	case kind == Text && call && !listen.Voice && r.input.Referral == nil:
		return r.refuse("use_keys", nil), nil
	case kind == Keys && call && !listen.Keys:
		return r.refuse("use_voice", nil), nil
	case kind == Start && r.input.Referral != nil:
		return r.takeOver(ctx)
	case kind == Start, kind == Text, kind == Keys, kind == Payload, kind == Event, kind == Approval:
		return r.consult(ctx)
	}
	return Result{State: r.state}, fmt.Errorf("unknown kind of input %q", r.input.Kind)
}

// consult gives the turn to the engine.
func (r *coreTurn) consult(ctx context.Context) (Result, error) {
	before := r.state
	result, err := r.engine.Turn(ctx, Turn{State: before, Input: r.engineInput(), Emit: r.Emit, Commit: r.certain, Go: r.spawn, AdmitModel: r.admit, Speaker: r.Speaker})
	if result.State.Channel == "" { // an engine that failed may return nothing
		result.State = before
	}
	r.SetLanguage(result.State.Language)
	result.State.Progress = Progress{Redactor: before.Progress.Redactor}
	if err == nil && ctx.Err() == nil && result.Exit == nil && !r.spoke() {
		r.fillSilence(&result)
	}
	r.countRepeats(&result)
	r.expect(&result)
	return result, err
}

func (r *coreTurn) engineInput() Input {
	input, progress := r.input, r.state.Progress
	input.Aside, input.Interrupted, input.Played = progress.Aside, progress.Interrupted, progress.Played
	input.Aside, input.Reopened = strings.TrimSpace(input.Aside+" "+r.record()), progress.Reopened
	if input.Kind != Event && !input.Secure {
		if choice, ok := pick(r.state, input, r.profile.Catalog); ok {
			input.Kind, input.Text = Payload, cmp.Or(choice.Payload, choice.Title)
		}
	}
	if r.profile.Kind == Autonomous {
		return forModel(input)
	}
	return input
}

// spoke reports whether anything has been said in answer to the input.
func (r *coreTurn) spoke() bool { return len(r.said) > r.retold }

// fillSilence speaks for an engine that said nothing.
func (r *coreTurn) fillSilence(result *Result) {
	switch {
	case r.input.Kind == Start:
		r.state.Context = result.State.Context
		r.Standard(WelcomeResponse, nil)
		result.State.Progress.Aside = r.record()
	case r.input.Referral != nil:
		r.greet()
		result.SameQuestion = result.SameQuestion && !r.spoke()
	case r.input.Early:
		r.askAgain()
	case r.input.Kind == Event && r.input.Text == "feedback":
		r.Standard("feedback", nil)
	case r.input.Kind != Event && r.input.Kind != Approval && len(result.Explain.Plan) == 0:
		r.Standard(FallbackResponse, nil)
	}
}

// countRepeats applies the rule on repeated responses. What the caller asked to hear again does not count.
func (r *coreTurn) countRepeats(result *Result) {
	most := r.profile.Handover.RepeatedResponses
	if most == 0 || result.Exit != nil || result.Explain.Rule == RepeatRule || !sameWords(remember(r.said), r.state.Progress.Last) {
		return
	}
	result.State.Progress.Repeats = r.state.Progress.Repeats + 1
	if result.State.Progress.Repeats+1 >= most {
		result.State.Progress.Repeats = 0
		result.Exit = &Exit{Kind: Handover, Reason: "repeated_responses"}
		r.Announce(HandoverResponse, r.Response(HandoverResponse), nil)
	}
}

// expect works out how to listen for the answer to what the engine said.
func (r *coreTurn) expect(result *Result) {
	progress, expect := &result.State.Progress, &result.State.Expect
	expect.Listen = r.profile.listening(result.Listen)
	expect.Listen.MaxKeys = max(expect.Listen.MaxKeys, expect.Length)
	if own := result.Listen; own != nil {
		progress.Prompt = PromptRules{Secure: own.Secure != nil && *own.Secure, Retries: own.NoInput.Retries, Then: own.NoInput.Then}
		aside := Speaker{profile: r.profile, state: r.state, now: r.now}
		progress.Prompt.Silence = remember(aside.Render(NoInputResponse, own.NoInput.Response, nil))
	}
	progress.Last = remember(r.said)
	if len(progress.Last) == 0 || result.SameQuestion {
		progress.Last = r.state.Progress.Last
	}
	progress.Question = question(progress.Last)
	for _, said := range progress.Last {
		if picks := said.picks(); len(picks) > 0 {
			progress.Choices = picks
		}
	}
	if len(expect.Phrases) == 0 {
		for _, choice := range progress.Choices {
			expect.Phrases = append(expect.Phrases, choice.Title)
		}
	}
	if keyable(progress.Choices) && !expect.Digits {
		expect.Length = 1
	}
}

// endContexter is an Engine that has an end context also for the exits that the core makes.
type endContexter interface {
	EndContext(State) map[string]string
	// Private returns the names in an end context whose values a caller must not be shown.
	Private() []string
}

// leave says what goes with the turn's exit, and drops a handover that has nowhere to go.
func (r *coreTurn) leave(result *Result) {
	exit := result.Exit
	if exit != nil && exit.Kind == Handover && !r.state.CanHandOver() {
		r.stay(result)
		return
	}
	if engine, ok := r.engine.(endContexter); ok && exit != nil && exit.Context == nil {
		exit.Context = engine.EndContext(result.State)
	}
	for _, reply := range r.held {
		reply.Announces = false
		r.Emit(reply)
	}
	if exit == nil || exit.Muted || r.spoke() {
		return
	}
	switch exit.Kind {
	case End:
		r.Standard(GoodbyeResponse, nil)
	case Handover, Transfer:
		r.Standard(HandoverResponse, nil)
	}
}

func (r *coreTurn) stay(result *Result) {
	exit := *result.Exit
	if exit.Failed && r.state.Channel == Voice {
		r.Standard(GoodbyeResponse, nil)
		exit.Kind = End
		result.Exit = &exit
		return
	}
	r.said = slices.DeleteFunc(r.said, func(reply Reply) bool { return !reply.News })
	r.Standard(NoTargetResponse, nil)
	result.Exit = nil
	r.reopen(&result.State)
}

// finish completes the result, and makes it fit to store.
func (r *coreTurn) finish(result *Result) {
	result.State.Turn = r.state.Turn + 1
	result.State.Progress.Uses = r.state.Progress.Uses
	if r.uses != nil {
		result.State.Progress.Uses = r.uses
	}
	explain := &result.Explain
	explain.Language, explain.Responses, explain.Variants = result.State.Language, r.names, r.variants
	if explain.Entities == nil {
		explain.Entities = []Entity{}
	}
	r.input.Secure = r.input.Secure || result.Heard == Hidden
	result.Heard = r.input.Text
	if choice, ok := pick(r.state, r.input, r.profile.Catalog); ok && r.input.Kind == Payload {
		result.Heard = choice.Title
	}
	if r.input.Kind == HandoverFailed {
		result.Heard = ""
	}
	conceal(result, r.input)
}
