package piper

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trunkline/internal/models/modelstest"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/moonshine"
	"trunkline/tts"
)

func newSynthesizer(t testing.TB) *Synthesizer {
	t.Helper()
	s, err := New(t.Context(), modelstest.Open(t), tts.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func say(ctx context.Context, s *Synthesizer, request tts.Request) (audio []byte, err error) {
	err = s.Synthesize(ctx, request, func(chunk tts.Chunk) { audio = append(audio, chunk.Audio...) })
	return audio, err
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

func steadyVoiceAndRecognizer(t *testing.T) (*Synthesizer, *moonshine.Recognizer) {
	t.Helper()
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
	return s, recognizer
}

func TestSpeechIsUnderstoodAtTelephoneLevel(t *testing.T) {
	s, recognizer := steadyVoiceAndRecognizer(t)
	for _, format := range []media.Format{media.ULaw, media.ALaw, media.Linear16k} {
		audio, err := say(t.Context(), s, tts.Request{Text: "Thank you for calling. How can I help you today?", Language: "en-GB", Format: format})
		if err != nil {
			t.Fatal(err)
		}
		heard, err := recognizer.Transcribe(t.Context(), audio, stt.Options{Format: format}, stt.Expect{})
		heard = strings.ToLower(heard)
		if err != nil || !strings.Contains(heard, "for calling") || !strings.Contains(heard, "can i help") {
			t.Errorf("heard %q, %v", heard, err)
		}
		pcm := format.Decode(nil, audio)
		var energy float64
		for _, sample := range pcm {
			energy += float64(sample) * float64(sample)
		}
		if dB := 10 * math.Log10(energy/float64(len(pcm))/(1<<30)); dB < -27 || dB > -21 {
			t.Errorf("the level is %.1f dB", dB)
		}
	}
}

func TestRequestsThatGiveNoAudio(t *testing.T) {
	s := newSynthesizer(t)
	if audio, err := say(t.Context(), s, tts.Request{Text: " ... "}); len(audio) > 0 || err != nil {
		t.Errorf("punctuation gave %d bytes, %v", len(audio), err)
	}
	_, err := say(t.Context(), s, tts.Request{Text: "Hola", Language: "es"})
	wantError(t, err, "does not speak es")
	_, err = say(t.Context(), s, tts.Request{Text: "Hello", Voices: map[string]string{"embedded": "../nova"}})
	wantError(t, err, "is not a Piper voice")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := say(ctx, s, tts.Request{Text: "Hello"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAnAgentCanUseItsOwnFile(t *testing.T) {
	s := newSynthesizer(t)
	model, description := hubFiles(defaultVoice)
	modelPath, err1 := s.lib.Fetch(t.Context(), model)
	settings, err2 := s.lib.Read(t.Context(), description)
	own := filepath.Join(t.TempDir(), "slow voice.onnx")
	if err := errors.Join(err1, err2, os.Symlink(modelPath, own)); err != nil {
		t.Fatal(err)
	}
	wantError(t, s.Prepare(t.Context(), tts.Request{Voices: map[string]string{provider: own}}), "needs its .onnx.json file")
	for content, problem := range map[string]string{
		string(settings[:100]): "is damaged",
		"{}":                   "does not describe a Piper voice",
		strings.Replace(string(settings), `"voice": "en"`, `"voice": "zz"`, 1): `espeak-ng failed with its voice "zz"`,
	} {
		if err := os.WriteFile(own+".json", []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		wantError(t, s.Prepare(t.Context(), tts.Request{Voices: map[string]string{provider: own}}), problem)
	}

	slow := strings.Replace(string(settings), `"length_scale": 1`, `"length_scale": 3`, 1)
	if err := os.WriteFile(own+".json", []byte(slow), 0o644); err != nil {
		t.Fatal(err)
	}
	usual, err1 := say(t.Context(), s, tts.Request{Text: "Good morning.", Voices: map[string]string{"openai": "nova"}})
	slower, err2 := say(t.Context(), s, tts.Request{Text: "Good morning.", Voices: map[string]string{"embedded": own}})
	if err := errors.Join(err1, err2); err != nil || len(slower) < len(usual)*3/2 {
		t.Errorf("got %d and %d bytes, %v", len(usual), len(slower), err)
	}
	if !Speaks(tts.Config{Voice: own}, "en-AU") {
		t.Error("the file's language was not read")
	}
}

func TestSpeaks(t *testing.T) {
	for _, c := range []struct {
		voice, language string
		want            bool
	}{
		{"", "en-GB", true}, {"", "EN", true}, {"", "de-DE", false},
		{"de_DE-thorsten_emotional-medium", "de", true}, {"pt_PT-tugão-medium", "pt-BR", true}, {"alloy", "en", false},
	} {
		if got := Speaks(tts.Config{Voice: c.voice}, c.language); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestAMissingEspeakNamesTheRemedy(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := New(t.Context(), modelstest.Open(t), tts.Config{})
	wantError(t, err, "apt install espeak-ng")
}

func BenchmarkClause(b *testing.B) {
	s := newSynthesizer(b)
	before, seconds := modelstest.CPU(b), 0.0
	for b.Loop() {
		audio, err := say(b.Context(), s, tts.Request{Text: "What is your account number?"})
		if err != nil {
			b.Fatal(err)
		}
		seconds += media.ULaw.Duration(len(audio)).Seconds()
	}
	b.ReportMetric((modelstest.CPU(b)-before).Seconds()*1000/seconds, "cpu-ms/audio-s")
}

func TestCachedPromptsAreKeptApartByVoice(t *testing.T) {
	first, second := &Synthesizer{configured: defaultVoice}, &Synthesizer{configured: "en_GB-cori-high"}
	own := tts.Request{Voices: map[string]string{provider: second.configured}}
	if first.Identity(tts.Request{}) == second.Identity(tts.Request{}) || first.Identity(own) != second.Identity(tts.Request{}) {
		t.Error("a prompt's identity is not its voice")
	}
}
