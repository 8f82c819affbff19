package media

// The comments give ITU-T G.722's names for its blocks.

// The bands, as indices.
const lowBand, highBand = 0, 1

// A predictor estimates the next sample of each band. Its arrays are padded to the size of a vector register.
type predictor struct {
	zeros, differences [2][8]int32 // six for each band; the newest difference first
	estimate, zeroPart [4]int32    // these and the rest have one for each band
	pole1, pole2       [4]int32
	partial1, partial2 [4]int32
	signal             [4]int32 // twice the last one reconstructed
}

// predictPortable takes one band's quantised difference.
func (p *predictor) predictPortable(band int, difference int32) {
	// UPPOL2 and UPPOL1.
	partial := p.zeroPart[band] + difference
	first, second := agreement(partial, p.partial1[band]), agreement(partial, p.partial2[band])
	p.partial1[band], p.partial2[band] = partial, p.partial1[band]
	pull := saturate(-4*first*p.pole1[band]) >> 7
	pole2 := limit(pull+128*second+p.pole2[band]*127>>7, -12288, 12288)
	pole1 := limit(192*first+p.pole1[band]*255>>8, pole2-15360, 15360-pole2)
	p.pole1[band], p.pole2[band] = pole1, pole2

	// FILTEP.
	signal := saturate(2 * (p.estimate[band] + difference))
	polePart := saturate(pole1*signal>>15 + pole2*p.signal[band]>>15)
	p.signal[band] = signal

	// UPZERO, DELAYA and FILTEZ.
	zeros, differences := &p.zeros[band], &p.differences[band]
	gain, newer, sum := 128*limit(difference, -1, 1), difference, int32(0)
	for tap := range 6 {
		zeros[tap] = zeros[tap]*255>>8 + gain*agreement(differences[tap], 0)
		sum += zeros[tap] * newer >> 14
		differences[tap], newer = newer, differences[tap]
	}
	p.zeroPart[band] = saturate(sum)
	p.estimate[band] = saturate(polePart + p.zeroPart[band])
}

// agreement is 1 if a and b have the same sign, and otherwise -1. Zero is positive.
func agreement(a, b int32) int32 { return (a^b)>>31 | 1 }

func saturate(value int32) int32 { return limit(value, -32768, 32767) }

func limit(value, least, most int32) int32 { return min(max(value, least), most) }
