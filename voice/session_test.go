package voice

import (
	"bytes"
	"context"
	"log/slog"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/dialog"
	"trunkline/internal/dataset"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/media/vad/vadtest"
	"trunkline/stt"
	"trunkline/tts"
	"trunkline/voice/turn"
)

// providers stands in for the cloud, the line and the dialog. It keeps the audio that it is asked to recognise.
type providers struct {
	heard chan []byte
}

func (p providers) Transcribe(_ context.Context, audio []byte, _ stt.Options, _ stt.Expect) (string, error) {
	p.heard <- audio
	return "word", nil
}

func (providers) Synthesize(_ context.Context, request tts.Request, emit func(tts.Chunk)) error {
	emit(tts.Chunk{Audio: slices.Repeat(Sorry.Audio(request.Format), 5)})
	return nil
}

func (providers) Format() media.Format               { return media.ULaw }
func (providers) Attach(media.Handler)               {}
func (providers) Quality() media.Quality             { return media.Quality{} }
func (providers) Hearing(string) dialog.Completeness { return dialog.Unsure }

// withSessions runs a test in virtual time, with the real voice detector.
func withSessions(t *testing.T, test func(t *testing.T, open func() (*Session, providers))) {
	vadtest.InVirtualTime(t, func(t *testing.T, detector *vad.Detector) {
		test(t, func() (*Session, providers) {
			p := providers{heard: make(chan []byte, 100)}
			recognizer := stt.NewChain(slog.New(slog.DiscardHandler), stt.Provider{Recognizer: stt.Batch(p, 60*time.Millisecond)})
			engine := Engine{Recognizer: recognizer, Synthesizer: p, Detector: detector}
			return engine.Open(t.Context(), p, &Acoustics{}, dialog.NewAgent(dialog.DefaultProfile(), nil), "en-US", p), p
		})
	})
}

func frameOf(pcm []int16) *media.Frame {
	return &media.Frame{PCM: pcm, Data: media.ULaw.Encode(nil, pcm)}
}

func hiss(n int) []int16 {
	random, pcm := rand.New(rand.NewPCG(1, 2)), make([]int16, n)
	for i := range pcm {
		pcm[i] = int16(30 * random.NormFloat64())
	}
	return pcm
}

func TestTheClockSideDoesNotAllocate(t *testing.T) {
	withSessions(t, func(t *testing.T, open func() (*Session, providers)) {
		s, _ := open()
		defer s.Close()
		speech := s.NewSpeech("en-US")
		speech.Add(dialog.Reply{Type: dialog.TextReply, Text: "Hello."})
		s.Play(speech)
		synctest.Wait()
		frames := []*media.Frame{frameOf(hiss(160)), frameOf(media.ULaw.Decode(nil, Sorry.Audio(media.ULaw)[3200:][:160]))}
		out, n := make([]byte, 160), 0
		allocations := testing.AllocsPerRun(400, func() {
			n++
			s.Hear(frames[n/50%2])
			s.Speak(out)
		})
		if played, _ := speech.Heard(); allocations > 0 || speech.played == 0 {
			t.Errorf("%v allocations a frame, having played %q", allocations, played)
		}
	})
}

func TestOnlyFixedPromptsAreRecited(t *testing.T) {
	withSessions(t, func(t *testing.T, open func() (*Session, providers)) {
		for _, fixed := range []bool{true, false} {
			s, _ := open()
			speech := s.NewSpeech("en-US")
			speech.Add(dialog.Reply{Type: dialog.TextReply, Text: "Hello.", Fixed: fixed})
			s.Play(speech)
			synctest.Wait()
			if spoken := s.Speak(make([]byte, 160)); !spoken || s.Reciting() != fixed {
				t.Errorf("fixed %v: spoken %v, reciting %v", fixed, spoken, s.Reciting())
			}
			s.Close()
		}
	})
}

func TestWhatIsUpcomingIsThenSpoken(t *testing.T) {
	withSessions(t, func(t *testing.T, open func() (*Session, providers)) {
		s, _ := open()
		defer s.Close()
		speech := s.NewSpeech("en-US")
		speech.Add(dialog.Reply{Type: dialog.TextReply, Text: "Hello."})
		speech.Close()
		s.Play(speech)
		synctest.Wait()
		frame, all := make([]byte, 160), make([]byte, 160*2000)
		if s.Upcoming(all) > 0 || !s.Speak(frame) {
			t.Fatal("a reply is upcoming before it has begun")
		}
		upcoming := all[:s.Upcoming(all)]
		var spoken []byte
		for s.Speak(frame) {
			spoken = append(spoken, frame...)
		}
		if len(spoken) == 0 || !slices.Equal(spoken, upcoming) {
			t.Errorf("%d bytes were upcoming, and %d were spoken", len(upcoming), len(spoken))
		}
	})
}

// voices notes which voices it is asked to load.
type voices struct {
	providers
	loaded []string
}

func (v *voices) Prepare(_ context.Context, request tts.Request) error {
	v.loaded = append(v.loaded, request.Voices["embedded"])
	return nil
}

func TestAnAgentsOwnVoiceIsLoadedBeforeItIsNeeded(t *testing.T) {
	log, embedded, own := slog.New(slog.DiscardHandler), &voices{}, dialog.DefaultProfile()
	own.Voices = map[string]string{"embedded": "en_GB-cori-high"}
	engine := Engine{Recognizer: stt.NewChain(log), Synthesizer: tts.NewChain(log, tts.Provider{Synthesizer: embedded})}
	err := engine.Prepare(t.Context(), []*dialog.Agent{dialog.NewAgent(dialog.DefaultProfile(), nil), dialog.NewAgent(own, nil)})
	if err != nil || !slices.Equal(embedded.loaded, []string{"", "en_GB-cori-high"}) {
		t.Errorf("loaded %q, %v", embedded.loaded, err)
	}
}

func TestEveryShortAnswerIsTakenWithItsFirstSyllable(t *testing.T) {
	rows := append(dataset.Index(t, "short-words-an4"), dataset.Index(t, "digits-fsdd")...)
	withSessions(t, func(t *testing.T, open func() (*Session, providers)) {
		for _, row := range rows {
			data, _ := os.ReadFile(row["file"])
			word, _, err := media.DecodeWAV(data)
			if err != nil {
				t.Fatal(err)
			}
			s, p := open()
			s.Listen(dialog.Expect{Listen: dialog.DefaultListening()})
			taken := false
			for pcm := range slices.Chunk(slices.Concat(hiss(8000), word, hiss(16000-len(word)%160)), 160) {
				s.Hear(frameOf(pcm))
				s.Speak(make([]byte, 160))
				for event, _ := s.Next(); event.Kind != 0; event, _ = s.Next() {
					taken = taken || event.Kind == turn.Take
				}
				time.Sleep(media.FrameTime)
			}
			startMs, _ := strconv.Atoi(row["speech_start_ms"]) // 0 where the clip starts with the word
			if s.Close(); !taken {
				t.Errorf("%s was missed", row["file"])
			} else if !bytes.Contains(<-p.heard, media.ULaw.Encode(nil, word[startMs*8:][:160])) {
				t.Errorf("%s was clipped", row["file"])
			}
		}
	})
}

func TestTheRecordedPromptsAreThere(t *testing.T) {
	for _, prompt := range []Recorded{Sorry, CallLater} {
		if length := media.Linear16k.Duration(len(prompt.Audio(media.Linear16k))); length < 2*time.Second {
			t.Errorf("%s lasts %v", prompt, length)
		}
	}
}
