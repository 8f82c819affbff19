package media

import (
	"math"
	"slices"
	"sort"
	"sync"
)

// The filter is a Kaiser-windowed sinc. At 8 kHz it is flat to 3.4 kHz, over
// 65 dB down from 4 kHz (the limit of 16-bit weights), and looks 4 ms ahead.
const (
	filterSpan   = 64    // in samples of the lower rate
	filterCutoff = 0.925 // of the lower rate's Nyquist frequency
	kaiserBeta   = 7.5
	maxPhases    = 1024 // rates that need more use the phase just before
	tapBlock     = 32   // taps come in multiples of this, for the vector code
	minCycle     = 256  // output samples; a longer cycle means fewer calls of convolve
	inputChunk   = 960  // the most input that a Resampler holds beside its history
)

// filters memoises newFilter by ratio. A filter is never changed once made.
var filters sync.Map

// A Resampler converts one stream of mono samples to another rate. Its output
// lines up with its input, so it holds back a few milliseconds until Flush.
type Resampler struct {
	*filter         // nil when the rates are equal
	input   []int16 // starts at the window of the next output sample
	next    int     // that sample's place in the cycle
}

type filter struct {
	taps    int
	shift   int     // the fixed point of weights
	half    int     // added to each sum: half of the last place to round it, or 0 to truncate
	weights []int16 // taps for each phase
	// cycle lists output samples until their pattern repeats. Its last entry is the first of the next round.
	cycle []window
}

// A window says where one output sample's input and weights start.
type window struct{ input, weights int32 }

// NewResampler returns a Resampler between two positive rates, in samples a second.
func NewResampler(from, to int) *Resampler {
	if from == to {
		return &Resampler{}
	}
	common := gcd(from, to)
	ratio := [2]int{to / common, from / common}
	shared, ok := filters.Load(ratio)
	if !ok {
		shared, _ = filters.LoadOrStore(ratio, newFilter(ratio[0], ratio[1]))
	}
	f := shared.(*filter)
	return &Resampler{filter: f, input: make([]int16, f.taps/2-1, f.taps+inputChunk)}
}

// Resample appends to dst the output that src completes.
func (r *Resampler) Resample(dst, src []int16) []int16 {
	if r.filter == nil {
		return append(dst, src...)
	}
	for chunk := range slices.Chunk(src, inputChunk) {
		r.input = append(r.input, chunk...)
		dst = r.drain(dst)
	}
	return dst
}

// Flush appends the output that was held back, and readies r for a new stream.
func (r *Resampler) Flush(dst []int16) []int16 {
	if r.filter == nil {
		return dst
	}
	r.pad()
	dst = r.drain(dst)
	r.input, r.next = r.input[:r.taps/2-1], 0
	clear(r.input)
	return dst
}

// pad adds as much silence as the filter looks ahead.
func (r *Resampler) pad() {
	r.input = append(r.input, make([]int16, r.taps/2)...)
}

// drain appends an output sample for every full window of input.
func (r *Resampler) drain(dst []int16) []int16 {
	input := r.input
	for len(input) >= r.taps {
		windows := r.cycle[r.next:]
		first := windows[0].input
		n := sort.Search(len(windows)-1, func(i int) bool { return int(windows[i].input-first)+r.taps > len(input) })
		var out []int16
		dst, out = extend(dst, n)
		r.convolve(out, input, windows)
		input, r.next = input[windows[n].input-first:], (r.next+n)%(len(r.cycle)-1)
	}
	r.input = r.input[:copy(r.input, input)]
	return dst
}

// convolvePortable fills out, one sample for each window. Input starts at the first window.
func (f *filter) convolvePortable(out, input []int16, windows []window) {
	for i, w := range windows[:len(out)] {
		samples, weights := input[w.input-windows[0].input:][:f.taps], f.weights[w.weights:][:f.taps]
		sum := f.half
		for tap, sample := range samples {
			sum += int(sample) * int(weights[tap])
		}
		out[i] = clip(sum >> f.shift)
	}
}

// newFilter makes the filter that gives up samples for each down, a ratio in lowest terms.
func newFilter(up, down int) *filter {
	scale := min(1, float64(up)/float64(down))
	taps := int(math.Ceil(filterSpan/scale/tapBlock)) * tapBlock
	phases := min(up, maxPhases)
	exact := make([]float64, 0, phases*taps)
	var gain, peak float64
	for phase := range phases {
		var sum float64
		for tap := range taps {
			x := float64(tap-(taps/2-1)) - float64(phase)/float64(phases)
			weight := scale * filterCutoff * sinc(x*scale*filterCutoff) * kaiser(x/float64(taps/2))
			exact = append(exact, weight)
			sum, peak = sum+math.Abs(weight), max(peak, weight)
		}
		gain = max(gain, sum)
	}
	// The finest scale at which a weight fits 16 bits and the loudest sum fits 32.
	shift := int(math.Log2(min(math.MaxInt16/peak, 65000/gain)))
	f := &filter{taps: taps, shift: shift, half: 1 << (shift - 1)}
	for _, weight := range exact {
		f.weights = append(f.weights, int16(math.Round(math.Ldexp(weight, shift))))
	}
	for i := range (minCycle/up+1)*up + 1 {
		phase := i * down % up * phases / up
		f.cycle = append(f.cycle, window{int32(i * down / up), int32(phase * taps)})
	}
	return f
}

func sinc(x float64) float64 {
	if x == 0 {
		return 1
	}
	return math.Sin(math.Pi*x) / (math.Pi * x)
}

// kaiser is the window, for x from -1 to 1.
func kaiser(x float64) float64 {
	return besselI0(kaiserBeta*math.Sqrt(1-x*x)) / besselI0(kaiserBeta)
}

func besselI0(x float64) float64 {
	sum, term := 1.0, 1.0
	for k := 1.0; term > 1e-9; k++ {
		term *= x * x / (4 * k * k)
		sum += term
	}
	return sum
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func clip(sample int) int16 {
	return int16(min(max(sample, math.MinInt16), math.MaxInt16))
}
