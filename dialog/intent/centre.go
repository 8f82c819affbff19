package intent

import (
	"slices"

	"trunkline/dialog/embed"
)

// crowded is the cosine between unrelated sentences above which an embedder's vectors are recentred.
const crowded = 0.15

// unrelatedSentences have nothing in common but being sentences.
func unrelatedSentences() []string {
	return []string{
		"the glacier retreated last century", "who composed that violin sonata", "knead the dough gently",
		"my nephew collects beetles", "is the motorway closed", "prime numbers never run out",
		"she scored in extra time", "paint the fence green", "parliament votes on thursday",
		"why do my knees ache", "upgrade the graphics driver", "wool prices fell again",
	}
}

// centreOf returns what the vectors of unrelated sentences share, or nil if
// that is little. Some embedders give any two texts a cosine of 0.7 or more,
// and then every message would seem to match.
func centreOf(unrelated [][]float32) []float32 {
	n := float32(len(unrelated))
	centre := make([]float32, len(unrelated[0]))
	for _, vector := range unrelated {
		for i, value := range vector {
			centre[i] += value / n
		}
	}
	if meanCosine := (n*embed.Dot(centre, centre) - 1) / (n - 1); meanCosine < crowded {
		return nil
	}
	return centre
}

func recentre(vector, centre []float32) []float32 {
	if len(centre) == 0 {
		return vector
	}
	moved := slices.Clone(vector)
	for i, value := range centre {
		moved[i] -= value
	}
	embed.Normalize(moved)
	return moved
}
