package media

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
)

const g722Delay = 22 // samples through both mirror filters

func TestG722RoundTrip(t *testing.T) {
	for hz, want := range map[float64]float64{300: 40, 3000: 35, 6000: 18} {
		g, pcm := newG722(), sine(hz, 16000, 8000, 12000)
		got := g.Decode(nil, g.Encode(nil, pcm))
		if db := snr(got[2000+g722Delay:], pcm[2000:7000]); db < want {
			t.Errorf("%v Hz is only %.0f dB above its error", hz, db)
		}
	}
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

// The digests in the next two tests are of what spandsp 0.0.6 makes of the same input.

func TestG722IsBitExactOnNoiseAndASawtooth(t *testing.T) {
	pcm, state := make([]int16, 32000), uint32(1)
	for i := range pcm {
		state = state*1664525 + 1013904223
		pcm[i] = int16((int(state>>16)-32768)>>(3+i/3200) + i*97%4000 - 2000)
	}
	g := newG722()
	coded := g.Encode(nil, pcm)
	if got := digest(coded) + " " + digest(Linear16k.Encode(nil, g.Decode(nil, coded))); got != "55957d45d7930a8d eb0dbaa8db2d95f4" {
		t.Errorf("got %s", got)
	}
}

func TestG722IsBitExactOnAnAsteriskPrompt(t *testing.T) {
	coded, err := os.ReadFile("/usr/share/asterisk/sounds/en/vm-intro.g722")
	if err != nil || digest(coded) != "3fc9512f8b8d7f67" {
		t.Skip("this version of asterisk-core-sounds-en-g722 is not installed")
	}
	g := newG722()
	pcm := g.Decode(nil, coded)
	if got := digest(Linear16k.Encode(nil, pcm)) + " " + digest(g.Encode(nil, pcm)); got != "e6a869595b3a2aa9 951670ac854f24ec" {
		t.Errorf("got %s", got)
	}
}

func TestBothPredictorsAgree(t *testing.T) {
	var quick, portable predictor
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 30000 {
		size := int32(1) << (i / 500 % 15)
		low, high := random.Int32N(2*size)-size, random.Int32N(size+1) // the second drives its predictor to the limits
		quick.predict(low, high)
		portable.predictPortable(lowBand, low)
		portable.predictPortable(highBand, high)
		if [2]int32(quick.estimate[:]) != [2]int32(portable.estimate[:]) || quick.zeros != portable.zeros {
			t.Fatalf("step %d: %v, and portably %v", i, quick, portable)
		}
	}
}
