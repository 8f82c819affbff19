package piper

import (
	"log/slog"
	"math"
	"strings"
	"testing"

	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/moonshine"
	"trunkline/tts"
	"trunkline/tts/pronounce"
	"trunkline/tts/spoken"
)

func TestRespeltNamesAreHeardAtAnyRate(t *testing.T) {
	s := newSynthesizer(t)
	v, err := s.voice(t.Context(), defaultVoice)
	if err != nil {
		t.Fatal(err)
	}
	v.Inference.Noise, v.Inference.WidthNoise = 0, 0 // so that it says the same each time
	recognizer, err := moonshine.New(t.Context(), s.lib)
	if err != nil {
		t.Fatal(err)
	}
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
