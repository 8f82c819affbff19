package voice

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/media"
	"trunkline/media/linesim"
	"trunkline/media/vad"
	"trunkline/stt"
	"trunkline/tts"
	"trunkline/voice/turn"
)

// The levels of speech on a simulated call, in dBFS.
const agentLevel, callerLevel = -20, -26

// simCall steps a real session, with the real voice detector, over a simulated line in virtual time.
// Its recogniser finds words in any audio at all, so whatever the ear lets through has its worst effect.
type simCall struct {
	*linesim.Line
	t         testing.TB
	format    media.Format
	engine    Engine
	acoustics Acoustics
	session   *Session
	random    *rand.Rand
	saying    []int16
	rough     bool    // the loudspeaker clips, and 2% of the agent's frames do not reach it
	late      float64 // the share of the caller's frames that arrive twice, as when a late packet was concealed

	now    time.Duration
	hushes []time.Duration // when the agent went quiet

	mu    sync.Mutex
	reply []byte
	heard []int16 // by the recogniser, in the latest utterance
}

func newSimCall(t testing.TB, detector *vad.Detector, format media.Format, seed int) *simCall {
	c := &simCall{
		Line: linesim.New(format.Rate()), t: t, format: format,
		random: rand.New(rand.NewPCG(uint64(seed), 1)),
	}
	recognizer := stt.NewChain(slog.New(slog.DiscardHandler), stt.Provider{Recognizer: stt.Batch(c, 160*time.Millisecond)})
	c.engine = Engine{Recognizer: recognizer, Synthesizer: c, Detector: detector}
	c.nextAgent()
	return c
}

// nextAgent starts a new session on the same call.
func (c *simCall) nextAgent() {
	if c.session != nil {
		c.close()
	}
	c.session = c.engine.Open(c.t.Context(), c, &c.acoustics, dialog.NewAgent(dialog.DefaultProfile(), nil), "en-US", providers{})
}

func (c *simCall) close() { c.session.Close() }

func (c *simCall) Format() media.Format { return c.format }
func (*simCall) Attach(media.Handler)   {}
func (*simCall) Quality() media.Quality { return media.Quality{} }

func (c *simCall) Transcribe(_ context.Context, audio []byte, _ stt.Options, _ stt.Expect) (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heard = c.format.Decode(nil, audio)
	return "I lost my card", nil
}

func (c *simCall) Synthesize(_ context.Context, _ tts.Request, emit func(tts.Chunk)) error {
	c.mu.Lock()
	reply := c.reply
	c.mu.Unlock()
	emit(tts.Chunk{Audio: reply})
	return nil
}

func (c *simCall) recognised() []int16 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.heard
}

// at returns an 8 kHz recording at the line's rate and the given level.
func (c *simCall) at(pcm []int16, level float64) []int16 {
	return c.format.Decode(nil, c.format.FromPCM(linesim.AtLevel(pcm, 8000, level), 8000))
}

// ask starts a reply. The agent must have the floor.
func (c *simCall) ask(pcm []int16, consent bool) {
	c.mu.Lock()
	c.reply = c.format.Encode(nil, c.at(pcm, agentLevel))
	c.mu.Unlock()
	c.session.Reply(true)
	speech := c.session.NewSpeech("en-US")
	speech.Add(dialog.Reply{Type: dialog.TextReply, Text: "Hello."})
	speech.Close()
	c.session.Prompt(dialog.Expect{Listen: dialog.DefaultListening(), Consent: consent})
	c.session.Play(speech)
	c.hushes = nil
}

// answer has the caller speak after a short pause, and returns how long after
// the end of the recording the turn was taken. It returns false if the agent heard nothing.
func (c *simCall) answer(pcm []int16, level float64) (time.Duration, bool) {
	c.until(400 * time.Millisecond)
	c.saying = c.at(pcm, level)
	end := c.now + time.Duration(len(pcm))*time.Second/8000
	kind := c.until(time.Minute, turn.Take, turn.NoInput)
	c.saying = nil
	return c.now - end, kind == turn.Take
}

// until runs the call until one of some events, which it returns, or for at most limit.
func (c *simCall) until(limit time.Duration, kinds ...turn.Kind) turn.Kind {
	for end := c.now + limit; c.now < end; {
		c.tick()
		var found turn.Kind
		for event, _ := c.session.Next(); event.Kind != 0; event, _ = c.session.Next() {
			if event.Kind == turn.Interrupt {
				c.session.Listen(dialog.Expect{Listen: dialog.DefaultListening()})
			}
			if slices.Contains(kinds, event.Kind) {
				found = event.Kind
			}
		}
		time.Sleep(media.FrameTime)
		if found != 0 {
			return found
		}
	}
	return 0
}

func (c *simCall) tick() {
	pcm := make([]int16, c.format.FrameSamples())
	c.saying = c.saying[copy(pcm, c.saying):]
	for i := range pcm {
		pcm[i] += int16(20 * c.random.NormFloat64())
	}
	c.Mix(pcm)
	data := c.format.Encode(nil, pcm)
	frame := &media.Frame{Data: data, PCM: c.format.Decode(nil, data)}
	was := c.session.player.sounding != nil
	c.session.Hear(frame)
	if c.random.Float64() < c.late {
		c.session.Hear(frame)
	}
	out := make([]byte, c.format.FrameBytes())
	if !c.session.Speak(out) {
		c.format.Silence(out)
	}
	played := c.format.Decode(nil, out)
	if c.rough {
		for i, sample := range played {
			played[i] = max(-5000, min(sample, 5000))
		}
		if c.random.Float64() < 0.02 {
			clear(played)
		}
	}
	c.Hear(played)
	c.now += media.FrameTime
	if was && c.session.taker.Hushed() {
		c.hushes = append(c.hushes, c.now)
	}
}

// recording reads an 8 kHz WAV file, without the quiet at its ends.
func recording(t testing.TB, path string) []int16 {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	pcm, _, err := media.DecodeWAV(data)
	if err != nil {
		t.Fatal(err)
	}
	return trimmed(pcm)
}

func trimmed(pcm []int16) []int16 {
	quiet := float32(linesim.Level(pcm, 8000)) - 20
	for media.Level(pcm[:160]) < quiet {
		pcm = pcm[160:]
	}
	for media.Level(pcm[len(pcm)-160:]) < quiet {
		pcm = pcm[:len(pcm)-160]
	}
	return pcm
}
