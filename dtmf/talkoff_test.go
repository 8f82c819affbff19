package dtmf_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"trunkline/dtmf"
	"trunkline/internal/dataset"
	"trunkline/media"
)

func TestVoicesAndNoisesAreNeverKeys(t *testing.T) { assertNoKeys(t, dataset.Dir(t, "")) }

func TestAsteriskPromptsAreNeverKeys(t *testing.T) {
	const dir = "/usr/share/asterisk/sounds/en/"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("asterisk-core-sounds-en-wav is not installed")
	}
	assertNoKeys(t, dir)
}

// assertNoKeys hears every WAV file under dir at two alignments.
func assertNoKeys(t *testing.T, dir string) {
	frames, covered := 0, 0
	err := filepath.WalkDir(dir+"/", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".wav" {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		pcm, rate, err := media.DecodeWAV(data)
		for _, shift := range []int{0, 40} {
			keypad := dtmf.NewKeypad(rate)
			audio := slices.Concat(make([]int16, shift), pcm)
			for ; err == nil && len(audio) >= rate/50; audio = audio[rate/50:] {
				frames++
				if keypad.Hear(audio[:rate/50]) {
					covered++
				}
				if keys := keypad.Tick(); len(keys) > 0 {
					t.Errorf("%s: key %s at sample %d", path, keys, len(pcm)-len(audio))
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%d of %d frames were taken for the start of a tone", covered, frames)
	if frames == 0 || covered*1000 > frames {
		t.Error("that is more than 1 in 1,000")
	}
}
