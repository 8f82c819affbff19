package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const patientRecognizer = "stt: [{provider: embedded, timeout: 3m}]"

// steadyVoice is a tts setting with the default voice, less its randomness: otherwise one take in thirty of
// some phrases is misheard. Its deadline, like patientRecognizer's, allows for a machine that other tests starve.
func steadyVoice(t testing.TB) string {
	steady.once.Do(func() { steady.setting, steady.err = makeSteadyVoice(t) })
	return must(steady.setting, steady.err)
}

var steady struct {
	once    sync.Once
	setting string
	err     error
}

func makeSteadyVoice(t testing.TB) (string, error) {
	fetch := command(t, "say", "Hello.", "-o", "hello.wav", "--config", write(t, t.TempDir(), "trunkline.yaml", "tts: [{provider: embedded, timeout: 3m}]"))
	if out, err := fetch.CombinedOutput(); err != nil {
		return "", fmt.Errorf("speak with the default voice: %w\n%s", err, out)
	}
	model := filepath.Join(must(os.UserCacheDir()), "trunkline/models/rhasspy/piper-voices/en/en_US/kristin/medium/en_US-kristin-medium.onnx")
	var description object
	if err := json.Unmarshal(must(os.ReadFile(model+".json")), &description); err != nil {
		return "", err
	}
	description["inference"] = object{"noise_scale": 0, "noise_w": 0}
	voice := must(filepath.Abs("../.cache/e2e/steady.onnx"))
	_ = os.Remove(voice) // it may be left from an earlier run
	err := errors.Join(os.Symlink(model, voice), os.WriteFile(voice+".json", must(json.Marshal(description)), 0o644))
	return fmt.Sprintf("tts: [{provider: embedded, voice: %q, timeout: 3m}]", voice), err
}

// withSteadySpeech adds embedded speech to settings that name no other.
func withSteadySpeech(t testing.TB, settings string) string {
	if !strings.Contains(settings, "stt:") {
		settings += "\n" + patientRecognizer
	}
	if !strings.Contains(settings, "tts:") {
		settings += "\n" + steadyVoice(t)
	}
	return settings
}
