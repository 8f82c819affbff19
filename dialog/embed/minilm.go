package embed

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"trunkline/internal/models"
	"trunkline/internal/onnx"
)

const (
	miniLMWidth = 384
	// fourthLayer is the output of the fourth layer of six.
	fourthLayer = "/encoder/layer.3/output/LayerNorm/Add_1_output_0"
)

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
		session, err := lib.Parse(onnx.Expose(file, fourthLayer))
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
		return "all-MiniLM-L6-v2 int8 for intents"
	}
	return "all-MiniLM-L6-v2 int8"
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
	if len(texts) == 1 {
		vectors[0], err = m.embed(ctx, model, models.Understanding, texts[0])
		return vectors, err
	}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(texts) && running.Err() == nil; i++ {
		group.Go(func() (err error) {
			vectors[i], err = m.embed(running, model, models.Background, texts[i])
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return vectors, ctx.Err()
}

// embed runs one text alone. The model quantises its activations by their
// range over a whole batch, so texts in a batch would change each other's vectors.
func (m *MiniLM) embed(ctx context.Context, model miniLMModel, lane models.Lane, text string) ([]float32, error) {
	tokens := model.pieces.tokens(text)
	n := len(tokens)
	worker, err := m.lib.Acquire(ctx, lane)
	if err != nil {
		return nil, err
	}
	defer worker.Release()
	out, err := worker.Run(ctx, model.session, []onnx.Tensor{
		onnx.Ints("input_ids", tokens, 1, n),
		onnx.Ints("attention_mask", slices.Repeat([]int64{1}, n), 1, n),
		onnx.Ints("token_type_ids", make([]int64, n), 1, n),
	}, "last_hidden_state", fourthLayer)
	if err != nil {
		return nil, fmt.Errorf("embed text: %w", err)
	}
	defer out.Release()
	last, inner := out.Tensors[0].Floats(), out.Tensors[1].Floats()
	vector := make([]float32, miniLMWidth)
	if !m.forIntents || n == 2 {
		addMean(vector, last, 1)
		return vector, nil
	}
	// The first and last tokens are markers. The first word is often the verb or the question word.
	addMean(vector, last[miniLMWidth:(n-1)*miniLMWidth], 1)
	addMean(vector, inner[miniLMWidth:(n-1)*miniLMWidth], 0.75)
	addMean(vector, inner[miniLMWidth:2*miniLMWidth], 0.15)
	Normalize(vector)
	return vector, nil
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
