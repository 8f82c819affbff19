package piper

import (
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/agnivade/levenshtein"

	"trunkline/internal/dataset"
	"trunkline/internal/ngram"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/moonshine"
	"trunkline/tts"
	"trunkline/tts/pronounce"
	"trunkline/tts/spoken"
)

func TestRespeltNamesAreHeardAtAnyRate(t *testing.T) {
	s, recognizer := steadyVoiceAndRecognizer(t)
	chain := tts.NewChain(slog.New(slog.DiscardHandler), tts.Provider{Name: provider, Synthesizer: s})
	listen := func(respellings map[string]string, rate float64) (heard string, seconds float64) {
		var audio []byte
		text := pronounce.New(spoken.Locale{Language: "en-US"}, respellings, nil).Read("Please ask the SQL team today.").Spoken
		if err := chain.Synthesize(t.Context(), tts.Request{Text: text, Rate: rate}, func(chunk tts.Chunk) { audio = append(audio, chunk.Audio...) }); err != nil {
			t.Fatal(err)
		}
		heard, err := recognizer.Transcribe(t.Context(), audio, stt.Options{Format: media.ULaw}, stt.Expect{})
		if err != nil {
			t.Fatal(err)
		}
		return strings.ToLower(heard), media.ULaw.Duration(len(audio)).Seconds()
	}
	if heard, _ := listen(nil, 1); strings.Contains(heard, "sequel") {
		t.Errorf("heard %q without a respelling", heard)
	}
	usual := 0.0
	for _, rate := range []float64{1, 0.7, 1.3} {
		heard, seconds := listen(map[string]string{"SQL": "sequel"}, rate)
		if rate == 1 {
			usual = seconds
		}
		if !strings.Contains(heard, "ask the sequel") || math.Abs(seconds*rate/usual-1) > 0.02 {
			t.Errorf("at a rate of %v, heard %q in %.2f s, against %.2f s", rate, heard, seconds, usual)
		}
	}
}

// BenchmarkRates has the embedded recogniser listen to people's questions to a bank, as the embedded voice says them at each rate.
func BenchmarkRates(b *testing.B) {
	var sentences []string
	for rows := range slices.Chunk(dataset.Index(b, "intents-banking77"), 80) {
		sentences = append(sentences, spoken.Text(rows[0]["text"], "en"))
	}
	s := newSynthesizer(b)
	recognizer, err := moonshine.New(b.Context(), s.lib)
	if err != nil {
		b.Fatal(err)
	}
	rates := []float64{0.6, 0.8, 1, 1.25, 1.5}
	wrong, letters := map[float64]int{}, 0
	for b.Loop() {
		for _, text := range sentences {
			audio, err := say(b.Context(), s, tts.Request{Text: text})
			if err != nil {
				b.Fatal(err)
			}
			letters += len(ngram.Plain(text))
			for _, rate := range rates {
				var paced []byte
				pace := tts.NewPacer(media.ULaw, rate, func(chunk tts.Chunk) { paced = append(paced, chunk.Audio...) })
				pace.Write(tts.Chunk{Audio: audio})
				pace.Flush()
				heard, err := recognizer.Transcribe(b.Context(), paced, stt.Options{Format: media.ULaw}, stt.Expect{})
				if err != nil {
					b.Fatal(err)
				}
				wrong[rate] += levenshtein.ComputeDistance(ngram.Plain(text), ngram.Plain(spoken.Text(heard, "en")))
			}
		}
	}
	for _, rate := range rates {
		b.ReportMetric(100*float64(wrong[rate])/float64(letters), fmt.Sprintf("%%wrong-at-%v", rate))
	}
}
