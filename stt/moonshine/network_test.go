package moonshine

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"trunkline/internal/models"
	"trunkline/internal/onnx"
)

// Both round their activations to eight bits, over different rows, so they agree only roughly.
func TestGuessesInOneStepScoreAsInThePublishedDecoder(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	r, ctx := newRecognizer(t), t.Context()
	m, err := r.model.Get(ctx)
	check(err)
	_, file, _ := hubFiles()
	published, err := r.lib.Session(ctx, file)
	check(err)
	worker, err := r.lib.Acquire(ctx, models.Recognition)
	check(err)
	defer worker.Release()
	samples := modelInput(recorded(t, "agent-pass"), 8000)
	encoded, err := worker.Run(ctx, m.encoder, []onnx.Tensor{onnx.Floats("input_values", samples, 1, len(samples))}, "last_hidden_state")
	check(err)
	defer encoded.Release()
	d, err := m.encode(ctx, worker, samples)
	check(err)
	defer d.release()

	texts := [][]string{{" Please", " enter", " your", " password", " followed"}, {" Police", " center", " the", " pass", " port"}}
	tokens, beam := [][]int64{{startToken}, {startToken}}, []branch{{token: startToken}, {token: startToken}}
	for step := range texts[0] {
		predictions, err := d.step(ctx, beam)
		check(err)
		for row, p := range predictions {
			inputs := []onnx.Tensor{
				onnx.Ints("input_ids", tokens[row], 1, step+1), encoded.Tensors[0].As("encoder_hidden_states"), onnx.Bool("use_cache_branch", false),
			}
			for i := range 4 * layers {
				name := fmt.Sprintf("past_key_values.%d.%s", i/4, []string{"decoder.key", "decoder.value", "encoder.key", "encoder.value"}[i%4])
				inputs = append(inputs, onnx.Floats(name, nil, 1, heads, 0, headSize))
			}
			out, err := worker.Run(ctx, published, inputs, "logits")
			check(err)
			all, squares := out.Tensors[0].Floats(), 0.0
			for token, want := range all[step*len(all)/(step+1):][:len(m.vocabulary)] {
				squares += math.Pow(float64(p.logits[token]-want), 2)
			}
			out.Release()
			if off := math.Sqrt(squares / float64(len(m.vocabulary))); off > 0.5 {
				t.Errorf("after %q the logits are off by %.2f", texts[row][:step], off)
			}
			beam[row] = branch{token: slices.Index(m.vocabulary, texts[row][step]), path: p.path}
			tokens[row] = append(tokens[row], int64(beam[row].token))
		}
	}
}
