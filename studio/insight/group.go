package insight

import (
	"cmp"
	"context"
	"crypto/sha256"
	"slices"
	"strings"
	"sync"
	"unicode"

	"trunkline/dialog"
	"trunkline/dialog/embed"
)

const (
	// minSimilarity is the cosine from which a message joins a group.
	minSimilarity = 0.6
	// maxVectors holds several agents' open messages, in about 8 MB with the embedded model.
	maxVectors = 5000
	embedBatch = 32
)

// normalizeMessage returns what two messages that differ only in case and punctuation have in common.
func normalizeMessage(message string) string {
	words := strings.FieldsFunc(strings.ToLower(message), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) && r != '\'' })
	return strings.Join(words, " ")
}

// embeddingCache remembers embeddings, by a hash so that it holds no caller's words.
type embeddingCache struct {
	embedder func() embed.Embedder // that of the last reload
	mu       sync.Mutex
	known    map[[sha256.Size]byte][]float32
}

// readable returns the texts that the embedder can compare. The embedded model knows only English, and finds unrelated sentences of another language alike.
func (v *embeddingCache) readable(texts []string, byWording map[string][]CuratedMessage) []string {
	if _, embedded := v.embedder().(*embed.MiniLM); !embedded {
		return texts
	}
	isEnglish := func(m CuratedMessage) bool { return m.language == "" || dialog.Base(m.language) == "en" }
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !slices.ContainsFunc(byWording[text], isEnglish) })
}

// of returns the vectors of as many texts as it can. What it has worked out is kept even if ctx ends.
func (v *embeddingCache) of(ctx context.Context, texts []string) (map[string][]float32, error) {
	embedder, found := v.embedder(), map[string][]float32{}
	key := func(text string) [sha256.Size]byte { return sha256.Sum256([]byte(embedder.Name() + "\x00" + text)) }
	var missing []string
	v.mu.Lock()
	for _, text := range texts {
		if vector := v.known[key(text)]; vector != nil {
			found[text] = vector
		} else if text != "" {
			missing = append(missing, text)
		}
	}
	v.mu.Unlock()
	for batch := range slices.Chunk(missing, embedBatch) {
		made, err := embedder.Embed(ctx, batch)
		if err != nil {
			return found, err
		}
		v.mu.Lock()
		if v.known == nil || len(v.known) >= maxVectors {
			v.known = map[[sha256.Size]byte][]float32{}
		}
		for i, text := range batch {
			found[text], v.known[key(text)] = made[i], made[i]
		}
		v.mu.Unlock()
	}
	return found, nil
}

// byFrequency returns the distinct texts, the most frequent first and otherwise in their order.
func byFrequency(texts []string) []string {
	times := map[string]int{}
	var distinct []string
	for _, text := range texts {
		times[text]++
		if times[text] == 1 {
			distinct = append(distinct, text)
		}
	}
	slices.SortStableFunc(distinct, func(a, b string) int { return cmp.Compare(times[b], times[a]) })
	return distinct
}

// group puts each of some distinct texts with those that it is most alike on average, or else by itself.
// The average keeps a chain of neighbours from joining two subjects. A text without a vector stays alone.
func group(texts []string, vectors map[string][]float32) [][]string {
	var groups [][]string
	var sums [][]float32
	var packed []embed.Packed // the sums, as they are compared
	for _, text := range texts {
		vector, best, closest := vectors[text], -1, float32(minSimilarity)
		own := embed.Pack(vector)
		for i, sum := range sums {
			if vector == nil || len(sum) != len(vector) {
				continue
			}
			if similarity := own.Dot(packed[i]) / float32(len(groups[i])); similarity >= closest {
				best, closest = i, similarity
			}
		}
		if best < 0 {
			groups, sums, packed = append(groups, []string{text}), append(sums, slices.Clone(vector)), append(packed, own)
			continue
		}
		groups[best] = append(groups[best], text)
		for i, x := range vector {
			sums[best][i] += x
		}
		packed[best] = embed.Pack(sums[best])
	}
	return groups
}
