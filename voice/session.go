package voice

import (
	"context"
	"sync"
	"time"

	"trunkline/dialog"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/stt"
	"trunkline/voice/turn"
)

// Dialog is what a session asks of its conversation, on the conversation's goroutine.
type Dialog interface {
	// Hearing takes the caller's words so far, and says whether they complete what is expected.
	Hearing(words string) dialog.Completeness
}

// Session is one agent's part of a call.
type Session struct {
	// Charge is told what synthesis costs, on any goroutine. Set it before the first NewSpeech, or leave it nil.
	Charge func(cost float64)

	engine   *Engine
	agent    *dialog.Agent
	dialog   Dialog
	line     media.Line
	format   media.Format
	detector *vad.Stream
	ctx      context.Context
	cancel   context.CancelFunc
	wake     chan struct{}
	speeches sync.WaitGroup

	// The conversation's goroutine alone uses these.
	listener *stt.Listener
	// recognizer is the listener's, unless replaced is set.
	recognizer *stt.Chain
	replaced   bool
	language   string
	result     stt.Result // the last one assessed
	flushes    int        // of the open utterance
	utterance  int
	comforts   int

	mu          sync.Mutex
	now         time.Duration
	held        bool
	recognising bool // the listener has an utterance open
	ring        ring
	ear         ear
	taker       *turn.Taker
	player      player
	latest      stt.Result // results are cumulative, so only the newest matters
	failure     error
}

// Open attaches a session to a line. The agent has the floor.
func (e *Engine) Open(ctx context.Context, line media.Line, acoustics *Acoustics, agent *dialog.Agent, language string, d Dialog) *Session {
	format := line.Format()
	s := &Session{
		engine: e, recognizer: e.Recognizer, agent: agent, dialog: d, line: line, format: format,
		detector: e.Detector.Open(format.Rate()), wake: make(chan struct{}, 1),
		ring: newRing(format), taker: turn.New(),
		player: player{format: format, pcm: make([]int16, 0, format.FrameSamples())},
	}
	s.ctx, s.cancel = context.WithCancel(ctx)
	s.ear = newEar(s.detector, format, acoustics)
	s.SetLanguage(language)
	line.Attach(s)
	return s
}

// Close detaches the session and waits for its goroutines. It returns the
// number of frames that never reached the recogniser because of overload.
func (s *Session) Close() (dropped int) {
	s.line.Attach(nil)
	s.cancel()
	s.listener.Close()
	s.detector.Close()
	s.speeches.Wait()
	return s.ring.dropped
}

// Wake is signalled when Next has work to do.
func (s *Session) Wake() <-chan struct{} { return s.wake }

// SetLanguage changes the language that is listened for.
func (s *Session) SetLanguage(language string) {
	if language == s.language {
		return
	}
	s.language = language
	s.listen()
	comfort := s.agent.Comfort(language)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.taker.Forget()
	s.taker.FlushAfter = s.listener.Pause()
	s.taker.ComfortAfter, s.taker.ComfortEvery = 0, comfort.Every
	if len(comfort.Statements) > 0 {
		s.taker.ComfortAfter = comfort.After
	}
}

// SetRecognizer changes who listens, once any utterance in progress is over.
func (s *Session) SetRecognizer(recognizer *stt.Chain) {
	s.recognizer, s.replaced = recognizer, true
	if !s.recognising { // only this goroutine changes it
		s.listen()
	}
}

func (s *Session) listen() {
	if s.listener != nil {
		s.listener.Close()
	}
	options := stt.Options{Format: s.format, Language: s.language, Phrases: s.agent.Hints(s.language), Model: s.agent.Model(s.language)}
	s.listener, s.replaced = s.recognizer.Listen(s.ctx, options, s.deliver), false
}

// Hold stops and restarts the agent and its timers.
func (s *Session) Hold(held bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.held = held
}

// Reply takes the floor for a reply that no event asked for. See [turn.Taker.Reply].
func (s *Session) Reply(urgent bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.taker.Reply(urgent)
}

// Prompt says what the reply being played expects in answer.
func (s *Session) Prompt(expect dialog.Expect) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.taker.Prompt(expect)
}

// Listen gives the caller the floor after an interruption.
func (s *Session) Listen(expect dialog.Expect) {
	s.mu.Lock()
	s.taker.Listen(expect)
	s.mu.Unlock()
	s.assess() // the words are now an answer to something else
	wake.Up(s.wake)
}

// NewSpeech starts an empty Speech.
func (s *Session) NewSpeech(language string) *Speech {
	speech := &Speech{session: s, language: language, more: make(chan struct{}, 1)}
	speech.ctx, speech.cancel = context.WithCancel(s.ctx)
	s.speeches.Go(func() {
		defer speech.cancel()
		speech.synthesise()
	})
	return speech
}

// Play makes speech the reply that the caller hears.
func (s *Session) Play(speech *Speech) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.player.reply, speech.live = speech, true
	if speech.err != nil {
		s.failure = speech.err
		wake.Up(s.wake)
	}
	wake.Up(speech.more)
}

// fail notes that speech could not be synthesised. It matters only once the speech is played.
func (s *Session) fail(speech *Speech, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	speech.err = err
	switch speech {
	case s.player.reply:
		s.failure = err
		wake.Up(s.wake)
	case s.player.aside:
		s.player.aside = nil
	}
}

// comfort says the next comfort statement, unless the reply arrives first.
func (s *Session) comfort() {
	statements := s.agent.Comfort(s.language).Statements
	text := statements[s.comforts%len(statements)]
	s.comforts++
	aside := s.NewSpeech(s.language)
	s.mu.Lock()
	if reply := s.player.reply; reply != nil && reply.comfort != "" {
		text, reply.comfort = reply.comfort, ""
	}
	s.player.aside, aside.whole = aside, true
	s.mu.Unlock()
	aside.Add(dialog.Reply{Type: dialog.TextReply, Text: text, Fixed: true})
	aside.Close()
}
