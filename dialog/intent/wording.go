package intent

import (
	"cmp"
	"math"
	"slices"

	"trunkline/language"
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
	stopWords  language.Words
	stopWeight float32
	stems      map[string]string // of the examples' words, since stemming is the costly part
	synonyms   map[string]string // the first of each group of the language's synonyms, by the stem of each
	features   map[uint64]int32
	rarity     []float32 // of each feature: its inverse document frequency
	unseen     float32   // the rarity of a feature that no example has
}

func newWording(settings Settings, words *language.Understanding, forms func(string) string) *wording {
	w := &wording{stem: forms, stopWords: words.StopWords, stems: map[string]string{}, synonyms: map[string]string{}, features: map[uint64]int32{}}
	for _, group := range words.Synonyms {
		for _, word := range group {
			w.synonyms[w.stemOf(word)] = group[0]
		}
	}
	w.stopWeight = map[string]float32{"weaken": weakened, "keep": 1, "remove": 0}[settings.StopWords]
	return w
}

// learn finds the examples' features, and returns their vectors.
func (w *wording) learn(examples [][]string) [][]term {
	var uses []int
	found := make([][2][]feature, len(examples))
	for i, words := range examples {
		for _, word := range words {
			w.stems[word] = w.stemOf(word)
		}
		found[i] = w.extract(words)
		for _, f := range slices.Concat(found[i][:]...) {
			if _, ok := w.features[f.hash]; !ok {
				w.features[f.hash] = int32(len(uses))
				uses = append(uses, 0)
			}
			uses[w.features[f.hash]]++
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

func (w *wording) stemOf(word string) string {
	if root, known := w.stems[word]; known {
		return root
	}
	return language.Unaccented(w.stem(word))
}

// feature is a stem, a pair of stems or a piece. A hash stands for it, so that reading a message builds no strings.
type feature struct {
	hash   uint64
	weight float32
}

// mix is a step of the FNV-1a hash.
func mix(hash uint64, letter rune) uint64 { return (hash ^ uint64(letter)) * 1099511628211 }

func mixWord(hash uint64, word string) uint64 {
	for _, letter := range word {
		hash = mix(hash, letter)
	}
	return mix(hash, ' ')
}

func (w *wording) extract(words []string) [2][]feature {
	const stemSeed, pieceSeed = 14695981039346656037, 0x9e3779b97f4a7c15
	letters := 0
	for _, word := range words {
		letters += len(word)
	}
	stems, pieces := make([]feature, 0, 2*len(words)), make([]feature, 0, letters)
	previous, previousWeight := mixWord(stemSeed, "^"), w.stopWeight
	for _, word := range words {
		bare, weight := language.Unaccented(word), float32(1)
		if w.stopWords[bare] {
			weight = w.stopWeight
		}
		if weight == 0 {
			continue
		}
		root := w.stemOf(word)
		if first, isSynonym := w.synonyms[root]; isSynonym {
			bare, root = language.Unaccented(first), w.stemOf(first)
		}
		alone := mixWord(stemSeed, root)
		stems = append(stems, feature{alone, weight}, feature{mixWord(previous, root), (previousWeight + weight) / 2})
		previous, previousWeight = alone, weight
		first, second := rune(0), '<'
		for _, third := range bare + ">" {
			if first != 0 {
				pieces = append(pieces, feature{mix(mix(mix(pieceSeed, first), second), third), weight})
			}
			first, second = second, third
		}
	}
	return [2][]feature{distinct(stems), distinct(pieces)}
}

// distinct keeps each feature once, at its greatest weight.
func distinct(features []feature) []feature {
	slices.SortFunc(features, func(a, b feature) int {
		if a.hash != b.hash {
			return cmp.Compare(a.hash, b.hash)
		}
		return cmp.Compare(b.weight, a.weight)
	})
	return slices.CompactFunc(features, func(a, b feature) bool { return a.hash == b.hash })
}

// weigh scales the halves to make a unit vector, and then drops the features
// that no example has. So a message of mostly unknown words resembles nothing.
func (w *wording) weigh(halves [2][]feature) []term {
	vector := make([]term, 0, len(halves[0])+len(halves[1]))
	for _, half := range halves {
		start := len(vector)
		var squares float32
		for _, f := range half {
			weight := f.weight * w.unseen
			if index, ok := w.features[f.hash]; ok {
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
