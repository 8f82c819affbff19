package knowledge

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"trunkline/dialog"
	"trunkline/dialog/clause"
	"trunkline/language"
)

// The usual constants of BM25: how soon repeating a word stops helping, and how much length counts against a passage.
const (
	saturation   = 1.2
	lengthEffect = 0.75
)

var elisions = strings.NewReplacer("'", " ", "’", " ")

// mostStems bounds the words whose stems are remembered. A table of codes can have millions, each used once.
const mostStems = 200_000

// keywords is a BM25 index.
type keywords struct {
	stem     func(string) string
	asking   language.Words
	elides   bool              // an apostrophe divides two words: "l'eau"
	stems    map[string]string // by word, since stemming is the costly part
	postings map[string][]posting
	passages int
}

// posting is a term's weight in a passage, before its rarity: 1 for one use in a passage of the usual length.
type posting struct {
	passage int32
	weight  float32
}

func newKeywords(tag string, catalog *language.Catalog) *keywords {
	words := catalog.For(tag).Understanding()
	return &keywords{
		stem: language.Stemmer(tag, words), asking: words.QuestionWords, elides: words.Elides,
		stems: map[string]string{}, postings: map[string][]posting{},
	}
}

// terms returns a text's stems. Only while indexing may it learn new words.
func (k *keywords) terms(text string, learn bool) []string {
	if k.elides {
		text = elisions.Replace(text)
	}
	var terms []string
	for _, word := range dialog.Words(text) {
		if strings.ContainsFunc(word, unspaced) {
			terms = append(terms, pairs(word)...)
			continue
		}
		term, known := k.stems[word]
		if !known {
			term = k.termOf(word)
		}
		if !known && learn && len(k.stems) < mostStems {
			k.stems[strings.Clone(word)] = term
		}
		if term != "" {
			terms = append(terms, term)
		}
	}
	return terms
}

// termOf returns nothing for a word that any question might have.
func (k *keywords) termOf(word string) string {
	word = language.Unaccented(word)
	if k.asking[word] {
		return ""
	}
	return strings.Clone(k.stem(word))
}

func unspaced(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// pairs stand for the words of a script that has no spaces.
func pairs(text string) []string {
	runes := []rune(text)
	terms := []string{string(runes[:min(2, len(runes))])}
	for n := 2; n < len(runes); n++ {
		terms = append(terms, string(runes[n-1:n+1]))
	}
	return terms
}

func (k *keywords) index(passages []passage) {
	k.passages = len(passages)
	lengths, total := make([]float32, len(passages)), float32(0)
	for n, p := range passages {
		for _, term := range k.terms(p.indexed(), true) {
			list := k.postings[term]
			if len(list) == 0 || list[len(list)-1].passage != int32(n) {
				list = append(list, posting{passage: int32(n)})
				k.postings[term] = list
			}
			list[len(list)-1].weight++
			lengths[n]++
		}
		total += lengths[n]
	}
	for _, list := range k.postings {
		for n, p := range list {
			length := 1 - lengthEffect + lengthEffect*lengths[p.passage]*float32(len(passages))/total
			list[n].weight = p.weight * (saturation + 1) / (p.weight + saturation*length)
		}
	}
}

// wanted is a term of a question, and its share of the question's whole weight.
type wanted struct {
	term  string
	share float32
}

// weigh gives rare terms the greater share, and most of all those that no passage has.
func (k *keywords) weigh(question string) []wanted {
	terms := k.terms(question, false)
	slices.Sort(terms)
	var all []wanted
	var total float32
	for _, term := range slices.Compact(terms) {
		// A small base says little about which words are rare, so it is taken to have some passages more.
		const unseen = 20
		uses := float64(len(k.postings[term]))
		rarity := float32(math.Log(1 + (float64(k.passages+unseen)-uses+0.5)/(uses+0.5)))
		all, total = append(all, wanted{term, rarity}), total+rarity
	}
	for n := range all {
		all[n].share /= total
	}
	return all
}

// scores gives each passage about 1 if it has each of the question's terms once.
func (k *keywords) scores(question []wanted) []float32 {
	scores := make([]float32, k.passages)
	for _, w := range question {
		for _, p := range k.postings[w.term] {
			scores[p.passage] += w.share * p.weight
		}
	}
	return scores
}

// closeness is the greatest share of a question that one sentence of a passage holds.
func (k *keywords) closeness(question []wanted, text string) float32 {
	var best float32
	for _, sentence := range clause.Split(text) {
		terms := k.terms(sentence, false)
		var share float32
		for _, w := range question {
			if slices.Contains(terms, w.term) {
				share += w.share
			}
		}
		best = max(best, share)
	}
	return best
}
