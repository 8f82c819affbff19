package moonshine

import (
	"context"
	"slices"

	"trunkline/internal/models"
	"trunkline/internal/onnx"
)

// hidden is the mask's score for a token that a hypothesis does not have.
const hidden = -1e9

// decoder predicts the next tokens for one stretch of encoded audio.
type decoder struct {
	worker  models.Worker
	session *onnx.Session
	audio   onnx.Outputs // its keys and values
	last    onnx.Outputs // the logits, then the keys and values of all tokens taken
	taken   int
}

// branch is a token to take, and where the tokens before it are among those taken.
type branch struct {
	token int
	path  []int
}

// prediction is what follows one hypothesis.
type prediction struct {
	logits []float32 // valid until the next step
	path   []int     // where the hypothesis's tokens are among those taken
}

// step takes the last token of each hypothesis, all of one length, and predicts the next.
func (d *decoder) step(ctx context.Context, beam []branch) ([]prediction, error) {
	taken := d.taken + len(beam)
	tokens, mask := make([]int64, len(beam)), slices.Repeat([]float32{hidden}, len(beam)*taken)
	predictions := make([]prediction, len(beam))
	for row, g := range beam {
		tokens[row], predictions[row].path = int64(g.token), append(slices.Clip(g.path), d.taken+row)
		for _, at := range predictions[row].path {
			mask[row*taken+at] = 0
		}
	}
	inputs := slices.Concat(d.audio.Tensors, d.past(), []onnx.Tensor{
		onnx.Ints("tokens", tokens, len(beam)), onnx.Floats("mask", mask, len(beam), taken),
		onnx.Floats("rotation", rotationAt(len(beam[0].path)), headSize, headSize),
	})
	out, err := d.worker.Run(ctx, d.session, inputs, append([]string{"logits"}, layerNames("present")...)...)
	if err != nil {
		return nil, err
	}
	d.last.Release()
	d.last, d.taken = out, taken
	logits := out.Tensors[0].Floats()
	for row := range predictions {
		predictions[row].logits = logits[row*len(logits)/len(beam):]
	}
	return predictions, nil
}

func (d *decoder) past() (past []onnx.Tensor) {
	for i, name := range layerNames("past") {
		if d.taken == 0 {
			past = append(past, onnx.Floats(name, nil, heads, 0, headSize))
		} else {
			past = append(past, d.last.Tensors[1+i].As(name))
		}
	}
	return past
}

func (d *decoder) release() {
	d.last.Release()
	d.audio.Release()
}
