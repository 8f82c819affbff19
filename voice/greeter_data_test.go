package voice_test

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/dialog/builtin"
	"trunkline/dialog/embed"
	"trunkline/internal/dataset"
	"trunkline/internal/models/modelstest"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/media/vad/vadtest"
	"trunkline/stt"
	"trunkline/stt/moonshine"
	"trunkline/voice"
	"trunkline/voice/pickup"
)

// This file measures the telling of people from machines, on recordings. Time is virtual, and recognition takes recognitionTime of it.

const (
	verdictTime     = 2500 * time.Millisecond // from the answer
	firstWordTime   = 300 * time.Millisecond
	recognitionTime = 300 * time.Millisecond
	allison         = "en_US_f_Allison"
)

// answer is what is heard when a call is answered.
type answer struct {
	name string
	pcm  []int16
	beep bool // it ends with one
}

// heldOut reports whether an answer is in the half whose failures are never shown, so that nothing can have been fitted to it.
func (a answer) heldOut() bool { return crc32.ChecksumIEEE([]byte(a.name))%2 == 1 }

func silence(d time.Duration) []int16 { return make([]int16, d.Milliseconds()*8) }

// trimmed reads a recording without the quiet at its ends.
func trimmed(t *testing.T, path string) []int16 {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Skip(err)
	}
	pcm, _, err := media.DecodeWAV(data)
	if err != nil {
		t.Fatal(err)
	}
	frames, peak := slices.Collect(slices.Chunk(pcm, 160)), float32(media.SilentLevel)
	for _, frame := range frames {
		peak = max(peak, media.Level(frame))
	}
	for media.Level(frames[0]) < peak-25 {
		frames = frames[1:]
	}
	for media.Level(frames[len(frames)-1]) < peak-25 {
		frames = frames[:len(frames)-1]
	}
	return slices.Concat(frames...)
}

func people(t *testing.T, set string, step int) (answers []answer) {
	for i, row := range dataset.Index(t, set) {
		if i%step == 0 {
			answers = append(answers, answer{name: filepath.Base(row["file"]), pcm: trimmed(t, row["file"])})
		}
	}
	return answers
}

// recordings joins Asterisk's prompts as its applications do. A dash is a pause of 0.8 s.
func recordings(t *testing.T, speaker string, scripts ...string) (answers []answer) {
	sounds := cmp.Or(os.Getenv("TRUNKLINE_SOUNDS"), "/usr/share/asterisk/sounds")
	for _, script := range scripts {
		a := answer{name: speaker + " " + script, beep: strings.HasSuffix(script, "beep")}
		for i, name := range strings.Fields(script) {
			switch {
			case name == "-":
				a.pcm = append(a.pcm, silence(800*time.Millisecond)...)
				continue
			case i > 0:
				a.pcm = append(a.pcm, silence(250*time.Millisecond)...)
			}
			a.pcm = append(a.pcm, trimmed(t, filepath.Join(sounds, speaker, name+".wav"))...)
		}
		answers = append(answers, a)
	}
	return answers
}

var (
	mailboxes = []string{
		"vm-intro beep", "vm-nobodyavail vm-intro beep", "vm-nobodyavail - beep", "vm-theperson digits/2 digits/0 digits/4 vm-isunavail vm-intro beep",
		"vm-theperson digits/7 digits/1 vm-isonphone vm-intro beep", "vm-theperson digits/9 vm-isunavail - beep",
		"digits/5 digits/5 digits/5 digits/0 digits/1 digits/4 digits/3 vm-isunavail vm-intro beep", "hello-world - vm-nobodyavail vm-intro beep",
	}
	announcements = []string{
		"vm-mailboxfull", "ss-noservice", "cannot-complete-as-dialed check-number-dial-again", "all-circuits-busy-now please-try-call-later",
		"privacy-unident", "privacy-prompt", "followme/sorry", "followme/status", "followme/pls-hold-while-try", "invalid", "dir-intro", "tt-allbusy",
		"queue-youarenext", "queue-periodic-announce", "pls-hold-while-try", "transfer", "agent-pass", "conf-getconfno", "conf-getpin", "vm-rec-name beep",
		"priv-recordintro beep", "number-not-answering", "vm-newuser",
	}
)

// playedLine is a line whose far end the test plays.
type playedLine struct {
	media.Line
	handler media.Handler
}

func (l *playedLine) Format() media.Format         { return media.ULaw }
func (l *playedLine) Attach(handler media.Handler) { l.handler = handler }

type delayed struct{ stt.Transcriber }

func (d delayed) Transcribe(ctx context.Context, audio []byte, options stt.Options, expect stt.Expect) (string, error) {
	time.Sleep(recognitionTime)
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return d.Transcriber.Transcribe(ctx, audio, options, expect)
}

// result is how a call went.
type result struct {
	early, machine bool          // the verdict at verdictTime, and in the end
	spoke          time.Duration // from the answer's end to the last start of the agent's words
	words          []string
}

func greet(engine *voice.Engine, callees *builtin.Callees, language string, a answer) (r result) {
	line, decider := &playedLine{}, pickup.Decider{}
	greeter := engine.Greet(line, &voice.Acoustics{}, language, func(words string) builtin.Answerer {
		who, _ := callees.Answerer(context.Background(), language, words)
		r.words = append(r.words, fmt.Sprintf("%s (%s)", words, who))
		return who
	})
	defer greeter.Close()
	pcm, agent := slices.Concat(silence(firstWordTime), a.pcm), media.ULaw.Encode(nil, silence(2*time.Second))
	for end := media.ULaw.Duration(len(pcm)); ; time.Sleep(media.FrameTime) {
		frame := make([]int16, 160)
		pcm = pcm[copy(frame, pcm):]
		data := media.ULaw.Encode(nil, frame)
		line.handler.Hear(&media.Frame{Data: data, PCM: media.ULaw.Decode(nil, data)})
		line.handler.Speak(data)
		synctest.Wait()
		heard, over := greeter.Next()
		action := decider.Step(heard)
		r.machine = decider.Machine()
		if heard.Now <= verdictTime {
			r.early = r.machine
		}
		switch {
		case action >= pickup.Converse:
			return r
		case action > pickup.Hush:
			r.spoke = heard.Now - end
			greeter.EndRemark()
			greeter.Play(agent)
		case action == pickup.Hush:
			greeter.Play(nil)
		case over:
			greeter.EndRemark()
		}
	}
}

// score is the results of one half of a set.
type score struct {
	all, early, final int
	waits             []time.Duration // of the people, and of the messages that followed a beep
}

func (s *score) String() string {
	text := fmt.Sprintf("%d right at 2.5 s and %d in the end, of %d", s.early, s.final, s.all)
	if slices.Sort(s.waits); len(s.waits) > 0 {
		text += fmt.Sprintf("; spoke after %v to %v, median %v", s.waits[0], s.waits[len(s.waits)-1], s.waits[len(s.waits)/2])
	}
	return text
}

func TestPeopleAreToldFromMachines(t *testing.T) {
	dataset.Dir(t, "")
	library := modelstest.Open(t)
	recognizer, err := moonshine.New(t.Context(), library)
	if err != nil {
		t.Fatal(err)
	}
	callees := builtin.NewCallees(builtin.Source{Embedder: embed.NewMiniLM(library)})
	if err := cmp.Or(recognizer.Prepare(t.Context()), callees.Learn(t.Context(), "en")); err != nil {
		t.Fatal(err)
	}
	measure := func(name, language string, machine bool, load func(*testing.T) []answer) {
		t.Run(name, func(t *testing.T) {
			answers, scores := load(t), map[bool]*score{false: {}, true: {}}
			vadtest.InVirtualTime(t, func(t *testing.T, detector *vad.Detector) {
				for _, a := range answers {
					provider := stt.Provider{Name: "embedded", Recognizer: stt.Batch(delayed{recognizer}, stt.SurePause)}
					r := greet(&voice.Engine{Recognizer: stt.NewChain(slog.New(slog.DiscardHandler), provider), Detector: detector}, callees, language, a)
					scores[a.heldOut()].add(r, machine, a.beep)
					if !a.heldOut() && (r.early != machine || r.machine != machine || (a.beep || !machine) && r.spoke.Abs() > time.Second) {
						t.Logf("%s: %+v", a.name, r)
					}
				}
			})
			t.Logf("held out: %v\nin development: %v", scores[true], scores[false])
			if held := scores[true]; held.final < held.all*2/3 {
				t.Error("want two in three right in the end")
			}
		})
	}
	measure("one word", "en", false, func(t *testing.T) []answer { return people(t, "short-words-an4", 1) })
	measure("bank callers", "en", false, func(t *testing.T) []answer { return people(t, "calls-harper-valley", 1) })
	measure("long sentences", "en", false, func(t *testing.T) []answer { return people(t, "requests-coffee", 6) })
	measure("mailboxes", "en", true, func(t *testing.T) []answer { return recordings(t, allison, mailboxes...) })
	measure("announcements", "en", true, func(t *testing.T) []answer { return recordings(t, allison, announcements...) })
	// The embedded recogniser knows only English, so these have timing and the beep alone.
	measure("mailboxes without words", "und", true, func(t *testing.T) (answers []answer) {
		for _, speaker := range []string{"es_MX_f_Allison", "fr_CA_f_June", "it_IT_m_Carlo", "it_IT_f_Menardi", "ru_RU_f_IvrvoiceRU"} {
			answers = append(answers, recordings(t, speaker, mailboxes...)...)
		}
		return answers
	})
}

func (s *score) add(r result, machine, beep bool) {
	s.all++
	if r.early == machine {
		s.early++
	}
	if r.machine == machine {
		s.final++
	}
	if beep || !machine {
		s.waits = append(s.waits, r.spoke)
	}
}
