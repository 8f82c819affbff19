//go:build !amd64

package media

func (f *filter) convolve(out, input []int16, windows []window) {
	f.convolvePortable(out, input, windows)
}
