package knowledge

import (
	"context"
	"slices"

	"trunkline/dialog/embed"
	"trunkline/internal/filecache"
)

// unrelated are texts that share no subject. Embedders differ in how alike they find even these.
var unrelated = []string{
	"The recipe needs two eggs and a cup of flour.", "Jupiter has dozens of moons.", "Who won the match last night?",
	"The violin section entered a bar early.", "Replace the brake pads when they wear thin.", "Why do leaves turn red in autumn?",
}

// meanings holds a vector for each passage.
type meanings struct {
	embedder embed.Embedder
	vectors  []embed.Packed
	chance   float32 // the cosine of unrelated texts
}

func embedAll(ctx context.Context, embedder embed.Embedder, cache filecache.Cache, passages []passage) (*meanings, error) {
	if _, err := embedder.Embed(ctx, nil); err != nil { // loads a model, which the first question has no time to wait for
		return nil, err
	}
	texts := slices.Clone(unrelated)
	for _, p := range passages {
		texts = append(texts, p.indexed())
	}
	vectors, err := embed.All(ctx, embedder, cache, texts)
	if err != nil {
		return nil, err
	}
	var chance float32
	for n := 1; n < len(unrelated); n++ {
		chance += vectors[n-1].Dot(vectors[n]) / float32(len(unrelated)-1)
	}
	return &meanings{embedder: embedder, vectors: vectors[len(unrelated):], chance: min(max(chance, 0), 0.9)}, nil
}

// question returns a text's vector, or nil if the embedder fails.
func (m *meanings) question(ctx context.Context, text string) *embed.Packed {
	vectors, err := m.embedder.Embed(ctx, []string{text})
	if err != nil {
		return nil
	}
	if vector := embed.Pack(vectors[0]); len(vector.Values) == len(m.vectors[0].Values) {
		return &vector
	}
	return nil
}

// likeness is 1 for the same meaning and about 0 for an unrelated one.
func (m *meanings) likeness(question *embed.Packed, passage int) float32 {
	return (question.Dot(m.vectors[passage]) - m.chance) / (1 - m.chance)
}
