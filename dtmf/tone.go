package dtmf

import (
	"math"
	"strings"
)

// grid holds the keys by row and column.
const grid = "123A456B789C*0#D"

// frequencies holds the four rows, then the four columns, in Hz.
var frequencies = [8]float64{697, 770, 852, 941, 1209, 1336, 1477, 1633}

// tonePeak puts each of the two sines at about -10 dBm0.
const tonePeak = 7000

// Tone fills pcm with the tone of a Valid key, starting offset samples into it.
func Tone(pcm []int16, key byte, rate, offset int) {
	low, high := pair(key)
	for i := range pcm {
		angle := 2 * math.Pi * float64(offset+i) / float64(rate)
		pcm[i] = int16(tonePeak * (math.Sin(low*angle) + math.Sin(high*angle)))
	}
}

func pair(key byte) (low, high float64) {
	at := strings.IndexByte(grid, key)
	return frequencies[at/4], frequencies[4+at%4]
}
