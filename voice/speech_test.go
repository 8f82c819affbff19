package voice

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/dialog"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/media/vad/vadtest"
	"trunkline/stt"
	"trunkline/tts"
)

// timedVoice says simulated speech after some silence, and marks every word first. It fails after a number of words, unless that is zero.
type timedVoice struct{ failsAfter int }

func (v timedVoice) Synthesize(_ context.Context, request tts.Request, emit func(tts.Chunk)) error {
	const lead = 300 * time.Millisecond
	words, end := strings.Fields(request.Text), 0
	for i, word := range words {
		end += strings.Index(request.Text[end:], word) + len(word)
		emit(tts.Chunk{Marks: []tts.Mark{{Text: end, At: lead + time.Duration(i)*(sim.WordTime+sim.GapTime) + sim.WordTime}}})
	}
	emit(tts.Chunk{Audio: request.Format.Encode(nil, make([]int16, request.Format.FrameSamples()*int(lead/media.FrameTime)))})
	for i, word := range words {
		if i > 0 && i == v.failsAfter {
			return errors.New("cut off")
		}
		emit(tts.Chunk{Audio: sim.Speak(request.Format, word)})
	}
	return nil
}

// playThrough plays a reply, and returns its audio and, for each text that counted as heard, the words played by then.
func playThrough(t *testing.T, engine *Engine, speaking dialog.Speaking, reply dialog.Reply) (audio []byte, played map[string]string) {
	profile := dialog.DefaultProfile()
	profile.Speaking = speaking
	s := engine.Open(t.Context(), providers{}, &Acoustics{}, dialog.NewAgent(profile, nil), "en-US", providers{})
	defer s.Close()
	speech := s.NewSpeech("en-US")
	reply.Type = dialog.TextReply
	speech.Add(reply)
	speech.Close()
	s.Play(speech)
	played = map[string]string{}
	for frame := make([]byte, 160); ; {
		synctest.Wait()
		if !s.Speak(frame) {
			return audio, played
		}
		audio = append(audio, frame...)
		heard, _ := speech.Heard()
		if _, before := played[heard]; !before && heard != "" {
			played[heard] = sim.Hear(media.ULaw, audio)
		}
	}
}

func withVoices(t *testing.T, test func(t *testing.T, engine func(voices ...tts.Synthesizer) *Engine)) {
	vadtest.InVirtualTime(t, func(t *testing.T, detector *vad.Detector) {
		test(t, func(voices ...tts.Synthesizer) *Engine {
			log := slog.New(slog.DiscardHandler)
			var list []tts.Provider
			for _, voice := range voices {
				list = append(list, tts.Provider{Synthesizer: voice})
			}
			return &Engine{Recognizer: stt.NewChain(log, stt.Provider{Recognizer: stt.Batch(providers{}, time.Second)}), Synthesizer: tts.NewChain(log, list...), Detector: detector}
		})
	})
}

func expectPlayed(t *testing.T, got, want map[string]string) {
	t.Helper()
	for heard, played := range want {
		if got[heard] != played {
			t.Errorf("%q counts as heard once %q is played, want %q", heard, got[heard], played)
		}
	}
	if len(got) != len(want) {
		t.Errorf("got %q", got)
	}
}

func TestHeardWordsAreExactlyThosePlayed(t *testing.T) {
	withVoices(t, func(t *testing.T, newEngine func(...tts.Synthesizer) *Engine) {
		engine := newEngine(timedVoice{})
		for _, rate := range []float64{1, 0.7, 1.15} {
			speaking := dialog.Speaking{
				Rate: rate, SentencePause: time.Second, Pronounce: map[string]string{"Aquaphone": "water music"}, PauseAfter: map[string]time.Duration{"is": time.Second},
			}
			for _, reply := range []dialog.Reply{{}, {Fixed: true}, {Fixed: true}, {Fixed: true, Slow: true}} { // the third is cached
				reply.Text = "Hello. **Aquaphone** is $5 today."
				_, played := playThrough(t, engine, speaking, reply)
				expectPlayed(t, played, map[string]string{
					"Hello.":                            "hello",
					"Hello. **Aquaphone**":              "hello water music",
					"Hello. **Aquaphone** is":           "hello water music is",
					"Hello. **Aquaphone** is $5":        "hello water music is other other",
					"Hello. **Aquaphone** is $5 today.": "hello water music is other other today",
				})
			}
		}
	})
}

func TestWordsStayHeardWhenTheNextVoiceStartsAgain(t *testing.T) {
	withVoices(t, func(t *testing.T, newEngine func(...tts.Synthesizer) *Engine) {
		_, played := playThrough(t, newEngine(timedVoice{failsAfter: 2}, timedVoice{}), dialog.Speaking{}, dialog.Reply{Text: "my card is lost"})
		expectPlayed(t, played, map[string]string{
			"my": "my", "my card": "my card", "my card is": "my card my card is", "my card is lost": "my card my card is lost",
		})
	})
}

func TestRateAndPausesSetTheLengthOfSpeech(t *testing.T) {
	withVoices(t, func(t *testing.T, newEngine func(...tts.Synthesizer) *Engine) {
		engine := newEngine(timedVoice{})
		length := func(speaking dialog.Speaking) time.Duration {
			const text = "Good morning people, my card is lost. Thank you."
			audio, _ := playThrough(t, engine, speaking, dialog.Reply{Text: text, Fixed: true})
			return media.ULaw.Duration(len(audio))
		}
		usual := length(dialog.Speaking{})
		for want, speaking := range map[time.Duration]dialog.Speaking{
			usual * 10 / 8:               {Rate: 0.8},
			usual * 10 / 13:              {Rate: 1.3},
			usual + 500*time.Millisecond: {SentencePause: 500 * time.Millisecond},
			usual + 2*time.Second:        {PauseAfter: map[string]time.Duration{"my card": 2 * time.Second}},
		} {
			if got := length(speaking); (got - want).Abs() > 60*time.Millisecond {
				t.Errorf("%+v lasts %v, want %v", speaking, got, want)
			}
		}
	})
}
