package moonshine

import (
	"context"
	"errors"
	"runtime/debug"

	"trunkline/internal/models"
	"trunkline/internal/onnx"
	"trunkline/media/vad"
)

func hubFiles() (encoder, decoder, tokenizer models.File) {
	file := func(path, sum string) models.File {
		return models.File{Repo: "onnx-community/moonshine-base-ONNX", Revision: "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad", Path: path, SHA256: sum}
	}
	return file("onnx/encoder_model.onnx", "153e128e7abd64a74ee47f2c3f585c3171c4d46cbb368b032827934c4e01e779"),
		file("onnx/decoder_model_merged_quantized.onnx", "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3"),
		file("tokenizer.json", "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f")
}

// model is all that recognition loads.
type model struct {
	detector              *vad.Detector
	encoder, listen, step *onnx.Session
	vocabulary            vocabulary
}

func loadModel(ctx context.Context, lib *models.Library) (m *model, err error) {
	defer debug.FreeOSMemory() // rebuilding the decoder leaves a copy of its weights behind
	m = &model{}
	encoder, decoder, tokenizer := hubFiles()
	m.detector, err = vad.New(ctx, lib)
	if err != nil {
		return nil, err
	}
	m.encoder, err = lib.Session(ctx, encoder)
	if err != nil {
		return nil, err
	}
	err = m.loadDecoder(ctx, lib, decoder)
	if err != nil {
		return nil, err
	}
	data, err := lib.Read(ctx, tokenizer)
	if err != nil {
		return nil, err
	}
	m.vocabulary, err = readVocabulary(data)
	return m, err
}

func (m *model) loadDecoder(ctx context.Context, lib *models.Library, file models.File) error {
	data, unmap, err := lib.Map(ctx, file)
	if err != nil {
		return err
	}
	defer unmap()
	published, err := onnx.Read(data)
	if err != nil {
		return err
	}
	var listenErr, stepErr error
	m.listen, listenErr = lib.Parse(crossAttentionModel(published))
	m.step, stepErr = lib.Parse(stepModel(published))
	return errors.Join(listenErr, stepErr)
}

// encode encodes audio. The caller releases the decoder.
func (m *model) encode(ctx context.Context, worker models.Worker, samples []float32) (*decoder, error) {
	encoded, err := worker.Run(ctx, m.encoder, []onnx.Tensor{onnx.Floats("input_values", samples, 1, len(samples))}, "last_hidden_state")
	if err != nil {
		return nil, err
	}
	defer encoded.Release()
	audio, err := worker.Run(ctx, m.listen, []onnx.Tensor{encoded.Tensors[0].As("audio")}, layerNames("audio")...)
	return &decoder{worker: worker, session: m.step, audio: audio}, err
}
