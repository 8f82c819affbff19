package embed

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"trunkline/internal/models"
	"trunkline/internal/onnx"
)

// batchTokens is enough for a run's fixed costs not to matter, and few enough for its values to stay in the processor's cache.
const batchTokens = 128

func miniLMFile(path, sum string) models.File {
	return models.File{Repo: "Xenova/all-MiniLM-L6-v2", Revision: "751bff37182d3f1213fa05d7196b954e230abad9", Path: path, SHA256: sum}
}

// MiniLM is the embedded model, for English. It reads the first 256 tokens of a text, about 200 words.
type MiniLM struct {
	lib        *models.Library
	model      *models.Lazy[miniLMModel]
	forIntents bool
}

type miniLMModel struct {
	session *onnx.Session
	pieces  wordPieces
}

// NewMiniLM returns an embedder that loads its model, downloading it if need be, on first use.
func NewMiniLM(lib *models.Library) *MiniLM {
	return &MiniLM{lib: lib, model: models.NewLazy(func(ctx context.Context) (miniLMModel, error) {
		file, unmap, err := lib.Map(ctx, miniLMFile("onnx/model_quantized.onnx", "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"))
		if err != nil {
			return miniLMModel{}, err
		}
		defer unmap()
		published, err := onnx.Read(file)
		if err != nil {
			return miniLMModel{}, err
		}
		session, err := lib.Parse(miniLMNetwork(published))
		if err != nil {
			return miniLMModel{}, err
		}
		vocabulary, err := lib.Read(ctx, miniLMFile("vocab.txt", "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"))
		return miniLMModel{session, newWordPieces(string(vocabulary))}, err
	})}
}

// ForIntents returns an embedder on the same model whose vectors tell requests
// apart better. The last layer, trained for search, keeps mostly the topic;
// an earlier one still knows "set an alarm" from "is an alarm set".
func (m *MiniLM) ForIntents() Embedder { return &MiniLM{lib: m.lib, model: m.model, forIntents: true} }

// Name implements Embedder.
func (m *MiniLM) Name() string {
	if m.forIntents {
		return "all-MiniLM-L6-v2 int8 by token for intents"
	}
	return "all-MiniLM-L6-v2 int8 by token"
}

// Knows reports whether a word in lower case is among the model's twenty
// thousand or so whole words, or is one of them with a common ending. It is
// false until the model has loaded.
func (m *MiniLM) Knows(word string) bool {
	model, _ := m.model.Loaded()
	for _, ending := range []string{"", "s", "ed", "d", "ing"} {
		if _, ok := model.pieces[strings.TrimSuffix(word, ending)]; ok {
			return true
		}
	}
	return false
}

// Embed implements Embedder. One text is taken to be a caller's and goes first;
// several are background work. With no texts it only loads the model.
func (m *MiniLM) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	model, err := m.model.Get(ctx)
	if err != nil {
		return nil, err
	}
	vectors := make([][]float32, len(texts))
	batches := batchesOf(model.pieces, texts)
	if len(texts) == 1 {
		return vectors, m.embed(ctx, model, models.Understanding, batches[0], vectors)
	}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(batches) && running.Err() == nil; i++ {
		group.Go(func() error { return m.embed(running, model, models.Background, batches[i], vectors) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return vectors, ctx.Err()
}

// A batch is texts that have the same number of tokens, so that none needs padding.
type batch struct {
	places []int   // among all the texts
	tokens []int64 // of one text after another
}

func batchesOf(pieces wordPieces, texts []string) (batches []batch) {
	open := map[int]batch{} // by length
	for place, text := range texts {
		tokens := pieces.tokens(text)
		b := open[len(tokens)]
		b.places, b.tokens = append(b.places, place), append(b.tokens, tokens...)
		open[len(tokens)] = b
		if len(b.tokens) >= batchTokens {
			batches = append(batches, b)
			delete(open, len(tokens))
		}
	}
	return slices.AppendSeq(batches, maps.Values(open))
}

// embed puts a batch's vectors in their places.
func (m *MiniLM) embed(ctx context.Context, model miniLMModel, lane models.Lane, b batch, vectors [][]float32) error {
	positions := make([]int64, len(b.tokens)/len(b.places))
	for i := range positions {
		positions[i] = int64(i)
	}
	worker, err := m.lib.Acquire(ctx, lane)
	if err != nil {
		return err
	}
	defer worker.Release()
	out, err := worker.Run(ctx, model.session, []onnx.Tensor{
		onnx.Ints("tokens", b.tokens, len(b.places), len(positions)),
		onnx.Ints("positions", positions, len(positions)),
	}, "last", "inner")
	if err != nil {
		return fmt.Errorf("embed text: %w", err)
	}
	defer out.Release()
	last, inner, size := out.Tensors[0].Floats(), out.Tensors[1].Floats(), len(positions)*miniLMWidth
	for i, place := range b.places {
		vectors[place] = m.pool(last[i*size:][:size], inner[i*size:][:size])
	}
	return nil
}

// pool makes a text's vector from those of its tokens.
func (m *MiniLM) pool(last, inner []float32) []float32 {
	vector := make([]float32, miniLMWidth)
	words := len(last) - miniLMWidth // where they end; the first and last tokens are markers
	if !m.forIntents || words == miniLMWidth {
		addMean(vector, last, 1)
		return vector
	}
	addMean(vector, last[miniLMWidth:words], 1)
	addMean(vector, inner[miniLMWidth:words], 0.75)
	addMean(vector, inner[miniLMWidth:2*miniLMWidth], 0.15) // the first word is often the verb or the question word
	Normalize(vector)
	return vector
}

// addMean adds to vector the mean of some tokens' vectors, scaled to a length.
func addMean(vector, tokens []float32, length float32) {
	mean := make([]float32, miniLMWidth)
	for token := range slices.Chunk(tokens, miniLMWidth) {
		for i, value := range token {
			mean[i] += value
		}
	}
	Normalize(mean)
	for i, value := range mean {
		vector[i] += length * value
	}
}
