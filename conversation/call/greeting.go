package call

import (
	"context"
	"errors"
	"slices"

	"trunkline/conversation"
	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/dialog/builtin"
	"trunkline/internal/refusal"
	"trunkline/voice"
	"trunkline/voice/pickup"
)

// This file is the first phase of a call that an agent has placed, until a person has heard that it is automated.

// The reasons of the outcome conversation.Machine.
const (
	messageLeft = "message_left"
	noMessage   = "no_message"
	screenedOut = "screened"
)

// greeting carries out what a pickup.Decider decides.
type greeting struct {
	call      *Call
	noMessage bool
	greeter   *voice.Greeter
	decider   pickup.Decider

	prompts map[string]*prompt // by the name of their last response
	due     *prompt            // is played as soon as it is ready
	playing *prompt            // is recorded when it stops
	// stops says that the words of the remark ask for no more calls.
	stops bool
}

// prompt is replies whose audio is made in the background.
type prompt struct {
	replies []dialog.Reply
	ready   chan struct{} // closed once these are set
	audio   []byte
	err     error
}

// run reports whether the agent goes on with a person. Otherwise the call is over.
func (g *greeting) run(ctx context.Context) (person bool) {
	c := g.call
	g.greeter, g.prompts = c.conv.Host.Voice.Greet(c.caller.Line, &c.acoustics, c.language(), g.judge), map[string]*prompt{}
	defer g.greeter.Close()
	g.prepare(ctx)
	for c.conv.Outcome == "" && !person {
		select {
		case <-ctx.Done():
			g.left(ctx)
		case r := <-c.requests:
			g.obey(r)
		case <-g.greeter.Wake():
			person = g.step(ctx)
		}
	}
	return person
}

// judge says whose words these are, and notes whether a person asks in them for no more calls.
func (g *greeting) judge(words string) builtin.Answerer {
	conv := g.call.conv
	ctx, cancel := context.WithTimeout(context.Background(), conversation.JudgingTime)
	defer cancel()
	who, err := conv.Host.Callees.Answerer(ctx, g.call.language(), words)
	if err != nil {
		conv.Log.Warn("a greeting is judged by its timing alone", "error", err)
	}
	g.stops = (who == builtin.Human || who == "") && conv.StopsCalls(words)
	return who
}

func (g *greeting) step(ctx context.Context) (person bool) {
	conv := g.call.conv
	if err := g.playDue(); err != nil && ctx.Err() == nil {
		conv.Log.Error("no speech provider works", "error", err)
		conv.Conclude(conversation.Errored, "speech_failed")
		return false
	}
	heard, over := g.greeter.Next()
	heard.Playing = heard.Playing || g.due != nil
	if !heard.Playing {
		g.keepSaid()
	}
	if g.stops && heard.Settled {
		g.optOut(ctx)
		return false
	}
	action := g.decider.Step(heard)
	if action != pickup.Wait {
		g.hush()
	}
	if over || action != pickup.Wait && action != pickup.Hush {
		g.keepHeard(g.greeter.EndRemark())
	}
	g.act(ctx, action)
	return action == pickup.Converse
}

func (g *greeting) act(ctx context.Context, action pickup.Action) {
	switch {
	case action == pickup.Introduce:
		g.due = g.prepare(ctx)
	case action == pickup.AnswerScreener:
		g.due = g.prepare(ctx, dialog.ScreeningResponse)
	case action == pickup.GiveUp, action == pickup.LeaveMessage && g.noMessage:
		g.concludeAsMachine()
	case action == pickup.LeaveMessage:
		g.due = g.prepare(ctx, dialog.VoicemailResponse)
	case action == pickup.HangUp:
		g.call.conv.Conclude(conversation.Machine, messageLeft)
	case action == pickup.Hush && g.decider.Screened():
		g.prepare(ctx, dialog.ScreeningResponse)
	case action == pickup.Hush && !g.noMessage:
		g.prepare(ctx, dialog.VoicemailResponse)
	}
}

// prepare returns the prompt that says that the call is automated, and then some responses. It is made once.
func (g *greeting) prepare(ctx context.Context, responses ...string) *prompt {
	c, names := g.call, slices.Concat([]string{dialog.AutomatedCallResponse}, responses)
	key := names[len(names)-1]
	if g.prompts[key] != nil {
		return g.prompts[key]
	}
	p := &prompt{replies: g.say(names...), ready: make(chan struct{})}
	g.prompts[key] = p
	request := c.speechRequest(c.caller.Line.Format())
	c.running.Go(func() {
		defer close(p.ready)
		p.audio, p.err = renderReplies(ctx, c.conv.Host.Voice, request, p.replies)
	})
	return p
}

func (g *greeting) say(responses ...string) (replies []dialog.Reply) {
	conv := g.call.conv
	for _, name := range responses {
		replies = append(replies, conv.Agent.Say(conv.State, name, nil)...)
	}
	return replies
}

func (g *greeting) playDue() error {
	if g.due == nil {
		return nil
	}
	select {
	case <-g.due.ready:
		g.playing, g.due = g.due, nil
		g.greeter.Play(g.playing.audio)
		return g.playing.err
	default:
		return nil
	}
}

func (g *greeting) hush() {
	g.due = nil
	g.greeter.Play(nil)
	g.keepSaid()
}

func (g *greeting) keepSaid() {
	if g.playing != nil {
		g.call.conv.KeepAside(live.Agent, "", g.playing.replies...)
		g.playing = nil
	}
}

func (g *greeting) keepHeard(words string) {
	g.stops = false
	g.call.keepUnanswered(words)
}

// optOut tells a person who has asked for no more calls that there will be none.
func (g *greeting) optOut(ctx context.Context) {
	c := g.call
	c.endForOptOut()
	g.hush()
	g.keepHeard(g.greeter.EndRemark())
	replies := g.say(dialog.DoNotCallResponse, dialog.GoodbyeResponse)
	if audio, err := c.render(ctx, c.caller.Line.Format(), replies...); err == nil {
		c.conv.KeepAside(live.Agent, "", replies...)
		voice.Play(ctx, c.caller.Line, audio, 0)
	}
}

// left concludes a call that the far end, or the gateway's shutdown, has ended.
func (g *greeting) left(ctx context.Context) {
	c := g.call
	g.hush()
	c.keepUnanswered(g.greeter.LastWords())
	if g.stops {
		c.endForOptOut()
	}
	switch {
	case g.decider.Machine():
		g.concludeAsMachine()
	case errors.Is(context.Cause(ctx), conversation.ErrShutdown):
		c.conv.Conclude(conversation.Errored, "shutdown")
	default:
		c.conv.ConcludeAsLeft(conversation.CallerLeft)
	}
}

func (g *greeting) concludeAsMachine() {
	reason := noMessage
	if g.decider.Screened() {
		reason = screenedOut
	}
	g.call.conv.Conclude(conversation.Machine, reason)
}

func (g *greeting) obey(r request) {
	if r.Verb != command.End {
		r.done <- refusal.New(refusal.Invalid, "no person has answered the call yet")
		return
	}
	g.call.conv.ConcludeAsLeft(conversation.OperatorEnded)
	r.done <- nil
}
