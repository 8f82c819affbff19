package media

import "golang.org/x/sys/cpu"

// convolve is convolvePortable for an out that is not empty.
func (f *filter) convolve(out, input []int16, windows []window) {
	if !cpu.X86.HasAVX2 {
		f.convolvePortable(out, input, windows)
		return
	}
	_ = input[int(windows[len(out)-1].input-windows[0].input)+f.taps-1] // the assembly checks no bounds
	convolveAVX2(&out[0], &input[0], &f.weights[0], &windows[0], len(out), f.taps, f.shift, f.half)
}

//go:noescape
func convolveAVX2(out, input, weights *int16, windows *window, count, taps, shift, half int)
