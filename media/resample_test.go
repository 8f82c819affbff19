package media

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func sine(hz float64, rate, n int, peak float64) []int16 {
	pcm := make([]int16, n)
	for i := range pcm {
		pcm[i] = int16(math.Round(peak * math.Sin(2*math.Pi*hz*float64(i)/float64(rate))))
	}
	return pcm
}

func decibels(pcm []int16) float64 {
	sum := 1e-9
	for _, s := range pcm {
		sum += float64(s) * float64(s)
	}
	return 10 * math.Log10(sum/float64(len(pcm)))
}

// snr is how far the difference between got and want lies below want.
func snr(got, want []int16) float64 {
	diff := make([]int16, len(want))
	for i := range want {
		diff[i] = clip(int(got[i]) - int(want[i]))
	}
	return decibels(want) - decibels(diff)
}

func resampleAll(pcm []int16, from, to int) []int16 {
	r := NewResampler(from, to)
	return r.Flush(r.Resample(nil, pcm))
}

func TestResamplerKeepsTheVoiceBandAndRemovesAliases(t *testing.T) {
	rates := []int{8000, 11127, 16000, 22050, 24000, 44100, 48000}
	for _, from := range rates {
		for _, to := range rates {
			for _, hz := range []float64{300, 3300} {
				got := resampleAll(sine(hz, from, from, 30000), from, to)
				if len(got) != to {
					t.Fatalf("%d to %d: a second became %d samples", from, to, len(got))
				}
				if db := snr(got[500:], sine(hz, to, to, 30000)[500:to-500]); db < 55 {
					t.Errorf("%d to %d: %v Hz is only %.0f dB above its error", from, to, hz, db)
				}
			}
			if from > to {
				high := sine(float64(to)*0.51, from, from, 30000)
				if db := decibels(high) - decibels(resampleAll(high, from, to)[500:to-500]); db < 65 {
					t.Errorf("%d to %d: the alias is only %.0f dB down", from, to, db)
				}
			}
		}
	}
}

func TestResamplerIgnoresHowInputIsCut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pcm := sine(440, 22050, 9000, 32767)
	want := resampleAll(pcm, 22050, 8000)
	r := NewResampler(22050, 8000)
	for range 3 {
		var got []int16
		for chunk := range slices.Chunk(pcm, 1+random.IntN(400)) {
			got = r.Resample(got, chunk)
		}
		if !slices.Equal(r.Flush(got), want) {
			t.Fatal("output differs")
		}
	}
	out := make([]int16, 0, len(want))
	if n := testing.AllocsPerRun(10, func() { r.Resample(out, pcm) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestConvolveMatchesThePortableOneEvenWhenItClips(t *testing.T) {
	input := sine(440, 8000, 2000, 32767)
	for i := range input {
		input[i] = clip(9 * int(input[i]))
	}
	for _, f := range []*filter{newFilter(1, 3), newFilter(2, 1), newFilter(160, 441)} {
		got, want := make([]int16, 200), make([]int16, 200)
		f.convolve(got, input, f.cycle[7:])
		f.convolvePortable(want, input, f.cycle[7:])
		if !slices.Equal(got, want) {
			t.Errorf("%d taps: got %v, want %v", f.taps, got, want)
		}
	}
}

func BenchmarkResampleFrame(b *testing.B) {
	for _, rates := range [][2]int{{24000, 8000}, {22050, 8000}, {8000, 16000}, {24000, 16000}} {
		b.Run(fmt.Sprint(rates[0], "-", rates[1]), func(b *testing.B) {
			r, pcm := NewResampler(rates[0], rates[1]), sine(440, rates[0], rates[0]/50, 9000)
			var out []int16
			for b.Loop() {
				out = r.Resample(out[:0], pcm)
			}
		})
	}
}
