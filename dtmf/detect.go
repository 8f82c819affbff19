package dtmf

import "math"

// The limits lie between what ITU-T Q.24 says to accept and to refuse.
const (
	confirmBlocks = 3         // of 10 ms; a 40 ms tone always fills three, a 23 ms one never
	releaseBlocks = 3         // a 10 ms drop-out spoils two, a 40 ms pause at least three
	minPower      = 250 * 250 // mean square of two sines at -39 dBm0
	maxLowTwist   = 10.0      // the row may be 10 dB louder than the column
	maxHighTwist  = 4.5       // and the column 6.5 dB louder than the row
	roughPurity   = 0.55      // the share of a block's power at a key's nominal frequencies
	roughTwist    = 25.0      // in a short block each tone leaks into the other's reading
	searchSteps   = 32
	searchStep    = 0.0025 // so the search covers 4% either side
)

type limits struct {
	offset float64 // as a share of the frequency
	purity float32 // the share of the power that is at the two measured frequencies
}

var (
	// A key must pass at 1.5% off and fail at 3.5%. Noise 15 dB down leaves a purity of 0.97.
	keyLimits = limits{offset: 0.025, purity: 0.92}
	// One block is measured less exactly, and a mistake costs only the flag on a frame.
	onsetLimits = limits{offset: 0.035, purity: 0.85}
)

// A detector finds tones in two stages. Each 10 ms block that is loud enough
// is read at the eight nominal frequencies. Only where that suggests a key are
// the two frequencies measured, over as much as 30 ms, and held to the limits.
type detector struct {
	rate    int
	nominal bank
	run     []int16 // the latest blocks that suggest the same key
	runKey  byte
	held    byte // the key that is down, or 0
	misses  int  // blocks since held was last suggested
	onset   bool // the block before was a tone
}

func newDetector(rate int) detector {
	d := detector{rate: rate, run: make([]int16, 0, confirmBlocks*rate/100)}
	for i, hz := range frequencies {
		d.nominal[i] = coefficient(hz, rate)
	}
	return d
}

// hear takes 10 ms and reports whether a tone, or the edge of one, is in it.
func (d *detector) hear(block []int16) bool {
	key := d.suggest(block)
	if d.held != 0 && key == d.held {
		d.misses = 0
		return true
	}
	trailing := d.onset
	if d.held != 0 {
		d.misses++
		trailing = trailing || d.misses == 1
		if d.misses >= releaseBlocks {
			d.held = 0
		}
	}
	d.extendRun(key, block)
	d.onset = key != 0 && d.fits(block, onsetLimits)
	if key != 0 && len(d.run) == cap(d.run) && d.fits(d.run, keyLimits) {
		d.onset = true
		d.held, d.misses, d.runKey = key, 0, 0
	}
	return d.onset || trailing
}

func (d *detector) release() { d.held, d.runKey, d.onset = 0, 0, false }

func (d *detector) extendRun(key byte, block []int16) {
	if key != d.runKey {
		d.run, d.runKey = d.run[:0], key
	}
	if key == 0 {
		return
	}
	if len(d.run) == cap(d.run) {
		d.run = d.run[:copy(d.run, d.run[len(block):])]
	}
	d.run = append(d.run, block...)
}

// suggest returns the key that a block resembles, or 0.
func (d *detector) suggest(block []int16) byte {
	total := meanSquare(block)
	if total < minPower {
		return 0
	}
	powers := d.nominal.powers(block)
	row, column := strongest(powers[:4]), strongest(powers[4:])
	low, high := powers[row], powers[4+column]
	if low+high < roughPurity*total || max(low, high) > roughTwist*min(low, high) {
		return 0
	}
	return grid[4*row+column]
}

// fits measures the two sines of the suggested key, and holds them to limits.
func (d *detector) fits(pcm []int16, limit limits) bool {
	lowHz, highHz := pair(d.runKey)
	low, lowOffset := d.measure(pcm, lowHz)
	high, highOffset := d.measure(pcm, highHz)
	return max(lowOffset, highOffset) <= limit.offset &&
		low <= maxLowTwist*high && high <= maxHighTwist*low &&
		low+high >= limit.purity*meanSquare(pcm)
}

// measure returns the power of the strongest sine near hz, and how far off that is.
func (d *detector) measure(pcm []int16, hz float64) (power float32, offset float64) {
	offsetAt := func(step int) float64 { return (float64(step) - (searchSteps-1)/2.0) * searchStep }
	var powers [searchSteps]float32
	var b bank
	for first := 0; first < searchSteps; first += len(b) {
		for i := range b {
			b[i] = coefficient(hz*(1+offsetAt(first+i)), d.rate)
		}
		part := b.powers(pcm)
		copy(powers[first:], part[:])
	}
	best := strongest(powers[:])
	return powers[best], math.Abs(offsetAt(best))
}

// A bank holds the coefficients of eight Goertzel filters.
type bank [8]float32

func coefficient(hz float64, rate int) float32 {
	return float32(2 * math.Cos(2*math.Pi*hz/float64(rate)))
}

// powers returns the mean square of pcm at each frequency. The length of pcm is even.
// Four filters run together, two samples at a time, so that their state stays in registers.
func (b *bank) powers(pcm []int16) (powers [8]float32) {
	scale := 2 / float32(len(pcm)*len(pcm))
	for i := 0; i < len(b); i += 4 {
		c0, c1, c2, c3 := b[i], b[i+1], b[i+2], b[i+3]
		var p0, p1, p2, p3, q0, q1, q2, q3 float32
		for n := 1; n < len(pcm); n += 2 {
			x := float32(pcm[n-1])
			p0, p1, p2, p3 = x-p0+c0*q0, x-p1+c1*q1, x-p2+c2*q2, x-p3+c3*q3
			x = float32(pcm[n])
			q0, q1, q2, q3 = x-q0+c0*p0, x-q1+c1*p1, x-q2+c2*p2, x-q3+c3*p3
		}
		powers[i] = scale * (p0*p0 + q0*q0 - c0*p0*q0)
		powers[i+1] = scale * (p1*p1 + q1*q1 - c1*p1*q1)
		powers[i+2] = scale * (p2*p2 + q2*q2 - c2*p2*q2)
		powers[i+3] = scale * (p3*p3 + q3*q3 - c3*p3*q3)
	}
	return powers
}

func meanSquare(pcm []int16) float32 {
	var sum int64
	for _, sample := range pcm {
		sum += int64(sample) * int64(sample)
	}
	return float32(sum) / float32(len(pcm))
}

func strongest(powers []float32) (best int) {
	for i, power := range powers {
		if power > powers[best] {
			best = i
		}
	}
	return best
}
