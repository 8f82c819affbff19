package pickup

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"trunkline/internal/dataset"
	"trunkline/media"
)

// tones returns some pitches at once, or silence, with noise 25 dB under one of them.
func tones(milliseconds int, pitches ...float64) []int16 {
	pcm, random := make([]int16, milliseconds*8), rand.New(rand.NewPCG(1, 2))
	for i := range pcm {
		sum := 200 * random.NormFloat64()
		for _, pitch := range pitches {
			sum += 5000 * math.Sin(2*math.Pi*pitch*float64(i)/8000)
		}
		pcm[i] = int16(sum)
	}
	return pcm
}

func countBeeps(pcm []int16) (count int) {
	var beeps Beeps
	for frame := range slices.Chunk(slices.Concat(tones(107), pcm, tones(400)), 160) {
		if beeps.Hear(media.ULaw.Decode(nil, media.ULaw.Encode(nil, frame)), 8000) {
			count++
		}
	}
	return count
}

func TestBeepsAreToldFromOtherTones(t *testing.T) {
	for _, pitch := range []float64{400, 440, 850, 1000, 1400, 2000} {
		for _, length := range []int{150, 400, 1000} {
			if got := countBeeps(tones(length, pitch)); got != 1 {
				t.Errorf("%d ms of %v Hz gave %d beeps", length, pitch, got)
			}
		}
	}
	if got := countBeeps(slices.Concat(tones(200, 1000), tones(40), tones(200, 1000))); got != 1 {
		t.Errorf("a beep that lost two packets gave %d", got)
	}
	for name, pcm := range map[string][]int16{
		"US ringback": tones(2000, 440, 480), "UK ringback": tones(400, 400, 450), "a key": tones(300, 770, 1336), "a blip": tones(60, 1000),
		"a failed call": slices.Concat(tones(330, 950), tones(30), tones(330, 1400), tones(30), tones(330, 1800)),
	} {
		if countBeeps(pcm) > 0 {
			t.Errorf("%s was taken for a beep", name)
		}
	}
}

func TestRealSpeechAndNoiseHoldNoBeep(t *testing.T) {
	for _, set := range []string{"short-words-an4", "digit-strings-an4", "digits-fsdd", "requests-coffee", "calls-harper-valley", "noise"} {
		rows, alarms := dataset.Index(t, set), []string{}
		for _, row := range rows {
			data, err := os.ReadFile(row["file"])
			if err != nil {
				t.Fatal(err)
			}
			if pcm, _, err := media.DecodeWAV(data); err != nil || countBeeps(pcm) > 0 {
				alarms = append(alarms, filepath.Base(row["file"]))
			}
		}
		t.Logf("%s: %d of %d %v", set, len(alarms), len(rows), alarms)
		if len(alarms) > len(rows)/20 {
			t.Error("want a beep in one recording of 20 at most")
		}
	}
}

func BenchmarkBeeps(b *testing.B) {
	var beeps Beeps
	frame := tones(20, 1000)
	b.ReportAllocs()
	for b.Loop() {
		beeps.Hear(frame, 8000)
	}
}
