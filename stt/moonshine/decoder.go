package moonshine

import (
	"context"
	"fmt"

	"trunkline/internal/models"
	"trunkline/internal/onnx"
)

// The shape of the decoder's attention.
const (
	layers   = 8
	heads    = 8
	headSize = 52
	// A side, encoder or decoder, has keys and values for each layer.
	sideTensors = 2 * layers
)

// decoder predicts the next token for one stretch of encoded audio.
type decoder struct {
	worker  models.Worker
	session *onnx.Session
	audio   onnx.Tensor

	first   onnx.Outputs   // of the first step; they hold the encoder's keys and values
	held    []onnx.Outputs // of later steps, oldest first
	inputs  []onnx.Tensor  // token, audio, branch, the decoder's side, the encoder's side
	outputs []string       // logits, the decoder's side, and at first the encoder's side
}

const fixedInputs = 3

// prediction is valid until the decoder forgets its step.
type prediction struct {
	logits []float32
	past   []onnx.Tensor // the keys and values of the tokens so far
}

// start predicts the first token.
func (d *decoder) start(ctx context.Context) (p prediction, err error) {
	d.inputs = []onnx.Tensor{tokenInput(startToken), d.audio.As("encoder_hidden_states"), onnx.Bool("use_cache_branch", false)}
	d.outputs = []string{"logits"}
	for _, side := range []string{"decoder", "encoder"} {
		for layer := range layers {
			for _, kind := range []string{"key", "value"} {
				name := fmt.Sprintf("%d.%s.%s", layer, side, kind)
				d.inputs = append(d.inputs, onnx.Floats("past_key_values."+name, nil, 1, heads, 0, headSize))
				d.outputs = append(d.outputs, "present."+name)
			}
		}
	}
	if d.first, err = d.worker.Run(ctx, d.session, d.inputs, d.outputs...); err != nil {
		return p, err
	}
	d.inputs[2] = onnx.Bool("use_cache_branch", true)
	d.setPast(d.first.Tensors[1:])
	d.outputs = d.outputs[:1+sideTensors]
	return predictionIn(d.first), nil
}

// next predicts what follows token, which followed the tokens of before.
func (d *decoder) next(ctx context.Context, before prediction, token int) (prediction, error) {
	d.inputs[0] = tokenInput(token)
	d.setPast(before.past)
	out, err := d.worker.Run(ctx, d.session, d.inputs, d.outputs...)
	if err != nil {
		return prediction{}, err
	}
	d.held = append(d.held, out)
	return predictionIn(out), nil
}

func (d *decoder) setPast(past []onnx.Tensor) {
	for i, tensor := range past {
		input := &d.inputs[fixedInputs+i]
		*input = tensor.As(input.Name)
	}
}

// forget frees all but the last few predictions.
func (d *decoder) forget(keep int) {
	for len(d.held) > keep {
		d.held[0].Release()
		d.held = d.held[1:]
	}
}

func (d *decoder) release() {
	d.forget(0)
	d.first.Release()
}

func tokenInput(token int) onnx.Tensor {
	return onnx.Ints("input_ids", []int64{int64(token)}, 1, 1)
}

func predictionIn(out onnx.Outputs) prediction {
	return prediction{logits: out.Tensors[0].Floats(), past: out.Tensors[1 : 1+sideTensors]}
}
