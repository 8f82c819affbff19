package echo

import (
	"math"

	"gonum.org/v1/gonum/dsp/fourier"

	"trunkline/media"
)

const (
	// partitions is the length of the echo path that is modelled, in frames: 120 ms.
	partitions = 6
	// Before anything is learnt, the first partition may hold firstDoubt of the sent power, and each later one laterDoubt of the one before.
	firstDoubt, laterDoubt = 0.2, 0.2
	// drift is the share of the path's power that is expected to change in a frame.
	drift = 0.002
	// nearMemory is the weight of earlier frames in the estimate of the caller's own sound.
	nearMemory = 0.5
)

// Filter learns an echo path and subtracts its echo. It is a Kalman filter in the frequency
// domain, in partitions of one frame (Kuech, Mabande and Enzner, 2014). It learns fast while it
// is unsure and hardly at all from what it cannot explain, so the caller's speech does not upset it.
type Filter struct {
	fft      *fourier.FFT // of two frames
	parts    [partitions]partition
	near     []float32 // the power in each bin that is not echo
	turn     int       // the later partition that was last trimmed
	wave     []float64
	spectrum []complex128
	clean    []int16
}

// partition has a value for each frequency bin.
type partition struct {
	sent   []complex64 // the audio that is passing through this part of the path
	weight []complex64
	doubt  []float32 // the variance of weight
}

// NewFilter returns a Filter for [Canceller.Use].
func NewFilter(format media.Format) *Filter {
	size := format.FrameSamples()
	bins := size + 1
	f := &Filter{
		fft: fourier.NewFFT(2 * size), near: make([]float32, bins),
		wave: make([]float64, 2*size), spectrum: make([]complex128, bins), clean: make([]int16, size),
	}
	for i := range f.parts {
		f.parts[i] = partition{make([]complex64, bins), make([]complex64, bins), make([]float32, bins)}
	}
	f.forget()
	return f
}

// forget starts the learning afresh.
func (f *Filter) forget() {
	for _, p := range f.parts {
		clear(p.weight)
	}
	f.reconsider()
}

// reconsider keeps what was learnt, but is ready to change it quickly.
func (f *Filter) reconsider() {
	doubt := float32(firstDoubt)
	for _, p := range f.parts {
		for bin := range p.doubt {
			p.doubt[bin] = doubt
		}
		doubt *= laterDoubt
	}
}

// feed takes the next frame of the sent audio, after the one before it.
func (f *Filter) feed(twoFrames []int16) {
	newest := f.parts[partitions-1].sent
	for i := partitions - 1; i > 0; i-- {
		f.parts[i].sent = f.parts[i-1].sent
	}
	f.parts[0].sent = newest
	for i, sample := range twoFrames {
		f.wave[i] = float64(sample)
	}
	f.transform(newest)
}

// subtract returns a frame without its echo, and learns from it. The result is valid until the next call.
func (f *Filter) subtract(heard []int16) []int16 {
	clear(f.spectrum)
	for _, p := range f.parts {
		for bin, sent := range p.sent {
			f.spectrum[bin] += complex128(sent) * complex128(p.weight[bin])
		}
	}
	f.fft.Sequence(f.wave, f.spectrum)
	size, scale := len(heard), 1/float64(len(f.wave))
	for i, sample := range heard {
		rest := float64(sample) - f.wave[size+i]*scale
		f.wave[i], f.wave[size+i] = 0, rest
		f.clean[i] = int16(max(math.MinInt16, min(rest, math.MaxInt16)))
	}
	f.learn(f.fft.Coefficients(f.spectrum, f.wave))
	f.turn = f.turn%(partitions-1) + 1
	f.trim(f.parts[0].weight)
	f.trim(f.parts[f.turn].weight)
	return f.clean
}

// learn is the Kalman update. The halves are there because the error covers one of the transform's two frames.
func (f *Filter) learn(errors []complex128) {
	for bin, e := range errors {
		f.near[bin] = nearMemory*f.near[bin] + (1-nearMemory)*power(complex64(e)) + 1
		expected := f.near[bin]
		for i := range f.parts {
			p := &f.parts[i]
			expected += p.doubt[bin] * power(p.sent[bin]) / 2
		}
		inverse := 1 / expected
		for i := range f.parts {
			p := &f.parts[i]
			sent, gain := p.sent[bin], p.doubt[bin]*inverse
			p.weight[bin] += complex(gain*real(sent), -gain*imag(sent)) * complex64(e)
			p.doubt[bin] = p.doubt[bin]*(1-drift-gain*power(sent)/4) + drift*(power(p.weight[bin])+1e-6)
		}
	}
}

// trim cuts a partition's response to one frame, so that it does not wrap around the transform.
func (f *Filter) trim(weight []complex64) {
	scale := 1 / float64(len(f.wave))
	for bin, w := range weight {
		f.spectrum[bin] = complex(float64(real(w))*scale, float64(imag(w))*scale)
	}
	f.fft.Sequence(f.wave, f.spectrum)
	clear(f.wave[len(f.wave)/2:])
	f.transform(weight)
}

// transform puts the spectrum of f.wave in bins.
func (f *Filter) transform(bins []complex64) {
	for bin, value := range f.fft.Coefficients(f.spectrum, f.wave) {
		bins[bin] = complex64(value)
	}
}

func power(c complex64) float32 { return real(c)*real(c) + imag(c)*imag(c) }
