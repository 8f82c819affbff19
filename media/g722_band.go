package media

// The comments give ITU-T G.722's names for its blocks and tables. The code has
// no branch that depends on the signal, since speech would defeat their prediction.

var (
	// The low band's decision levels (Q6) and the magnitudes that they decode to (QQ6, QQ4).
	g722Levels = [29]int{
		35, 72, 110, 150, 190, 233, 276, 323, 370, 422, 473, 530, 587, 650, 714,
		786, 858, 940, 1023, 1121, 1219, 1339, 1458, 1612, 1765, 1980, 2195, 2557, 2919,
	}
	g722Fine = [30]int32{
		136, 432, 728, 1040, 1360, 1688, 2032, 2400, 2776, 3168, 3576, 4008, 4464, 4944, 5456,
		6000, 6576, 7192, 7856, 8576, 9360, 10232, 11192, 12280, 13512, 14984, 16704, 19008, 21904, 24808,
	}
	g722Coarse = [16]int32{0, -20456, -12896, -8968, -6288, -4240, -2584, -1200, 20456, 12896, 8968, 6288, 4240, 2584, 1200, 0}
	g722High   = [4]int32{-7408, -1616, 7408, 1616}

	// How each code moves the logarithm of the step size (WL, WH), and the way back from it (ILB).
	g722LowGrowth  = [16]int32{-60, 3042, 1198, 538, 334, 172, 58, -30, 3042, 1198, 538, 334, 172, 58, -30, -60}
	g722HighGrowth = [4]int32{798, -214, 798, -214}
	g722Powers     = [32]int32{
		2048, 2093, 2139, 2186, 2233, 2282, 2332, 2383, 2435, 2489, 2543, 2599, 2656, 2714, 2774, 2834,
		2896, 2960, 3025, 3091, 3158, 3228, 3298, 3371, 3444, 3520, 3597, 3676, 3756, 3838, 3922, 4008,
	}

	g722LowCodes, g722LowValues = lowBandTables()
)

// lowBandTables returns the code for a difference, by its size in the units of
// g722Levels and by its sign, and the value of each code.
func lowBandTables() (codes [2920][2]uint8, values [64]int32) {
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

// A scale is one band's step size.
type scale struct{ step, logStep int32 }

// quantiseLow is QUANTL. One division finds the highest level that, scaled by the step, the difference reaches.
func (s scale) quantiseLow(difference int32) byte {
	sign := difference >> 31
	size := uint32((difference^sign)<<12|0xFFF) / uint32(s.step)
	return g722LowCodes[min(int(size), len(g722LowCodes)-1)][sign&1]
}

// quantiseHigh is QUANTH.
func (s scale) quantiseHigh(difference int32) byte {
	sign := difference >> 31
	small := (difference ^ sign - 564*s.step>>12) >> 31
	return byte(2&^sign | 1&small)
}

// rescale is LOGSCL and SCALEL, or LOGSCH and SCALEH.
func (s *scale) rescale(growth, ceiling int32, shift uint) {
	s.logStep = limit(s.logStep*127>>7+growth, 0, ceiling)
	s.step = g722Powers[s.logStep>>6&31] << (s.logStep >> 11 & 15) >> shift << 2
}
