package moonshine

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"trunkline/internal/models/modelstest"
	"trunkline/internal/ngram"
	"trunkline/media"
	"trunkline/stt"
)

func newRecognizer(t testing.TB) *Recognizer {
	t.Helper()
	r, err := New(t.Context(), modelstest.Open(t))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func readWAV(t testing.TB, path string) []int16 {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	pcm, _, err := media.DecodeWAV(data)
	if err != nil {
		t.Fatal(err)
	}
	return pcm
}

// recorded joins 8 kHz prompts from Debian's asterisk-core-sounds-en-wav.
func recorded(t testing.TB, names ...string) (pcm []int16) {
	t.Helper()
	for _, name := range names {
		pcm = append(pcm, readWAV(t, "/usr/share/asterisk/sounds/en_US_f_Allison/"+name+".wav")...)
	}
	return pcm
}

func transcribe(t testing.TB, r *Recognizer, pcm []int16, options stt.Options, expect stt.Expect) string {
	t.Helper()
	text, err := r.Transcribe(t.Context(), options.Format.FromPCM(pcm, 8000), options, expect)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestTranscribe(t *testing.T) {
	r := newRecognizer(t)
	const sentence = "please enter your password followed by the pound key"
	wantSentence := func(t *testing.T, text string) {
		t.Helper()
		if strings.TrimSpace(ngram.Plain(text)) != sentence {
			t.Errorf("got %q", text)
		}
	}
	speech, silence := recorded(t, "agent-pass"), make([]int16, 20*8000)

	t.Run("every format", func(t *testing.T) {
		for _, format := range []media.Format{media.ULaw, media.ALaw, media.Linear16k} {
			wantSentence(t, transcribe(t, r, speech, stt.Options{Format: format, Language: "en-GB"}, stt.Expect{}))
		}
	})
	t.Run("a faint caller between long silences", func(t *testing.T) {
		wantSentence(t, transcribe(t, r, slices.Concat(silence, amplify(speech, 0.02), silence), stt.Options{}, stt.Expect{}))
	})
	t.Run("unexpected words get through", func(t *testing.T) {
		for _, expect := range []stt.Expect{{Digits: true}, {YesNo: true}, {Phrases: []string{"passport", "please leave", "keys"}}} {
			wantSentence(t, transcribe(t, r, speech, taught(nil, "Pond Quay"), expect))
		}
	})
	t.Run("expectations settle words that sound alike", func(t *testing.T) {
		for _, c := range []struct{ clip, word string }{{"letters/b", "b"}, {"letters/b", "bee"}, {"phonetic/f_p", "foxtrot"}} {
			if text := transcribe(t, r, recorded(t, c.clip), stt.Options{}, stt.Expect{Phrases: []string{c.word}}); ngram.Plain(text+" ") != c.word+" " {
				t.Errorf("expecting %q gave %q", c.word, text)
			}
		}
	})
	t.Run("no speech", func(t *testing.T) {
		random, hiss := rand.New(rand.NewPCG(1, 1)), make([]int16, 16000)
		for i := range hiss {
			hiss[i] = int16(random.NormFloat64() * 2000)
		}
		for _, pcm := range [][]int16{nil, {1000}, silence, hiss, recorded(t, "beep")} {
			if text := transcribe(t, r, pcm, stt.Options{}, stt.Expect{YesNo: true}); text != "" {
				t.Errorf("%d samples gave %q", len(pcm), text)
			}
		}
	})
	t.Run("long speech is whole, and its earlier parts are recognised once", func(t *testing.T) {
		long := recorded(t, "demo-congrats")
		text := transcribe(t, r, long, stt.Options{}, stt.Expect{})
		for _, words := range []string{"congratulations", "successfully installed", "configuration files", "console channel driver", "standard telephone"} {
			if !strings.Contains(ngram.Plain(text), words) {
				t.Errorf("%q lacks %q", text, words)
			}
		}
		parts := r.earlier.texts.Len()
		if again := transcribe(t, r, slices.Concat(long, silence), stt.Options{}, stt.Expect{}); parts < 2 || r.earlier.texts.Len() != parts || again[:200] != text[:200] {
			t.Errorf("%d parts became %d, and gave %q", parts, r.earlier.texts.Len(), again)
		}
	})
	t.Run("cancelled", func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
		defer cancel()
		_, err := r.Transcribe(ctx, media.ULaw.FromPCM(slices.Repeat(speech, 10), 8000), stt.Options{}, stt.Expect{})
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
	t.Run("another language", func(t *testing.T) {
		if _, err := r.Transcribe(t.Context(), nil, stt.Options{Language: "es-MX"}, stt.Expect{}); err == nil {
			t.Error("no error")
		}
	})
}

func TestBiasScores(t *testing.T) {
	digits := newBias(nil, stt.Expect{Digits: true})
	places := newBias(ngram.NewPhrases([]string{"Zoë"}), stt.Expect{Phrases: []string{"New York", "new", "St. John's", "?"}})
	for _, c := range []struct {
		bias bias
		text string
		want float64
	}{
		{digits, " Four, 12, double oh.", 0},
		{digits, " Could I speak with someone?", -strayCost},
		{digits, " It's seven for one", -2 * strayCost},
		{digits, " Operator.", -strayCost * (1 - escapeShare)},
		{places, " To New York, new York", expectedReward},
		{places, " Newt York", 0},
		{places, " st johns, ZOË", expectedReward + valueReward},
	} {
		if got := c.bias.score(c.text, true); got != c.want {
			t.Errorf("%q scores %v, want %v", c.text, got, c.want)
		}
	}
	if got := places.score(" New Yo", false); got != expectedReward*6/8 {
		t.Errorf("an unfinished phrase scores %v", got)
	}
}

func TestEveryPartIsBoundedAndNoSpeechIsLost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		probabilities := make([]float32, 1+random.IntN(2000))
		for i := range probabilities {
			probabilities[i] = 0.5 + random.Float32()/2
		}
		at := 0
		for _, piece := range split(speechSpans(probabilities)[0], probabilities) {
			if piece.from != at || piece.to <= at || piece.to-at > maxPart {
				t.Fatalf("%+v follows %d", piece, at)
			}
			at = piece.to
		}
		if at != len(probabilities) {
			t.Fatalf("the pieces end at %d of %d", at, len(probabilities))
		}
	}
}

// BenchmarkTimersDuringRecognition reports how late a 5 ms sleep ends, with one
// processor, while recognition runs without a break.
func BenchmarkTimersDuringRecognition(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	r, audio := newRecognizer(b), media.ULaw.FromPCM(recorded(b, "agent-pass"), 8000)
	ctx, cancel := context.WithCancel(b.Context())
	var group sync.WaitGroup
	group.Go(func() {
		for ctx.Err() == nil {
			if _, err := r.Transcribe(ctx, audio, stt.Options{}, stt.Expect{}); err != nil && ctx.Err() == nil {
				b.Error(err)
			}
		}
	})
	var late []float64
	for b.Loop() {
		due := time.Now().Add(5 * time.Millisecond)
		time.Sleep(time.Until(due))
		late = append(late, time.Since(due).Seconds()*1000)
	}
	cancel()
	group.Wait()
	slices.Sort(late)
	b.ReportMetric(late[len(late)/2], "median-ms-late")
	b.ReportMetric(late[len(late)*99/100], "p99-ms-late")
}

func TestOldSpellingsAreMended(t *testing.T) {
	if got := modernSpelling.Replace(" To-day or to-morrow, a day-to-day account"); got != " Today or tomorrow, a day-to-day account" {
		t.Error(got)
	}
}
