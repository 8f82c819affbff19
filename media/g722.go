package media

// This is ITU-T G.722 at 64 kbit/s. A mirror filter splits each two samples
// into a low and a high band, which adaptive differential PCM codes in six bits and two.

// g722Idle is the code for no difference in either band. Repeated, it brings both ends to rest.
const g722Idle = 0xFD

// Each filter makes two values of each two: the bands of the samples, or the samples of the bands' sum and difference.
var (
	g722Split = newMirror(14, [2]int16{1, 1}, [2]int16{-1, 1})
	g722Join  = newMirror(11, [2]int16{0, 1}, [2]int16{1, 0})
)

// newMirror returns a filter with one phase for each mix of the even and the odd taps.
func newMirror(shift int, mixes ...[2]int16) *filter {
	half := [12]int16{3, -11, 12, 32, -210, 951, 3876, -805, 362, -156, 53, -11}
	f := &filter{taps: tapBlock, shift: shift}
	for _, mix := range mixes {
		f.weights = append(f.weights, make([]int16, tapBlock-2*len(half))...)
		for i, weight := range half {
			f.weights = append(f.weights, mix[0]*weight, mix[1]*half[len(half)-1-i])
		}
	}
	for i := range int32(minCycle + 1) {
		f.cycle = append(f.cycle, window{i &^ 1, i & 1 * tapBlock})
	}
	return f
}

type g722 struct {
	encoder, decoder bands
	split, join      Resampler
	pairs            []int16
	silent           bool // the last audio encoded was silence
	resting          bool // the silence has lasted until g722Idle leaves the encoder unchanged
}

// bands is the state that an encoder and the decoder at the far end keep alike.
type bands struct {
	predictor
	low, high scale
}

func newG722() *g722 {
	initial := bands{low: scale{step: 32}, high: scale{step: 8}}
	mirror := func(f *filter) Resampler { return Resampler{filter: f, input: make([]int16, f.taps-2)} }
	return &g722{encoder: initial, decoder: initial, split: mirror(g722Split), join: mirror(g722Join)}
}

func (g *g722) Encode(payload []byte, pcm []int16) []byte {
	payload, codes := extend(payload, len(pcm)/2)
	wasSilent := g.silent
	g.silent = isZero(pcm)
	if g.silent && wasSilent {
		g.idle(codes)
		return payload
	}
	g.resting, g.pairs = false, g.split.Resample(g.pairs[:0], pcm)
	b := &g.encoder
	for i := range codes {
		low, high := int32(g.pairs[2*i])-b.estimate[lowBand], int32(g.pairs[2*i+1])-b.estimate[highBand]
		codes[i] = b.high.quantiseHigh(high)<<6 | b.low.quantiseLow(low)
		b.adapt(codes[i])
	}
	return payload
}

// idle encodes silence without the quantiser, which would oscillate around zero and cost as much as it does for speech.
func (g *g722) idle(codes []byte) {
	for i := range codes {
		codes[i] = g722Idle
	}
	if !g.resting {
		before := g.encoder
		for range codes {
			g.encoder.adapt(g722Idle)
		}
		g.resting = g.encoder == before
	}
}

func (g *g722) Decode(pcm []int16, payload []byte) []int16 {
	b := &g.decoder
	g.pairs, _ = extend(g.pairs[:0], 2*len(payload))
	for i, code := range payload {
		low := limit(b.estimate[lowBand]+b.low.step*g722LowValues[code&63]>>15, -16384, 16383)
		high := limit(b.estimate[highBand]+b.high.step*g722High[code>>6]>>15, -16384, 16383)
		g.pairs[2*i], g.pairs[2*i+1] = int16(low+high), int16(low-high)
		b.adapt(code)
	}
	return g.join.Resample(pcm, g.pairs)
}

// adapt follows a code. Only the top four bits of its low band count.
func (b *bands) adapt(code byte) {
	low, high := code>>2&15, code>>6
	b.predict(b.low.step*g722Coarse[low]>>15, b.high.step*g722High[high]>>15)
	b.low.rescale(g722LowGrowth[low], 18432, 8)
	b.high.rescale(g722HighGrowth[high], 22528, 10)
}
