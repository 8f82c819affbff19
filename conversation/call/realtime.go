package call

import (
	"context"

	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/dialog/autonomous"
	"trunkline/voice"
	"trunkline/voice/realtime"
)

// speechModel is a pipeline's speech-to-speech session. Without one, or once it has ended, every method does nothing.
type speechModel struct {
	conv    *conversation.Conversation
	session *realtime.Session
	// earlier is the turn whose speech the caller has gone on with.
	earlier *realtime.Turn
	// stopHeadStart ends the turn that runs ahead of the caller's transcript. It may be nil.
	stopHeadStart context.CancelFunc
}

// open starts a session if the agent talks through one, and returns the engine that the agent hears and speaks with.
func (m *speechModel) open(ctx context.Context, c *Call) *voice.Engine {
	host := c.conv.Host
	m.conv, m.session = c.conv, host.Realtime.Open(ctx, c.conv.Agent, c.caller.Line.Format())
	if m.session == nil {
		return host.Voice
	}
	return m.session.Engine(host.Voice, c.conv.Log)
}

func (m *speechModel) close() {
	if m.session != nil {
		m.session.Close()
		m.charge()
		m.session = nil
	}
}

func (m *speechModel) paused() <-chan struct{} {
	if m.session == nil {
		return nil
	}
	return m.session.Paused()
}

func (m *speechModel) ended() <-chan struct{} {
	if m.session == nil {
		return nil
	}
	return m.session.Done()
}

// charge counts what no turn has: transcription, and responses that were cancelled.
func (m *speechModel) charge() {
	if m.session != nil {
		m.conv.Spend(m.session.TakeUsage())
	}
}

// join returns the context of a turn whose model plays into speech, and that model.
func (m *speechModel) join(ctx context.Context, speech *voice.Speech) (context.Context, *realtime.Turn) {
	if m.session == nil {
		return ctx, nil
	}
	model := m.session.NewTurn(realtime.Into(speech))
	return autonomous.WithSpeechModel(ctx, model), model
}

func (m *speechModel) dropHeadStart() {
	if m.stopHeadStart != nil {
		m.stopHeadStart()
	}
}

// startAhead sets the model going on a caller's pause, without waiting for their transcript.
// The turn that does so is never heard or kept.
func (p *pipeline) startAhead(ctx context.Context) {
	m, conv := &p.model, p.call.conv
	if p.current != nil || p.guess != nil || !autonomous.ModelAnswers(conv.State) {
		return
	}
	m.dropHeadStart()
	ctx, m.stopHeadStart = context.WithCancel(ctx)
	ctx = autonomous.WithSpeechModel(ctx, m.session.NewHeadStart(m.earlier, m.stopHeadStart))
	turn := conv.NewGuess(ctx, dialog.Input{Kind: dialog.Text, Text: realtime.Unheard})
	p.tellOfInterruption(turn)
	p.call.running.Go(func() { turn.Run(func(dialog.Reply) {}) })
}
