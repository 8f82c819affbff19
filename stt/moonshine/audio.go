package moonshine

import (
	"context"
	"slices"
	"time"

	"trunkline/media"
	"trunkline/media/vad"
)

const modelRate = 16000

// Lengths in windows of the voice activity detector.
const (
	leadWindows  = 12 // kept before speech, which the detector notices late
	trailWindows = 8
	maxPart      = int(12 * time.Second / vad.Window)
)

const (
	// A stretch is speech if it reaches speechFrom; it lasts while it is above speechUntil.
	speechFrom  = 0.5
	speechUntil = 0.2
	// quiet is the 300 ms of silence that the model gets at each end.
	quiet     = 300 * modelRate / 1000
	modelPeak = 0.5 // of full scale
	// maxGain helps the detector with a faint caller without making hiss loud.
	maxGain = 20
)

// part is speech that the model can take whole.
type part struct {
	pcm   []int16
	voice float32 // the detector's highest probability
}

// span is a range of windows.
type span struct{ from, to int }

// findSpeech returns the speech in pcm, without long silences.
func (m *model) findSpeech(ctx context.Context, pcm []int16, rate int) ([]part, error) {
	window := int(time.Duration(rate) * vad.Window / time.Second)
	// The silence at the end lets the detector answer for a clip's last word.
	heard := append(amplify(pcm, min(maxGain, max(1, gainFor(pcm)))), make([]int16, 4*window)...)
	if sound, ok := shortSound(pcm, window); ok && hasVowel(pcm[sound.from*window:sound.to*window], rate) {
		return m.weighShortSound(ctx, pcm, heard, sound, rate)
	}
	probabilities, err := m.detector.Scan(ctx, heard, rate)
	if err != nil {
		return nil, err
	}
	var parts []part
	for _, s := range speechSpans(probabilities) {
		for _, piece := range split(s, probabilities) {
			samples := pcm[min(len(pcm), piece.from*window):min(len(pcm), piece.to*window)]
			if len(parts) == 0 || len(parts[len(parts)-1].pcm)+len(samples) > maxPart*window {
				parts = append(parts, part{})
			}
			last := &parts[len(parts)-1]
			last.pcm = append(last.pcm, samples...)
			last.voice = max(last.voice, slices.Max(probabilities[piece.from:piece.to]))
		}
	}
	return parts, nil
}

// speechSpans returns the stretches of speech with their margins, joined where those meet.
func speechSpans(probabilities []float32) (spans []span) {
	for from := 0; from < len(probabilities); from++ {
		to := from
		for to < len(probabilities) && probabilities[to] >= speechUntil {
			to++
		}
		if to > from && slices.Max(probabilities[from:to]) >= speechFrom {
			s := span{max(0, from-leadWindows), min(len(probabilities), to+trailWindows)}
			if last := len(spans) - 1; last >= 0 && spans[last].to >= s.from {
				spans[last].to = s.to
			} else {
				spans = append(spans, s)
			}
		}
		from = to
	}
	return spans
}

// split cuts a long span, each time where speech is least likely in the second half of a part.
func split(s span, probabilities []float32) (pieces []span) {
	for s.to-s.from > maxPart {
		// A last piece of margin alone would make the model invent a word.
		from, to := s.from+maxPart/2, min(s.from+maxPart, s.to-4*trailWindows)
		cut := from + slices.Index(probabilities[from:to], slices.Min(probabilities[from:to]))
		pieces = append(pieces, span{s.from, cut})
		s.from = cut
	}
	return append(pieces, s)
}

// modelInput returns speech as the model hears best: at its rate, levelled, between two silences.
func modelInput(pcm []int16, rate int) []float32 {
	resampler := media.NewResampler(rate, modelRate)
	levelled := resampler.Flush(resampler.Resample(nil, amplify(pcm, gainFor(pcm))))
	input := make([]float32, quiet+len(levelled)+quiet)
	for i, sample := range levelled {
		input[quiet+i] = float32(sample) / 32768
	}
	return input
}

// gainFor returns what brings the loudest sample to modelPeak.
func gainFor(pcm []int16) float32 {
	peak := 1
	for _, sample := range pcm {
		peak = max(peak, int(sample), -int(sample))
	}
	return modelPeak * 32768 / float32(peak)
}

func amplify(pcm []int16, gain float32) []int16 {
	louder := make([]int16, len(pcm))
	for i, sample := range pcm {
		louder[i] = int16(float32(sample) * gain)
	}
	return louder
}
