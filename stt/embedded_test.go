package stt_test

import (
	"os/exec"
	"testing"
	"time"

	"trunkline/internal/models/modelstest"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/moonshine"
)

func TestEmbeddedConformance(t *testing.T) {
	t.Parallel()
	model, err := moonshine.New(t.Context(), modelstest.Open(t))
	if err != nil {
		t.Fatal(err)
	}
	speak := func(format media.Format, text string) []byte {
		wav, err := exec.Command("espeak-ng", "-v", "en-us", "-s", "140", "--stdout", text).Output()
		if err != nil {
			panic(err)
		}
		pcm, rate, err := media.DecodeWAV(wav)
		if err != nil {
			panic(err)
		}
		return format.FromPCM(pcm, rate)
	}
	conform(t, subject{Provider: stt.Provider{Name: "embedded", Recognizer: stt.Batch(model, time.Second), Timeout: time.Minute}, speak: speak})
}
