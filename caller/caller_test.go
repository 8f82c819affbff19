package caller

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trunkline/media"
)

func TestABadScriptIsRefusedBeforeTheCall(t *testing.T) {
	dir := t.TempDir()
	sound, empty := filepath.Join(dir, "sound.wav"), filepath.Join(dir, "EMPTY.WAV")
	for path, pcm := range map[string][]int16{sound: {1, 2, 3}, empty: nil} {
		if err := os.WriteFile(path, media.EncodeWAV(pcm, 8000, 1), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for want, c := range map[string]Caller{
		"makes no sound":             {Steps: []Step{{Interrupt, empty}}},
		"keys are 0 to 9":            {Steps: []Step{{Press, "1x2"}}},
		"at most 64 keys":            {Steps: []Step{{Press, strings.Repeat("1", 65)}}},
		"its folder: no such file":   {Record: filepath.Join(dir, "missing", "call.wav")},
		"it is a folder":             {Record: dir},
		"replace the file of --play": {Steps: []Step{{Play, sound}}, Record: sound},
	} {
		c.URI, c.Calls = "sip:bank@127.0.0.1:9", 1 // with no recogniser, it cannot get as far as dialling
		if err := c.Run(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
