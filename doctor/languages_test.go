package doctor

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trunkline/config"
	"trunkline/gateway"
)

func TestEachLanguageNamesItsProviders(t *testing.T) {
	dir := t.TempDir()
	const agent = "{id: a, kind: autonomous, goal: Help., languages: [en, {language: es, voices: {openai: ef_dora}}, zu]}"
	const deployment = `
agents: a.yaml
stt: [{provider: deepgram, api_key: k}, {provider: openai, url: "http://127.0.0.1:8000/v1", model: whisper-small.en}, {provider: embedded}]
tts: [{provider: openai, url: "http://127.0.0.1:8880/v1", model: kokoro, voice: af_heart}, {provider: google}]`
	written := os.WriteFile(filepath.Join(dir, "a.yaml"), []byte(agent), 0o600)
	c, err := config.Parse(filepath.Join(dir, "t.yaml"), []byte(deployment), os.LookupEnv)
	if err := errors.Join(written, err); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	d := newDoctor(gateway.NewServices(c, io.Discard))
	report := d.newReport(&out)
	for _, e := range d.languageChecks() {
		found, err := e.run(t.Context())
		report.add(e.name, found, err)
	}
	for _, want := range []string{
		"ok a en heard by stt[0] deepgram, stt[1] openai, stt[2] embedded",
		"warn a es heard by stt[0] deepgram; not heard by stt[1] openai, stt[2] embedded",
		"ok a es spoken by tts[0] openai as ef_dora; may be spoken by tts[1] google",
		"FAIL a zu not heard by stt[0] deepgram,", "not spoken by tts[0] openai as af_heart", "warn agent a zu has no standard responses",
	} {
		if !strings.Contains(strings.Join(strings.Fields(out.String()), " "), want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}
