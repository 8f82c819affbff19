package knowledge

import (
	"cmp"
	"context"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/embed"
)

// unrelated are texts that share no subject. Embedders differ in how alike they find even these.
var unrelated = []string{
	"The recipe needs two eggs and a cup of flour.", "Jupiter has dozens of moons.", "Who won the match last night?",
	"The violin section entered a bar early.", "Replace the brake pads when they wear thin.", "Why do leaves turn red in autumn?",
}

// meanings holds a vector for each passage. That of one which is not embedded yet is empty.
type meanings struct {
	embedder embed.Embedder
	vectors  []embed.Packed
	width    int
	chance   float32 // the cosine of unrelated texts
}

// indexMeanings embeds the passages, and lets searches use each batch as it is done.
func (b *Base) indexMeanings(ctx context.Context, options Options, progress func(done int)) (err error) {
	defer close(b.indexed)
	defer func() { b.embedErr = err }()
	defer options.cache().RemoveUnused()
	embedder := options.Embedder
	_, englishOnly := embedder.(*embed.MiniLM)
	if embedder == nil || len(b.passages) == 0 || englishOnly && dialog.Base(cmp.Or(options.Language, "en")) != "en" {
		return nil
	}
	if _, err := embedder.Embed(ctx, nil); err != nil { // loads a model, which the first question has no time to wait for
		return err
	}
	texts := slices.Clone(unrelated)
	for _, p := range b.passages {
		texts = append(texts, p.indexed())
	}
	return embed.Gradually(ctx, embedder, options.cache(), texts, func(vectors []embed.Packed, missing int) {
		b.meanings.Store(newMeanings(embedder, vectors))
		progress(max(len(b.passages)-missing, 0))
	})
}

// newMeanings takes the vectors of the unrelated texts and then of the passages. It returns nil until it has the former.
func newMeanings(embedder embed.Embedder, vectors []embed.Packed) *meanings {
	if slices.ContainsFunc(vectors[:len(unrelated)], func(v embed.Packed) bool { return v.Values == nil }) {
		return nil
	}
	var chance float32
	for n := 1; n < len(unrelated); n++ {
		chance += vectors[n-1].Dot(vectors[n]) / float32(len(unrelated)-1)
	}
	return &meanings{embedder: embedder, vectors: slices.Clone(vectors[len(unrelated):]), width: len(vectors[0].Values), chance: min(max(chance, 0), 0.9)}
}

// embeddedQuestion is a question's vector, with those of the passages to compare it to. The zero value compares to none.
type embeddedQuestion struct {
	*meanings
	vector embed.Packed
}

// embed returns the zero value if there are no meanings, or if the embedder fails or stalls.
func (m *meanings) embed(ctx context.Context, question string) embeddedQuestion {
	if m == nil || question == "" {
		return embeddedQuestion{}
	}
	ctx, cancel := context.WithTimeout(ctx, embedWithin)
	defer cancel()
	vectors, err := m.embedder.Embed(ctx, []string{question})
	if err != nil || len(embed.Pack(vectors[0]).Values) != m.width {
		return embeddedQuestion{}
	}
	return embeddedQuestion{m, embed.Pack(vectors[0])}
}

// likeness is 1 for the same meaning and about 0 for an unrelated one, if it is known.
func (q *embeddedQuestion) likeness(passage int) (likeness float32, known bool) {
	if q.meanings == nil || q.vectors[passage].Values == nil {
		return 0, false
	}
	return (q.vector.Dot(q.vectors[passage]) - q.chance) / (1 - q.chance), true
}
