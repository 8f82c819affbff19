package intent

import (
	"slices"

	"trunkline/dialog/embed"
)

// nowhere is the label of an example that belongs to no intent.
const nowhere = -1

// frames are how English requests begin. As rivals of every intent, they show
// even an agent of one utterance that "can I" is not what makes a match.
func frames() []string {
	return []string{
		"can i", "can i get a", "can you", "could i", "what is my", "what is the", "what are your", "how do i",
		"how much is a", "how many", "i want to", "i would like to", "i need to", "i have a", "where is the",
		"when is the", "do you have", "tell me",
	}
}

// unrelatedSentences have nothing in common but being sentences.
func unrelatedSentences() []string {
	return []string{
		"the glacier retreated last century", "who composed that violin sonata", "knead the dough gently",
		"my nephew collects beetles", "is the motorway closed", "prime numbers never run out",
		"she scored in extra time", "paint the fence green", "parliament votes on thursday",
		"why do my knees ache", "upgrade the graphics driver", "wool prices fell again",
		"what is the tallest kind of cactus", "how do i sharpen a chisel", "i would like to adopt a parrot",
		"can you draw me a castle", "i have forgotten the chorus", "tell me about the romans",
		"where do the swallows go in winter", "i need a longer ladder", "do you sell telescopes",
		"volcanoes", "chess openings", "please water the ferns",
	}
}

// centreOf returns what the vectors of unrelated sentences share. Some
// embedders give any two texts a cosine of 0.7 or more; with this taken away
// it is near 0 for all of them, so one calibration serves.
func centreOf(unrelated [][]float32) []float32 {
	n := float32(len(unrelated))
	centre := make([]float32, len(unrelated[0]))
	for _, vector := range unrelated {
		for i, value := range vector {
			centre[i] += value / n
		}
	}
	return centre
}

func recentre(vector, centre []float32) []float32 {
	moved := slices.Clone(vector)
	for i, value := range centre {
		moved[i] -= value
	}
	embed.Normalize(moved)
	return moved
}
