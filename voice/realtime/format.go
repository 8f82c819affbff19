package realtime

import (
	"slices"

	"trunkline/internal/openaiapi"
	"trunkline/media"
)

type object = map[string]any

var wireFormats = [...]object{
	media.ULaw:      {"type": "audio/pcmu"},
	media.ALaw:      {"type": "audio/pcma"},
	media.Linear16k: {"type": "audio/pcm", "rate": openaiapi.PCMRate},
}

// converter changes the rate of a wideband call's audio in one direction. A nil one passes G.711 through.
type converter struct {
	resampler *media.Resampler
	half      []byte // the first byte of a sample whose second has not come
}

func newConverter(format media.Format, from, to int) *converter {
	if format != media.Linear16k {
		return nil
	}
	return &converter{resampler: media.NewResampler(from, to)}
}

func (c *converter) convert(audio []byte) []byte {
	if c == nil {
		return audio
	}
	audio = append(c.half, audio...)
	c.half = slices.Clone(audio[len(audio)&^1:])
	return media.Linear16k.Encode(nil, c.resampler.Resample(nil, media.Linear16k.Decode(nil, audio)))
}
