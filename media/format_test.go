package media

import (
	"math"
	"slices"
	"testing"

	"github.com/zaf/g711"
)

func TestG711KeepsEverySampleValue(t *testing.T) {
	for _, format := range []Format{ULaw, ALaw} {
		for code := range 256 {
			pcm := format.Decode(nil, []byte{byte(code)})
			if again := format.Decode(nil, format.Encode(nil, pcm)); !slices.Equal(pcm, again) {
				t.Errorf("format %d, code %#x: %v became %v", format, code, pcm, again)
			}
		}
	}
}

func TestG711TablesMatchTheLibrary(t *testing.T) {
	for s := math.MinInt16; s <= math.MaxInt16; s++ {
		pcm := []int16{int16(s)}
		if ULaw.Encode(nil, pcm)[0] != g711.EncodeUlawFrame(pcm[0]) || ALaw.Encode(nil, pcm)[0] != g711.EncodeAlawFrame(pcm[0]) {
			t.Fatalf("sample %d is encoded differently", s)
		}
	}
}
