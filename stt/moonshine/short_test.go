package moonshine

import (
	"slices"
	"testing"

	"trunkline/internal/dataset"
	"trunkline/media"
	"trunkline/stt"
)

// loudestMoment returns the 300 ms of an 8 kHz recording around its peak.
func loudestMoment(pcm []int16) []int16 {
	from := max(0, slices.Index(pcm, slices.Max(pcm))-800)
	return pcm[from:min(len(pcm), from+2400)]
}

func TestAShortWordIsHeardAndAShortNoiseIsNot(t *testing.T) {
	r := newRecognizer(t)
	share := func(clips [][]int16) float64 {
		heard := 0
		for _, pcm := range clips {
			audio := media.ULaw.Encode(nil, slices.Concat(make([]int16, 2700), pcm, make([]int16, 1280)))
			text, err := r.Transcribe(t.Context(), audio, stt.Options{}, stt.Expect{})
			if err != nil {
				t.Fatal(err)
			}
			if text != "" {
				heard++
			}
		}
		t.Logf("%d of %d have words", heard, len(clips))
		return 100 * float64(heard) / float64(len(clips))
	}
	var digits, noises [][]int16
	for _, row := range dataset.Index(t, "digits-fsdd") {
		if pcm := readWAV(t, row["file"]); len(pcm) <= 330*8 {
			digits = append(digits, pcm)
		}
	}
	for _, row := range dataset.Index(t, "noise") {
		if row["label"] != "babble" {
			noises = append(noises, loudestMoment(readWAV(t, row["file"])))
		}
	}
	if got := share(digits); got < 90 {
		t.Errorf("%.0f%% of the digits have words", got)
	}
	if got := share(noises); got > 3 {
		t.Errorf("%.0f%% of the noises have words", got)
	}
}
