package media

import "golang.org/x/sys/cpu"

// predict is predictPortable for both bands.
func (p *predictor) predict(low, high int32) {
	if cpu.X86.HasAVX2 {
		predictAVX2(p, low, high)
		return
	}
	p.predictPortable(lowBand, low)
	p.predictPortable(highBand, high)
}

//go:noescape
func predictAVX2(p *predictor, low, high int32)
