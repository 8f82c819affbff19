package knowledge

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"

	"trunkline/dialog/embed"
	"trunkline/internal/filecache"
)

// batch is how many passages are embedded, and cached, together.
const batch = 128

// unrelated are texts that share no subject. Embedders differ in how alike they find even these.
var unrelated = []string{
	"The recipe needs two eggs and a cup of flour.", "Jupiter has dozens of moons.", "Who won the match last night?",
	"The violin section entered a bar early.", "Replace the brake pads when they wear thin.", "Why do leaves turn red in autumn?",
}

// meanings holds a vector for each passage.
type meanings struct {
	embedder embed.Embedder
	vectors  []float32
	width    int
	chance   float32 // the cosine of unrelated texts
}

func embedAll(ctx context.Context, embedder embed.Embedder, c filecache.Cache, b *Base) (*meanings, error) {
	m := &meanings{embedder: embedder}
	probes, err := m.embed(ctx, c, unrelated)
	if err != nil {
		return nil, err
	}
	m.width = len(probes) / len(unrelated)
	for n := 1; n < len(unrelated); n++ {
		m.chance += embed.Dot(probes[(n-1)*m.width:][:m.width], probes[n*m.width:]) / float32(len(unrelated)-1)
	}
	m.chance = min(max(m.chance, 0), 0.9)
	m.vectors = make([]float32, 0, len(b.passages)*m.width)
	for _, d := range b.documents {
		for passages := range slices.Chunk(b.passages[d.first:d.end], batch) {
			texts := make([]string, len(passages))
			for n, p := range passages {
				texts[n] = p.indexed()
			}
			vectors, err := m.embed(ctx, c, texts)
			if err != nil {
				return nil, err
			}
			m.vectors = append(m.vectors, vectors...)
		}
	}
	if len(m.vectors) != len(b.passages)*m.width {
		return nil, errWidth
	}
	return m, nil
}

var errWidth = errors.New("the embedder's vectors differ in length")

// embed returns the texts' vectors, one after another.
func (m *meanings) embed(ctx context.Context, c filecache.Cache, texts []string) ([]float32, error) {
	key := filecache.Key(append([]string{"vectors", m.embedder.Name()}, texts...)...)
	if data, ok := c.Load(key); ok {
		vectors := make([]float32, len(data)/4)
		_, err := binary.Decode(data, binary.LittleEndian, vectors)
		return vectors, err
	}
	each, err := m.embedder.Embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	vectors := slices.Concat(each...)
	data, err := binary.Append(nil, binary.LittleEndian, vectors)
	c.Store(key, data)
	return vectors, err
}

func (m *meanings) question(ctx context.Context, text string) ([]float32, error) {
	vectors, err := m.embedder.Embed(ctx, []string{text})
	if err != nil {
		return nil, err
	}
	if len(vectors[0]) != m.width {
		return nil, errWidth
	}
	return vectors[0], nil
}

// likeness is 1 for the same meaning and about 0 for an unrelated one.
func (m *meanings) likeness(question []float32, passage int) float32 {
	return (embed.Dot(question, m.vectors[passage*m.width:]) - m.chance) / (1 - m.chance)
}
