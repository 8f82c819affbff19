//go:build !amd64

package media

func (p *predictor) predict(low, high int32) {
	p.predictPortable(lowBand, low)
	p.predictPortable(highBand, high)
}
