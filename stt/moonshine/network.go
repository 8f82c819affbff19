package moonshine

import (
	"fmt"
	"math"
	"strings"

	"trunkline/internal/onnx"
)

// The shape of the decoder.
const (
	layers     = 8
	heads      = 8
	headSize   = 52
	width      = heads * headSize
	innerWidth = 4 * width
	rotated    = 32 // of a head's values, those that turn with a token's position
)

// A network rebuilds the published decoder from its weights. That one takes one
// hypothesis a step, holds every weight twice, and scores the tokens with a matrix
// of floats that takes longer to read than all the others.
//
// Each layer has keys and values for the audio and for the tokens so far.
type network struct {
	onnx.Graph
	published *onnx.Source
	layer     int
}

// layerNames returns the names of each layer's keys and values of one kind.
func layerNames(kind string) (names []string) {
	for layer := range layers {
		names = append(names, fmt.Sprint(kind, "_keys_", layer), fmt.Sprint(kind, "_values_", layer))
	}
	return names
}

// crossAttentionModel takes the encoder's output as "audio", and gives its keys and values.
func crossAttentionModel(published *onnx.Source) []byte {
	n, names := &network{published: published}, layerNames("audio")
	audio := n.Input("audio")
	for n.layer = range layers {
		n.Output(names[2*n.layer], n.Transpose(n.byHead(n.project(audio, "encoder_attn/k_proj")), 0, 2, 1))
		n.Output(names[2*n.layer+1], n.byHead(n.project(audio, "encoder_attn/v_proj")))
	}
	return n.Model()
}

// stepModel gives the "logits" after each of several "tokens" at one position,
// whose "rotation" it is given. All hypotheses share the past keys and values, and
// each sees its own among them through its row of "mask".
func stepModel(published *onnx.Source) []byte {
	n := &network{published: published}
	audio, past, present := layerNames("audio"), layerNames("past"), layerNames("present")
	rotation, mask := n.Input("rotation"), n.Input("mask")
	words, scale, zero := n.quantised("model.decoder.embed_tokens.weight_merged_0")
	x := n.Apply("DequantizeLinear", n.Apply("Gather", words, n.IntInput("tokens")), scale, zero)
	for n.layer = range layers {
		k, v := 2*n.layer, 2*n.layer+1
		own := n.normalise(x, "input_layernorm")
		turned := func(name string) string { return n.Apply("MatMul", n.byHead(n.project(own, name)), rotation) }
		keys := n.Concat(1, n.Input(past[k]), turned("self_attn/k_proj"))
		values := n.Concat(1, n.Input(past[v]), n.byHead(n.project(own, "self_attn/v_proj")))
		n.Output(present[k], keys)
		n.Output(present[v], values)
		scores := n.Apply("Add", n.score(turned("self_attn/q_proj"), n.Transpose(keys, 0, 2, 1)), mask)
		x = n.Apply("Add", x, n.project(n.attend(scores, values), "self_attn/dense"))

		queries := n.byHead(n.project(n.normalise(x, "post_attention_layernorm"), "encoder_attn/q_proj"))
		x = n.Apply("Add", x, n.project(n.attend(n.score(queries, n.Input(audio[k])), n.Input(audio[v])), "encoder_attn/dense"))
		x = n.Apply("Add", x, n.feedForward(n.normalise(x, "final_layernorm")))
	}
	x = n.Apply("LayerNormalization", x, n.Copy(published, "model.decoder.norm.weight_merged_0"))
	n.Output("logits", n.Apply(quantisedProduct, x, n.Transpose(words, 1, 0), scale, zero))
	return n.Model()
}

const quantisedProduct = onnx.RuntimeOperator + "DynamicQuantizeMatMul"

func (n *network) quantised(name string) (matrix, scale, zero string) {
	return n.Copy(n.published, name+"_quantized"), n.Copy(n.published, name+"_scale"), n.Copy(n.published, name+"_zero_point")
}

func (n *network) weight(name string) string {
	return n.Copy(n.published, fmt.Sprintf("model.decoder.layers.%d.%s_merged_0", n.layer, name))
}

// project multiplies by one of the layer's matrices, whose own names are only numbers.
func (n *network) project(x, name string, bias ...string) string {
	product := fmt.Sprintf("/model/decoder/layers.%d/%s/MatMul_output_0_output_quantized", n.layer, name)
	matrix, scale, zero := n.quantised(strings.TrimSuffix(n.published.Operand(product, 1), "_quantized"))
	return n.Apply(quantisedProduct, append([]string{x, matrix, scale, zero}, bias...)...)
}

func (n *network) normalise(x, name string) string {
	return n.Apply("LayerNormalization", x, n.weight(name+".weight"))
}

// byHead reshapes rows of the model's width to [heads, rows, headSize].
func (n *network) byHead(x string) string {
	return n.Transpose(n.Apply("Reshape", x, n.Ints(-1, heads, headSize)), 1, 0, 2)
}

// score takes keys as [heads, headSize, rows].
func (n *network) score(queries, keys string) string {
	return n.Apply("Mul", n.Apply("MatMul", queries, keys), n.Constant([]float32{float32(1 / math.Sqrt(headSize))}))
}

func (n *network) attend(scores, values string) string {
	return n.Apply("Reshape", n.Transpose(n.Apply("MatMul", n.Apply("Softmax", scores), values), 1, 0, 2), n.Ints(-1, width))
}

func (n *network) feedForward(x string) string {
	both := n.project(x, "mlp/up_proj", n.weight("mlp.up_proj.bias"))
	half := func(i int) string {
		return n.Apply("Slice", both, n.Ints(i*innerWidth), n.Ints((i+1)*innerWidth), n.Ints(1))
	}
	gate := half(1)
	gated := n.Apply("Mul", n.Apply("Mul", gate, n.Apply("Sigmoid", gate)), half(0))
	return n.project(gated, "mlp/down_proj", n.weight("mlp.down_proj.bias"))
}

// rotationAt returns the matrix that gives a query or a key its position, by turning each pair of values through its own angle.
func rotationAt(position int) []float32 {
	var matrix [headSize * headSize]float32
	for i := 0; i < headSize; i += 2 {
		sin, cos := 0.0, 1.0
		if i < rotated {
			sin, cos = math.Sincos(float64(position) * math.Pow(10000, -float64(i)/rotated))
		}
		even, odd := matrix[i*headSize+i:], matrix[(i+1)*headSize+i:]
		even[0], even[1], odd[0], odd[1] = float32(cos), float32(sin), float32(-sin), float32(cos)
	}
	return matrix[:]
}
