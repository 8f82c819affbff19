package media

// The comments give ITU-T G.722's names for its blocks and tables. The code has
// no branch that depends on the signal, since speech would defeat their prediction.

var (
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

	g722LowCodes, g722LowValues = lowBandTables()
)

// lowBandTables returns the code for a difference, by its size in the units of
// g722Levels and by its sign, and the value of each code.
func lowBandTables() (codes [2920][2]uint8, values [64]int) {
	for code := range 4 { // never sent
		values[code] = -g722Fine[0]
	}
	level := 0
	for size := range codes {
		if size == g722Levels[level] {
			level++
		}
		positive, negative := 61-level, 33-level
		if level < 2 {
			negative = 63 - level
		}
		codes[size] = [2]uint8{uint8(positive), uint8(negative)}
		values[positive], values[negative] = g722Fine[level], -g722Fine[level]
	}
	return codes, values
}

// A band is one adaptive predictor and its step size.
type band struct {
	estimate, zeroPart int
	step, logStep      int
	poles              [2]int
	zeros              [6]int
	differences        [6]int // the newest first, as is the next
	partials           [2]int
	signal             int // twice the last one reconstructed
}

// quantiseLow is QUANTL. One division finds the highest level that, scaled by the step, the difference reaches.
func (b *band) quantiseLow(sample int16) int {
	difference := int(sample) - b.estimate
	sign := difference >> 63
	size := uint32((difference^sign)<<12|0xFFF) / uint32(b.step)
	return int(g722LowCodes[min(int(size), len(g722LowCodes)-1)][sign&1])
}

// quantiseHigh is QUANTH.
func (b *band) quantiseHigh(sample int16) int {
	difference := int(sample) - b.estimate
	sign := difference >> 63
	small := (difference ^ sign - 564*b.step>>12) >> 63
	return 2&^sign | 1&small
}

// rescale is LOGSCL and SCALEL, or LOGSCH and SCALEH.
func (b *band) rescale(growth, ceiling int, shift uint) {
	b.logStep = limit(b.logStep*127>>7+growth, 0, ceiling)
	b.step = g722Powers[b.logStep>>6&31] << (b.logStep >> 11 & 15) >> shift << 2
}

// predict takes the quantised difference and estimates the next sample.
func (b *band) predict(difference int) {
	// UPPOL2 and UPPOL1.
	partial := b.zeroPart + difference
	first, second := agreement(partial, b.partials[0]), agreement(partial, b.partials[1])
	b.partials[0], b.partials[1] = partial, b.partials[0]
	pull := saturate(-4*first*b.poles[0]) >> 7
	pole2 := limit(pull+128*second+b.poles[1]*127>>7, -12288, 12288)
	pole1 := limit(192*first+b.poles[0]*255>>8, pole2-15360, 15360-pole2)
	b.poles[0], b.poles[1] = pole1, pole2

	// FILTEP.
	signal := saturate(2 * (b.estimate + difference))
	polePart := saturate(pole1*signal>>15 + pole2*b.signal>>15)
	b.signal = signal

	// UPZERO, DELAYA and FILTEZ.
	gain := 128 * limit(difference, -1, 1)
	sum := b.zero(5, b.differences[4], gain) + b.zero(4, b.differences[3], gain) + b.zero(3, b.differences[2], gain)
	sum += b.zero(2, b.differences[1], gain) + b.zero(1, b.differences[0], gain) + b.zero(0, difference, gain)
	b.zeroPart = saturate(sum)
	b.estimate = saturate(polePart + b.zeroPart)
}

// zero adapts one tap, gives it a newer difference, and returns its share of the estimate.
func (b *band) zero(tap, newer, gain int) int {
	weight := b.zeros[tap]*255>>8 + gain*(b.differences[tap]>>63|1)
	b.zeros[tap], b.differences[tap] = weight, newer
	return weight * newer >> 14
}

// agreement is 1 if a and b have the same sign, and otherwise -1. Zero is positive.
func agreement(a, b int) int { return (a^b)>>63 | 1 }

func saturate(value int) int { return limit(value, -32768, 32767) }

func limit(value, least, most int) int { return min(max(value, least), most) }
