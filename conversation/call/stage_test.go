package call_test

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/call"
	"trunkline/conversation/limits"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/media/vad/vadtest"
	"trunkline/store"
	"trunkline/stt"
	"trunkline/tts"
	"trunkline/voice"
)

const (
	ms       = time.Millisecond
	wordTime = 200 * ms // of the stage's synthesiser
)

// stage is one call in virtual time: the real voice pipeline and voice
// detector, between a scripted caller and stand-ins for the cloud providers.
type stage struct {
	t        *testing.T
	host     *conversation.Host
	calls    *call.Registry
	profile  dialog.Profile
	answer   func(ctx context.Context, turn dialog.Turn) (dialog.Result, error)
	line     *line
	held     chan bool
	refer    phone.Outcome
	handBack func(phone.Ending) // if not nil, the far end takes the caller back
	hangUp   context.CancelFunc
	done     chan struct{}
	speech   []int16

	mu       sync.Mutex
	words    string // what the recogniser hears next
	down     bool   // every provider fails
	faulty   bool   // the next record makes the call panic
	inputs   []dialog.Input
	cached   []string // texts synthesised that the speech cache may keep
	spoken   []string // texts synthesised
	turns    []store.Turn
	record   store.Conversation
	referred []phone.Transfer
}

// onStage runs a test whose agent says "you said" and the input, until the test sets another answer.
func onStage(t *testing.T, test func(*stage)) {
	t.Parallel()
	wav, err := exec.Command("espeak-ng", "--stdout", "-a", "60", "we were all in a rolling yellow lorry all along a narrow lane in early morning").Output()
	if err != nil {
		t.Fatal(err)
	}
	pcm, rate, err := media.DecodeWAV(wav)
	if err != nil {
		t.Fatal(err)
	}
	vadtest.InVirtualTime(t, func(t *testing.T, detector *vad.Detector) {
		log := slog.New(slog.DiscardHandler)
		s := &stage{
			t: t, calls: &call.Registry{}, profile: dialog.DefaultProfile(), line: newLine(t), held: make(chan bool), refer: phone.Answered,
			done: make(chan struct{}), speech: media.ULaw.Decode(nil, media.ULaw.FromPCM(pcm, rate)),
		}
		s.answer = s.says("you said")
		s.host = &conversation.Host{Records: s, Log: log, Settings: conversation.DefaultSettings(), Voice: &voice.Engine{
			Recognizer:  stt.NewChain(log, stt.Provider{Name: "cloud", Recognizer: stt.Batch(s, 60*ms)}),
			Synthesizer: tts.NewChain(log, tts.Provider{Name: "cloud", Synthesizer: s}),
			Detector:    detector,
		}}
		test(s)
		s.end()
	})
}

// dial starts the call, and returns once the welcome has been played.
func (s *stage) dial() {
	offer := phone.Offer{Channel: "sip", From: "+15550123"}
	s.connect(func(ctx context.Context, caller phone.Call) {
		s.calls.Serve(ctx, s.host, call.Inbound(store.Route{Agent: "test", Escalation: true}, offer, limits.Visitor{}), offer, caller)
	})
	time.Sleep(1200 * ms)
	s.line.sounds()
}

func (s *stage) connect(serve phone.Serve) {
	s.profile.ID, s.profile.Welcome = "test", dialog.Plain("Hello there.")
	s.host.Agents = map[string]*dialog.Agent{"test": dialog.NewAgent(s.profile, s)}
	var ctx context.Context
	ctx, s.hangUp = context.WithCancel(s.t.Context())
	go func() {
		defer close(s.done)
		serve(ctx, phone.Call{Line: s.line, Held: s.held, Referrer: s, HandBack: s.handBack})
	}()
}

// end hangs up, and returns the conversation's record.
func (s *stage) end() (record store.Conversation) {
	s.hangUp()
	<-s.done
	s.locked(func() { record = s.record }) // a callback's comes from another goroutine
	return record
}

// say speaks for a time, and returns when the speech ends.
func (s *stage) say(words string, length time.Duration) {
	s.locked(func() { s.words = words })
	s.line.send(s.speech[:length/ms*8])
	time.Sleep(length)
}

func (s *stage) says(text string) func(context.Context, dialog.Turn) (dialog.Result, error) {
	return func(_ context.Context, turn dialog.Turn) (dialog.Result, error) {
		turn.Emit(dialog.Reply{Type: dialog.TextReply, Text: text})
		return dialog.Result{State: turn.State}, nil
	}
}

func (s *stage) exits(exit dialog.Exit) func(context.Context, dialog.Turn) (dialog.Result, error) {
	return func(_ context.Context, turn dialog.Turn) (dialog.Result, error) {
		return dialog.Result{State: turn.State, Exit: &exit}, nil
	}
}

func (s *stage) locked(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

// expectTurns compares the stored turns after the welcome, each written "heard > said".
func (s *stage) expectTurns(want ...string) {
	s.t.Helper()
	s.end()
	var got []string
	for _, turn := range s.turns[1:] {
		got = append(got, turn.Heard+" > "+turn.Said)
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("turns:\n got %q\nwant %q", got, want)
	}
}

func (s *stage) expectOutcome(outcome conversation.Outcome, reason string) {
	s.t.Helper()
	if record := s.end(); record.Outcome != string(outcome) || record.Reason != reason {
		s.t.Errorf("ended as %s (%s), want %s (%s)", record.Outcome, record.Reason, outcome, reason)
	}
}

func (s *stage) hasSaid(part string) (found bool) {
	s.locked(func() { found = strings.Contains(strings.Join(s.spoken, " "), part) })
	return found
}

func (s *stage) Turn(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
	if turn.Input.Kind == dialog.Start {
		return dialog.Result{State: turn.State}, nil
	}
	s.locked(func() { s.inputs = append(s.inputs, turn.Input) })
	return s.answer(ctx, turn)
}

func (s *stage) Judge(dialog.State, string) dialog.Completeness { return dialog.Unsure }

func (s *stage) Transcribe(context.Context, []byte, stt.Options, stt.Expect) (words string, err error) {
	time.Sleep(80 * ms)
	s.locked(func() {
		if words = s.words; s.down {
			words, err = "", errors.New("down")
		}
	})
	return words, err
}

func (s *stage) Synthesize(_ context.Context, request tts.Request, emit func(tts.Chunk)) (err error) {
	time.Sleep(120 * ms)
	s.locked(func() {
		s.spoken = append(s.spoken, request.Text)
		if request.Fixed {
			s.cached = append(s.cached, request.Text)
		}
		if s.down {
			err = errors.New("down")
		}
	})
	if err != nil {
		return err
	}
	// A voice, so that its echo sounds like one. It runs backwards, or the caller would be its echo.
	length := len(strings.Fields(request.Text)) * int(wordTime/ms) * 8
	pcm := make([]int16, length)
	for i := range pcm {
		pcm[i] = s.speech[15999-i%16000] + int16(600*math.Cos(float64(i)))
	}
	emit(tts.Chunk{Audio: request.Format.Encode(nil, pcm)})
	return nil
}

func (s *stage) Refer(_ context.Context, to phone.Transfer) phone.Outcome {
	s.locked(func() { s.referred = append(s.referred, to) })
	return s.refer
}

func (s *stage) Save(update store.Update) {
	s.locked(func() {
		if s.faulty {
			s.faulty = false
			panic("a fault")
		}
		for _, record := range update.Conversations {
			s.record = record
		}
		s.turns = append(s.turns, update.Turns...)
		for _, turn := range update.Redacted {
			s.turns[turn.Number-1] = turn
		}
	})
}

// line is a media.Line on its own clock.
type line struct {
	mu      sync.Mutex
	handler media.Handler
	in      []int16
	keys    []byte
	echo    float64   // the share of the output that comes back 200 ms later
	out     [][]int16 // every frame
	seen    int
}

func newLine(t *testing.T) *line {
	l := &line{}
	go func() {
		for {
			select {
			case <-time.After(media.FrameTime):
				l.step()
			case <-t.Context().Done():
				return
			}
		}
	}()
	return l
}

func (l *line) Format() media.Format   { return media.ULaw }
func (l *line) Quality() media.Quality { return media.Quality{} }

func (l *line) Attach(handler media.Handler) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.handler = handler
}

func (l *line) send(pcm []int16) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.in = pcm
}

func (l *line) press(keys string) {
	for _, key := range []byte(keys) {
		l.mu.Lock()
		l.keys = append(l.keys, key)
		l.mu.Unlock()
		time.Sleep(100 * ms)
	}
}

func (l *line) step() {
	l.mu.Lock()
	defer l.mu.Unlock()
	pcm, out := make([]int16, 160), make([]byte, 160)
	l.in = l.in[copy(pcm, l.in):]
	if n := len(l.out) - 10; n >= 0 {
		for i, sample := range l.out[n] {
			pcm[i] += int16(l.echo * float64(sample))
		}
	}
	if l.handler != nil {
		l.handler.Hear(&media.Frame{PCM: pcm, Data: media.ULaw.Encode(nil, pcm)})
		for _, key := range l.keys {
			l.handler.Key(key)
		}
	}
	if l.keys = nil; l.handler == nil || !l.handler.Speak(out) {
		media.ULaw.Silence(out)
	}
	l.out = append(l.out, media.ULaw.Decode(nil, out))
}

// sound is a stretch of output, in time since the last call of sounds.
type sound struct{ at, length time.Duration }

// sounds returns what has been played since it was last called.
func (l *line) sounds() (all []sound) {
	l.mu.Lock()
	defer l.mu.Unlock()
	on := false
	for i, frame := range l.out[l.seen:] {
		// The second half of a frame is silent where the first fades out.
		was := on
		if on = slices.Max(frame[80:]) > 100; on && !was {
			all = append(all, sound{at: time.Duration(i) * media.FrameTime})
		}
		if on {
			all[len(all)-1].length += media.FrameTime
		}
	}
	l.seen = len(l.out)
	return all
}

func total(sounds []sound) (sum time.Duration) {
	for _, s := range sounds {
		sum += s.length
	}
	return sum
}
