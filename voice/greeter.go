package voice

import (
	"context"
	"sync"
	"time"

	"trunkline/dialog/builtin"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/stt"
	"trunkline/voice/pickup"
	"trunkline/voice/turn"
)

const (
	// stepFrames is how often a Greeter wakes its owner.
	stepFrames = 2
	// Words are asked for at each pause of greetingBreath, and once when a greeting reaches earlyWords, with or without a pause.
	// From then on it takes a pause of lateBreath, since a number that is read out would be recognised again at every digit.
	greetingBreath, earlyWords, lateBreath = 240 * time.Millisecond, 1600 * time.Millisecond, 400 * time.Millisecond
	// A greeting's remark ends at a pause of greetingPause, or at any pause once it has reached longGreeting.
	greetingPause, longGreeting = 1400 * time.Millisecond, 12 * time.Second
	// leastSpeech is how much makes a remark. Less is a click or a breath.
	leastSpeech = 60 * time.Millisecond
)

// Greeter has the line of a call that the gateway has placed, until it is known who has answered. It plays audio, and
// meanwhile tells package pickup what it hears. Like a Session it has two sides: the media clock, and the goroutine that owns the call.
type Greeter struct {
	line     media.Line
	detector *vad.Stream
	listener *stt.Listener
	judge    func(words string) builtin.Answerer
	wake     chan struct{}

	// The owner alone uses these.
	number  int // of the listener's utterance
	words   string
	who     builtin.Answerer
	open    bool          // the listener has begun the remark
	flushes int           // asked for in this remark
	flushed time.Duration // the remark's length at the last

	mu     sync.Mutex
	ring   ring
	ear    ear
	beeps  pickup.Beeps
	clip   clip
	now    time.Duration
	sound  time.Duration // the end of the last speech or tone
	speech stretch
	beeped bool
	latest stt.Result
}

// stretch is the speech of one remark, in time since the answer.
type stretch struct{ from, to, voiced time.Duration }

func (s stretch) length() time.Duration {
	if s.voiced < leastSpeech {
		return 0
	}
	return s.to - s.from
}

// Greet attaches a Greeter to a line that has just been answered. judge says whose words it hears. Its recogniser works until Close.
func (e *Engine) Greet(line media.Line, acoustics *Acoustics, language string, judge func(words string) builtin.Answerer) *Greeter {
	format := line.Format()
	g := &Greeter{
		line: line, detector: e.Detector.Open(format.Rate()), judge: judge, wake: make(chan struct{}, 1),
		ring: newRing(format), clip: clip{format: format},
	}
	g.ear = newEar(g.detector, format, acoustics)
	g.listener = e.Recognizer.Listen(context.Background(), stt.Options{Format: format, Language: language}, g.deliver)
	line.Attach(g)
	return g
}

// Close detaches the Greeter.
func (g *Greeter) Close() {
	g.line.Attach(nil)
	g.listener.Close()
	g.detector.Close()
	g.ear.room = newRoom() // whoever speaks next may be softer than a recording was
}

// Wake is signalled when Next is due.
func (g *Greeter) Wake() <-chan struct{} { return g.wake }

// Hear implements media.Handler.
func (g *Greeter) Hear(frame *media.Frame) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.ear.room.turn(len(g.clip.audio) == 0, false)
	sound := g.ear.hear(frame, &g.ring)
	g.beeped = g.beeps.Hear(frame.PCM, g.clip.format.Rate()) || g.beeped
	switch {
	case g.beeps.Sounding():
		g.sound = g.now
	case sound == turn.Speech:
		if g.speech.voiced == 0 || g.speech.length() == 0 && g.now-g.speech.to > greetingBreath {
			g.speech = stretch{from: g.now - media.FrameTime}
		}
		g.sound, g.speech.to = g.now, g.now
		g.speech.voiced += media.FrameTime
	}
	if g.speech.length() > 0 && g.now-g.speech.to <= tailFrames*media.FrameTime {
		g.ring.want()
	}
}

// Key implements media.Handler.
func (g *Greeter) Key(byte) {}

// Speak implements media.Handler, and moves time on.
func (g *Greeter) Speak(out []byte) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.now += media.FrameTime
	spoken := g.clip.Speak(out)
	g.ear.echo.Sent(out, spoken)
	if g.now%(stepFrames*media.FrameTime) == 0 {
		wake.Up(g.wake)
	}
	return spoken
}

// Play replaces what is being played with audio in the line's format, which may be empty.
func (g *Greeter) Play(audio []byte) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.clip.audio = audio
}

// deliver takes a result on the recogniser's goroutine.
func (g *Greeter) deliver(result stt.Result) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.latest = result
	wake.Up(g.wake)
}

// Next does the slow work, and returns the state of the line. If the recogniser fails, that has no words.
// over says that the remark has ended, so that EndRemark is due.
func (g *Greeter) Next() (heard pickup.Heard, over bool) {
	supplyFilter(&g.mu, g.ear.echo, g.line.Format())
	g.mu.Lock()
	heard = pickup.Heard{Now: g.now, Length: g.speech.length(), Quiet: g.now - g.sound, Beeped: g.beeped, Playing: len(g.clip.audio) > 0}
	g.beeped = false
	pause := g.now - g.speech.to
	g.mu.Unlock()
	if heard.Length == 0 {
		return heard, false
	}
	breath := greetingBreath
	if g.flushed >= earlyWords {
		breath = lateBreath
	}
	paused, early := pause >= max(breath, g.listener.Pause()), heard.Length >= earlyWords && g.flushed < earlyWords
	if g.recognise(paused || early) && !paused {
		g.listener.Mend()
	}
	heard.Settled = g.takeWords() && paused && g.flushed >= heard.Length
	heard.Words = g.who
	return heard, heard.Settled && (pause >= greetingPause || heard.Length >= longGreeting)
}

// recognise passes the remark's audio on. If flush is set and there is new speech, it asks for the words and reports true.
func (g *Greeter) recognise(flush bool) bool {
	g.mu.Lock()
	speech := g.speech
	flush = flush && speech.length() > g.flushed
	var audio []byte
	if flush || g.ring.ready() {
		audio = g.ring.take(false)
	}
	g.mu.Unlock()
	if !g.open {
		g.number++
		g.open = true
		g.listener.Begin(g.number, stt.Expect{})
	}
	g.listener.Write(audio)
	if flush {
		g.flushes++
		g.flushed = speech.length()
		g.listener.Flush(speech.voiced)
	}
	return flush
}

// takeWords judges the recogniser's latest, and reports whether it has answered every flush.
func (g *Greeter) takeWords() (settled bool) {
	g.mu.Lock()
	result := g.latest
	g.mu.Unlock()
	if result.Utterance != g.number {
		return false
	}
	if result.Err == nil && result.Text != g.words {
		g.words, g.who = result.Text, g.judge(result.Text)
	}
	return result.Err != nil || result.Flushes >= g.flushes
}

// Words returns those of the remark so far.
func (g *Greeter) Words() string { return g.words }

// EndRemark forgets the remark, and returns its words.
func (g *Greeter) EndRemark() string {
	words := g.words
	g.listener.End()
	g.words, g.who, g.open, g.flushes, g.flushed = "", "", false, 0, 0
	g.mu.Lock()
	defer g.mu.Unlock()
	g.speech = stretch{}
	g.ring.skip()
	g.ear.room = newRoom() // the next speaker may be another
	return words
}

// LastWords is EndRemark for a far end that has hung up. It waits for the recogniser.
func (g *Greeter) LastWords() string {
	g.line.Attach(nil)
	if g.speech.length() > 0 {
		g.recognise(true)
		wake.Await(context.Background(), g.wake, lastWordsTime, g.takeWords)
	}
	return g.EndRemark()
}
