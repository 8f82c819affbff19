package intent

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// weakened is the weight of a stop word beside another word.
const weakened = 0.6

// term is one entry of a sparse vector: a feature's weight in a text, or a text's weight for a feature.
type term struct {
	index  int32
	weight float32
}

// wording turns words into a TF-IDF vector of two equal halves: stems and
// pairs of stems, and the three-letter pieces that survive a slip or a compound.
type wording struct {
	stem       func(string) string
	stopWords  map[string]bool
	stopWeight float32
	features   map[string]int32
	rarity     []float32 // of each feature: its inverse document frequency
	unseen     float32   // the rarity of a feature that no example has
}

func newWording(settings Settings, language string, stem func(string) string) *wording {
	w := &wording{stem: stem, stopWords: stopWords(language), features: map[string]int32{}}
	w.stopWeight = map[string]float32{"weaken": weakened, "keep": 1, "remove": 0}[settings.StopWords]
	return w
}

// learn finds the examples' features, and returns their vectors.
func (w *wording) learn(examples [][]string) [][]term {
	var uses []int
	found := make([][2][]feature, len(examples))
	for i, words := range examples {
		found[i] = w.extract(words)
		for _, f := range slices.Concat(found[i][:]...) {
			if _, ok := w.features[f.name]; !ok {
				w.features[f.name] = int32(len(uses))
				uses = append(uses, 0)
			}
			uses[w.features[f.name]]++
		}
	}
	rarity := func(uses int) float32 { return float32(1 + math.Log(float64(1+len(examples))/float64(1+uses))) }
	for _, n := range uses {
		w.rarity = append(w.rarity, rarity(n))
	}
	w.unseen = rarity(0)
	vectors := make([][]term, len(examples))
	for i := range examples {
		vectors[i] = w.weigh(found[i])
	}
	return vectors
}

func (w *wording) vector(words []string) []term { return w.weigh(w.extract(words)) }

type feature struct {
	name   string
	weight float32
}

func (w *wording) extract(words []string) [2][]feature {
	stems, pieces := map[string]float32{}, map[string]float32{}
	previous, previousWeight := "^", w.stopWeight
	for _, word := range words {
		bare, weight := unaccented(word), float32(1)
		if w.stopWords[bare] {
			weight = w.stopWeight
		}
		if weight == 0 {
			continue
		}
		stem := unaccented(w.stem(word))
		stems[stem] = weight
		stems[previous+" "+stem] = (previousWeight + weight) / 2
		previous, previousWeight = stem, weight
		letters := []rune("<" + bare + ">")
		for i := range len(letters) - 2 {
			piece := "  " + string(letters[i:i+3]) // the spaces keep it apart from every stem
			pieces[piece] = max(pieces[piece], weight)
		}
	}
	return [2][]feature{inOrder(stems), inOrder(pieces)}
}

func inOrder(weights map[string]float32) []feature {
	features := make([]feature, 0, len(weights))
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		features = append(features, feature{name, weights[name]})
	}
	return features
}

// weigh scales the halves to make a unit vector, and then drops the features
// that no example has. So a message of mostly unknown words resembles nothing.
func (w *wording) weigh(halves [2][]feature) (vector []term) {
	for _, half := range halves {
		start := len(vector)
		var squares float32
		for _, f := range half {
			weight := f.weight * w.unseen
			if index, ok := w.features[f.name]; ok {
				weight = f.weight * w.rarity[index]
				vector = append(vector, term{index, weight})
			}
			squares += weight * weight
		}
		length := float32(math.Sqrt(float64(2 * squares)))
		for i := start; i < len(vector); i++ {
			vector[i].weight /= length
		}
	}
	return vector
}

// unaccented drops the accents that people often do not type.
func unaccented(word string) string {
	if utf8.RuneCountInString(word) == len(word) {
		return word
	}
	return strings.Map(func(c rune) rune {
		if c >= 0x300 && c <= 0x36f {
			return -1
		}
		return c
	}, norm.NFD.String(word))
}
