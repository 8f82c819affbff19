package echo

import (
	"encoding/binary"
	"math"
	"math/bits"
)

const (
	// flatSamples is the length of a frame at 8 kHz, the rate at which sounds are compared.
	flatSamples = 160
	signBytes   = flatSamples / 8
	// flatLevel is the root mean square of a flat frame. It leaves room for the peaks of a voice.
	flatLevel = 24
	// order is the length of the predictor that flattens a frame's spectrum.
	order = 8
	// noiseShare keeps the predictor from raising the parts of the spectrum that hold only noise.
	noiseShare = 0.001
)

// flat is a frame with its level and the shape of its spectrum taken out. What is left is mostly
// the pulses of the voice, which an echo keeps and no other speaker shares.
type flat [flatSamples]int8

func flatten(pcm []int16) flat {
	var samples, rest [flatSamples]float32
	step := len(pcm) / flatSamples
	for i := range samples {
		samples[i] = float32(pcm[step*i]) + float32(pcm[step*i+step-1])
	}
	a, energy := predictor(&samples), float32(1)
	for i := order; i < flatSamples; i++ {
		x := (*[order + 1]float32)(samples[i-order:])
		rest[i] = x[8] + a[1]*x[7] + a[2]*x[6] + a[3]*x[5] + a[4]*x[4] + (a[5]*x[3] + a[6]*x[2] + a[7]*x[1] + a[8]*x[0])
		energy += rest[i] * rest[i]
	}
	gain := flatLevel * float32(math.Sqrt(flatSamples/float64(energy)))
	var f flat
	for i := range f {
		f[i] = clip(int32(gain * rest[i]))
	}
	return f
}

func clip(sample int32) int8 { return int8(max(-math.MaxInt8, min(sample, math.MaxInt8))) }

// predictor returns a frame's linear prediction error filter, by the Levinson-Durbin recursion.
func predictor(samples *[flatSamples]float32) [order + 1]float32 {
	var windowed [flatSamples + order]float32
	for i, sample := range samples {
		windowed[i] = sample * float32((i+1)*(flatSamples-i)) * (1.0 / flatSamples / flatSamples)
	}
	var r0, r1, r2, r3, r4, r5, r6, r7, r8 float32 // not an array, so that they stay in registers
	for i := range flatSamples {
		x := (*[order + 1]float32)(windowed[i:])
		r0, r1, r2 = r0+x[0]*x[0], r1+x[0]*x[1], r2+x[0]*x[2]
		r3, r4, r5 = r3+x[0]*x[3], r4+x[0]*x[4], r5+x[0]*x[5]
		r6, r7, r8 = r6+x[0]*x[6], r7+x[0]*x[7], r8+x[0]*x[8]
	}
	r := [...]float32{r0, r1, r2, r3, r4, r5, r6, r7, r8}
	a, rest := [order + 1]float32{1}, r0*(1+noiseShare)+1
	for n := 1; n <= order; n++ {
		var sum float32
		for i := range n {
			sum += a[i] * r[n-i]
		}
		reflection, before := -sum/rest, a
		for i := 1; i <= n; i++ {
			a[i] += reflection * before[n-i]
		}
		rest *= 1 - reflection*reflection
	}
	return a
}

// turned returns the frame with every frequency shifted by a quarter of its cycle: its Hilbert transform.
// A loudspeaker shifts phases, so an echo is some mixture of the original and this.
func (f *flat) turned() flat {
	var t flat
	for i := 5; i < flatSamples-5; i++ {
		x := (*[11]int8)(f[i-5:])
		t[i] = clip((160*(int32(x[4])-int32(x[6])) + 46*(int32(x[2])-int32(x[8])) + 20*(int32(x[0])-int32(x[10]))) >> 8)
	}
	return t
}

// putSigns writes a bit for each sample to the start of row.
func (f *flat) putSigns(row []byte) {
	for i := range signBytes {
		var b byte
		for j, sample := range f[8*i:][:8] {
			b |= byte(sample) >> 7 << j
		}
		row[i] = b
	}
}

// signs is a frame's signs in three words of 56, 56 and 48 bits. Comparing signs is rough, but fast enough to try every delay.
type signs struct{ a, b, c uint64 }

// signsAt reads a frame's signs from any bit of a row, which has 2 bytes to spare at its end.
func signsAt(row []byte, bit int) signs {
	b, shift := (*[signBytes + 2]byte)(row[bit>>3:]), bit&7
	return signs{binary.LittleEndian.Uint64(b[0:]) >> shift << 8, binary.LittleEndian.Uint64(b[7:]) >> shift << 8, binary.LittleEndian.Uint64(b[14:]) >> shift << 16}
}

func (f *flat) signs() signs {
	var row [signBytes + 2]byte
	f.putSigns(row[:])
	return signsAt(row[:], 0)
}

// agreement returns how many more than half of the signs are the same.
func (s signs) agreement(t signs) int {
	return flatSamples/2 - bits.OnesCount64(s.a^t.a) - bits.OnesCount64(s.b^t.b) - bits.OnesCount64(s.c^t.c)
}
