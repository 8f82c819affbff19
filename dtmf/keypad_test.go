package dtmf

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// dial describes a tone. Levels are in dBm0, and offsets are shares of the frequency.
type dial struct {
	ms                    int
	low, high             float64
	lowOffset, highOffset float64
	noise                 float64 // dB below the tone; 0 for none
}

var plain = dial{ms: 80, low: -10, high: -10}

func (d dial) sound(key byte, rate int, random *rand.Rand) []int16 {
	peak := func(level float64) float64 { return 22300 * math.Pow(10, level/20) }
	low, high := pair(key)
	lowPhase, highPhase := random.Float64()*2*math.Pi, random.Float64()*2*math.Pi
	pcm := make([]int16, d.ms*rate/1000)
	for i := range pcm {
		angle := 2 * math.Pi * float64(i) / float64(rate)
		sample := peak(d.low)*math.Sin(low*(1+d.lowOffset)*angle+lowPhase) + peak(d.high)*math.Sin(high*(1+d.highOffset)*angle+highPhase)
		if d.noise != 0 {
			sample += random.NormFloat64() * math.Hypot(peak(d.low-d.noise), peak(d.high-d.noise)) / math.Sqrt2
		}
		pcm[i] = int16(sample)
	}
	return pcm
}

func listen(pcm []int16, rate int) (pressed string, covered []bool) {
	k := NewKeypad(rate)
	for frame := range slices.Chunk(append(pcm, make([]int16, rate/10-len(pcm)%(rate/50))...), rate/50) {
		covered = append(covered, k.Hear(frame))
		pressed += string(k.Tick())
	}
	return pressed, covered
}

func TestToneTolerances(t *testing.T) {
	accept := map[string]dial{
		"40 ms":         {ms: 40, low: -10, high: -10},
		"long":          {ms: 400, low: -10, high: -10},
		"loud":          {ms: 40, low: -3, high: -3},
		"quiet":         {ms: 40, low: -36, high: -36},
		"8 dB twist":    {ms: 40, low: -10, high: -18},
		"4 dB reverse":  {ms: 40, low: -14, high: -10},
		"1.5% sharp":    {ms: 40, low: -10, high: -10, lowOffset: 0.015, highOffset: 0.015},
		"1.5% apart":    {ms: 40, low: -10, high: -10, lowOffset: -0.015, highOffset: 0.015},
		"1.5% together": {ms: 40, low: -10, high: -10, lowOffset: 0.015, highOffset: -0.015},
		"noise":         {ms: 40, low: -20, high: -20, noise: 15},
		"all at once":   {ms: 60, low: -20, high: -26, lowOffset: -0.015, highOffset: 0.015, noise: 20},
	}
	refuse := map[string]dial{
		"23 ms":       {ms: 23, low: -10, high: -10},
		"too quiet":   {ms: 80, low: -55, high: -55},
		"one tone":    {ms: 80, low: -10, high: -90},
		"14 dB twist": {ms: 80, low: -10, high: -24},
		"row sharp":   {ms: 80, low: -10, high: -10, lowOffset: 0.035},
		"row flat":    {ms: 80, low: -10, high: -10, lowOffset: -0.035},
		"column off":  {ms: 80, low: -10, high: -10, highOffset: 0.035},
	}
	random := rand.New(rand.NewPCG(1, 1))
	check := func(name string, d dial, want string) {
		for _, rate := range []int{8000, 16000} {
			for range 5 {
				pcm := make([]int16, random.IntN(rate/50))
				for _, key := range []byte(keys + "55") {
					pcm = slices.Concat(pcm, d.sound(key, rate, random), make([]int16, rate*40/1000))
				}
				if got, _ := listen(pcm, rate); got != want {
					t.Errorf("%s at %d Hz: got %q, want %q", name, rate, got, want)
					break
				}
			}
		}
	}
	for name, d := range accept {
		check(name, d, keys+"55")
	}
	for name, d := range refuse {
		check(name, d, "")
	}
}

func TestADropOutDoesNotSplitATone(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for lead := range 160 {
		pcm := slices.Concat(make([]int16, lead), plain.sound('7', 8000, random), make([]int16, 80), plain.sound('7', 8000, random))
		if got, _ := listen(pcm, 8000); got != "7" {
			t.Fatalf("after %d samples: %q", lead, got)
		}
	}
}

func TestEveryFrameWithATonesBlockOrEndIsCovered(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for lead := 160; lead < 320; lead++ {
		tone := dial{ms: 80, low: -10, high: -14 + float64(lead%7), lowOffset: 0.01, highOffset: -0.01, noise: 25}.sound(keys[lead%16], 8000, random)
		_, covered := listen(slices.Concat(make([]int16, lead), tone), 8000)
		for i, got := range covered {
			inside := min(lead+len(tone), 160*i+160) - max(lead, 160*i)
			mustCover := inside >= 80 || inside > 0 && 160*i > lead
			if mustCover && !got || inside < -160 && got {
				t.Fatalf("tone at %d: frame %d has %d of its samples, covered is %v", lead, i, inside, got)
			}
		}
	}
}

// script plays one letter a tick, all of key 5: e starts an event, c continues
// it and E ends it; t is a tone; b is both; s is a signal; a dot is nothing.
func script(steps string) (pressed string) {
	k, frame := NewKeypad(8000), make([]int16, 160)
	var start uint32
	for tick, step := range steps {
		clear(frame)
		if step == 'e' {
			start = uint32(tick * 160)
		}
		switch step {
		case 'e', 'c', 'E', 'b':
			k.Event(Event{'5', step == 'E', uint16(uint32(tick*160) - start)}.Append(nil), start, step == 'e')
		case 's':
			k.Signal('5')
		}
		if step == 't' || step == 'b' {
			Tone(frame, '5', 8000, tick*160)
		}
		k.Hear(frame)
		pressed += string(k.Tick())
	}
	return pressed
}

func TestAPressCountsOnceHoweverItArrives(t *testing.T) {
	const long = "cccccccccccccccccccccccccccccccccccccccccccccccccc"
	const pause = "........................................"
	for steps, want := range map[string]string{
		"eccEEE":                 "5",
		"ecc..ecc":               "55",
		"ecc" + pause + "cEEE":   "5",
		"ttecccEEE":              "5",
		"ebbbEEEs":               "5",
		"e" + long + "E...s":     "5",
		"s.ebbbE..s.ebbbE":       "55",
		"ebbE..ebbE..s.s":        "55",
		"ttecEE...ttecEE":        "55",
		"tttt..tttt":             "55",
		"s.s":                    "55",
		"eccE" + pause + "s":     "55",
		"eccE" + pause + "ttttt": "55",
	} {
		if got := script(steps); got != want {
			t.Errorf("%s: got %q, want %q", steps, got, want)
		}
	}
}

func TestEventsSurviveLossDuplicatesAndReordering(t *testing.T) {
	type arrival struct {
		Event
		tick   int
		start  uint32
		marker bool
	}
	const want = "1155#00*"
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		var arrivals []arrival
		for n, key := range []byte(want) {
			survivor := random.IntN(7)
			for i := range 7 {
				copies := random.IntN(3)
				if i == survivor {
					copies++
				}
				for range copies {
					event := Event{key, i >= 4, uint16(160 * min(i+1, 5))}
					arrivals = append(arrivals, arrival{event, 10*n + i + random.IntN(4), uint32(n*1600 - 3000), i == 0})
				}
			}
		}
		k, got := NewKeypad(8000), ""
		for tick := range 100 {
			for _, a := range arrivals {
				if a.tick == tick {
					k.Event(a.Append(nil), a.start, a.marker)
				}
			}
			got += string(k.Tick())
		}
		if got != want {
			t.Fatalf("seed %d: got %q", seed, got)
		}
	}
}

func TestALongEventInSegmentsIsOnePress(t *testing.T) {
	k, got := NewKeypad(16000), ""
	for tick := range 200 {
		elapsed := (tick + 1) * 960
		segment := elapsed / math.MaxUint16
		k.Event(Event{'9', tick == 199, uint16(elapsed % math.MaxUint16)}.Append(nil), uint32(segment*math.MaxUint16), tick == 0)
		if !k.Miss() {
			t.Fatalf("tick %d is not covered", tick)
		}
		got += string(k.Tick())
	}
	for range endCover {
		k.Tick()
	}
	if got != "9" || k.Miss() {
		t.Errorf("got %q; still covered: %v", got, k.Miss())
	}
}

func FuzzEvent(f *testing.F) {
	f.Add([]byte{5, 0x8A, 1, 64, 16, 0, 0, 0}, uint32(7))
	f.Fuzz(func(t *testing.T, data []byte, timestamp uint32) {
		k := NewKeypad(8000)
		for payload := range slices.Chunk(data, 4) {
			k.Event(payload, timestamp+uint32(payload[0]>>6), len(payload) > 1 && payload[1]&1 == 1)
			pressed := k.Tick()
			if len(pressed) > 1 || len(pressed) == 1 && pressed[0] != keys[payload[0]] {
				t.Fatalf("%x gave %q", payload, pressed)
			}
		}
	})
}

func BenchmarkHear(b *testing.B) {
	for name, level := range map[string]float64{"quiet": 30, "loud": 3000} {
		b.Run(name, func(b *testing.B) {
			k, frame, random := NewKeypad(8000), make([]int16, 160), rand.New(rand.NewPCG(1, 1))
			for i := range frame {
				frame[i] = int16(random.NormFloat64() * level)
			}
			for b.Loop() {
				k.Hear(frame)
			}
		})
	}
}
