package intent

import (
	"strings"

	"trunkline/dialog/embed"
)

// unrelatedSentences have nothing in common but being sentences.
func unrelatedSentences() []string {
	return strings.Split("the glacier retreated last century|who composed that violin sonata|knead the dough gently|"+
		"my nephew collects beetles|is the motorway closed|prime numbers never run out|"+
		"she scored in extra time|paint the fence green|parliament votes on thursday|"+
		"why do my knees ache|upgrade the graphics driver|wool prices fell again|"+
		"what is the tallest kind of cactus|how do i sharpen a chisel|i would like to adopt a parrot|"+
		"can you draw me a castle|i have forgotten the chorus|tell me about the romans|"+
		"where do the swallows go in winter|i need a longer ladder|do you sell telescopes|"+
		"volcanoes|chess openings|please water the ferns", "|")
}

// centreOf returns what the vectors of unrelated sentences share. Some
// embedders give any two texts a cosine of 0.7 or more; with this taken away
// it is near 0 for all of them, so one calibration serves.
func centreOf(unrelated []embed.Packed) []float32 {
	centre := make([]float32, len(unrelated[0].Values))
	for _, vector := range unrelated {
		vector.AddTo(centre, 1/float32(len(unrelated)))
	}
	return centre
}

func recentre(vector embed.Packed, centre []float32) embed.Packed {
	moved := make([]float32, len(centre))
	vector.AddTo(moved, 1)
	for i, value := range centre {
		moved[i] -= value
	}
	embed.Normalize(moved)
	return embed.Pack(moved)
}
