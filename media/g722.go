package media

// This is ITU-T G.722 at 64 kbit/s. A mirror filter splits each two samples
// into a low and a high band, which adaptive differential PCM codes in six bits
// and two. The comments give the Recommendation's names for its blocks.

var (
	g722Mirror = [12]int{3, -11, 12, 32, -210, 951, 3876, -805, 362, -156, 53, -11}

	// The low band's decision levels (Q6) and the magnitudes that they decode to (QQ6, QQ4).
	g722Levels = [29]int{
		35, 72, 110, 150, 190, 233, 276, 323, 370, 422, 473, 530, 587, 650, 714,
		786, 858, 940, 1023, 1121, 1219, 1339, 1458, 1612, 1765, 1980, 2195, 2557, 2919,
	}
	g722Fine = [30]int{
		136, 432, 728, 1040, 1360, 1688, 2032, 2400, 2776, 3168, 3576, 4008, 4464, 4944, 5456,
		6000, 6576, 7192, 7856, 8576, 9360, 10232, 11192, 12280, 13512, 14984, 16704, 19008, 21904, 24808,
	}
	g722Coarse = [16]int{0, -20456, -12896, -8968, -6288, -4240, -2584, -1200, 20456, 12896, 8968, 6288, 4240, 2584, 1200, 0}
	g722High   = [4]int{-7408, -1616, 7408, 1616}

	// How each code moves the logarithm of the step size (WL, WH), and the way back from it (ILB).
	g722LowGrowth  = [16]int{-60, 3042, 1198, 538, 334, 172, 58, -30, 3042, 1198, 538, 334, 172, 58, -30, -60}
	g722HighGrowth = [4]int{798, -214, 798, -214}
	g722Powers     = [32]int{
		2048, 2093, 2139, 2186, 2233, 2282, 2332, 2383, 2435, 2489, 2543, 2599, 2656, 2714, 2774, 2834,
		2896, 2960, 3025, 3091, 3158, 3228, 3298, 3371, 3444, 3520, 3597, 3676, 3756, 3838, 3922, 4008,
	}
)

type g722 struct{ encoder, decoder g722State }

type g722State struct {
	low, high band
	window    [24]int // of the mirror filter
}

// A band is one adaptive predictor and its step size.
type band struct {
	estimate, zeroPart int
	step, logStep      int
	poles              [2]int
	zeros              [6]int
	differences        [6]int // the newest first, as are the next two
	partials           [2]int
	signals            [2]int
}

func newG722() *g722 {
	initial := g722State{low: band{step: 32}, high: band{step: 8}}
	return &g722{initial, initial}
}

func (g *g722) Encode(payload []byte, pcm []int16) []byte {
	s := &g.encoder
	for ; len(pcm) >= 2; pcm = pcm[2:] {
		even, odd := s.mirror(int(pcm[0]), int(pcm[1]))
		low, high := s.low.quantiseLow((odd+even)>>14), s.high.quantiseHigh((odd-even)>>14)
		s.adapt(low, high)
		payload = append(payload, byte(high<<6|low))
	}
	return payload
}

func (g *g722) Decode(pcm []int16, payload []byte) []int16 {
	s := &g.decoder
	for _, code := range payload {
		lowCode, highCode := int(code&63), int(code>>6)
		low := limit15(s.low.estimate + s.low.step*g722FineValue(lowCode)>>15)
		high := limit15(s.high.estimate + s.high.step*g722High[highCode]>>15)
		s.adapt(lowCode, highCode)
		even, odd := s.mirror(low+high, low-high)
		pcm = append(pcm, clip(odd>>11), clip(even>>11))
	}
	return pcm
}

// mirror moves two values into the filter, and returns the sums over its even and odd taps.
func (s *g722State) mirror(first, second int) (even, odd int) {
	copy(s.window[:], s.window[2:])
	s.window[22], s.window[23] = first, second
	for i, weight := range &g722Mirror {
		even += s.window[2*i] * weight
		odd += s.window[23-2*i] * weight
	}
	return even, odd
}

// adapt follows a pair of codes. Only the top four bits of the low one count.
func (s *g722State) adapt(low, high int) {
	s.low.predict(s.low.step * g722Coarse[low>>2] >> 15)
	s.low.rescale(g722LowGrowth[low>>2], 18432, 8)
	s.high.predict(s.high.step * g722High[high] >> 15)
	s.high.rescale(g722HighGrowth[high], 22528, 10)
}

// quantiseLow is QUANTL.
func (b *band) quantiseLow(sample int) int {
	difference := saturate(sample - b.estimate)
	magnitude, level := max(difference, ^difference), 0
	for level < len(g722Levels) && magnitude >= g722Levels[level]*b.step>>12 {
		level++
	}
	switch {
	case difference >= 0:
		return 61 - level
	case level < 2:
		return 63 - level
	}
	return 33 - level
}

// g722FineValue undoes the numbering of quantiseLow. Codes below 4 are never sent.
func g722FineValue(code int) int {
	switch {
	case code >= 62:
		return -g722Fine[63-code]
	case code >= 32:
		return g722Fine[61-code]
	case code >= 4:
		return -g722Fine[33-code]
	}
	return -g722Fine[0]
}

// quantiseHigh is QUANTH.
func (b *band) quantiseHigh(sample int) (code int) {
	difference := saturate(sample - b.estimate)
	if difference >= 0 {
		code = 2
	}
	if max(difference, ^difference) < 564*b.step>>12 {
		code++
	}
	return code
}

// rescale is LOGSCL and SCALEL, or LOGSCH and SCALEH.
func (b *band) rescale(growth, ceiling, shift int) {
	b.logStep = min(max(b.logStep*127>>7+growth, 0), ceiling)
	b.step = g722Powers[b.logStep>>6&31] << (b.logStep >> 11) >> shift << 2
}

// predict takes the quantised difference and estimates the next sample.
func (b *band) predict(difference int) {
	b.adaptPoles(saturate(b.zeroPart + difference))
	b.signals = [2]int{saturate(b.estimate + difference), b.signals[0]}

	// UPZERO, DELAYA and FILTEZ.
	gain, sum, newer := 128, 0, difference
	if difference == 0 {
		gain = 0
	}
	for i := range b.zeros {
		b.zeros[i] = b.zeros[i]*32640>>15 + gain*agreement(difference, b.differences[i])
		b.differences[i], newer = newer, b.differences[i]
		sum += b.zeros[i] * b.differences[i] >> 14
	}
	b.zeroPart = saturate(sum)

	// FILTEP and PREDIC.
	polePart := b.poles[0]*saturate(2*b.signals[0])>>15 + b.poles[1]*saturate(2*b.signals[1])>>15
	b.estimate = saturate(saturate(polePart) + b.zeroPart)
}

// adaptPoles is UPPOL2 and UPPOL1.
func (b *band) adaptPoles(partial int) {
	first, second := agreement(partial, b.partials[0]), agreement(partial, b.partials[1])
	pull := min(-first*saturate(4*b.poles[0]), 32767) >> 7
	b.poles[1] = min(max(pull+128*second+b.poles[1]*32512>>15, -12288), 12288)
	bound := 15360 - b.poles[1]
	b.poles[0] = min(max(192*first+b.poles[0]*32640>>15, -bound), bound)
	b.partials = [2]int{partial, b.partials[0]}
}

// agreement is 1 if a and b have the same sign, and otherwise -1. Zero is positive.
func agreement(a, b int) int { return (a^b)>>31 | 1 }

func saturate(value int) int { return int(clip(value)) }

func limit15(value int) int { return min(max(value, -16384), 16383) }
