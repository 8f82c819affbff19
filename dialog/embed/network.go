package embed

import (
	"fmt"
	"math"
	"strings"

	"trunkline/internal/onnx"
)

// The shape of MiniLM.
const (
	layers      = 6
	heads       = 12
	headSize    = 32
	miniLMWidth = heads * headSize
	innerLayers = 4 // whose output is offered too
)

// A network rebuilds the published MiniLM from its weights. That one rounds its values to bytes by their
// range over a whole batch, so that texts would change each other's vectors. This one does so for each token.
type network struct {
	onnx.Graph
	published *onnx.Source
	layer     int
}

// rounded is rows of bytes, and what to multiply each row by.
type rounded struct{ bytes, scales string }

// miniLMNetwork takes the "tokens" of several texts of one length, and the "positions" from zero up to that length.
// It gives each token's vector after the "last" layer and after an "inner" one.
func miniLMNetwork(published *onnx.Source) []byte {
	n := &network{published: published}
	x := n.Apply("Add", n.lookUp("word", n.IntInput("tokens")), n.lookUp("token_type", n.Ints(0)))
	x = n.Apply("Add", x, n.lookUp("position", n.IntInput("positions")))
	x = n.normalise(x, "embeddings")
	for n.layer = range layers {
		prefix := fmt.Sprint("encoder.layer.", n.layer)
		attended := n.project(n.round(n.attend(n.round(x))), "attention/output/dense")
		x = n.normalise(n.Apply("Add", attended, x), prefix+".attention.output")
		wide := n.Apply(onnx.RuntimeOperator+"Gelu", n.project(n.round(x), "intermediate/dense"))
		x = n.normalise(n.Apply("Add", n.project(n.round(wide), "output/dense"), x), prefix+".output")
		if n.layer+1 == innerLayers {
			n.Output("inner", x)
		}
	}
	n.Output("last", x)
	return n.Model()
}

func (n *network) lookUp(table, indices string) string {
	weight := func(part string) string { return n.Copy(n.published, "embeddings."+table+"_embeddings.weight_"+part) }
	return n.Apply("DequantizeLinear", n.Apply("Gather", weight("quantized"), indices), weight("scale"), weight("zero_point"))
}

// normalise is layer normalisation, in a form that the runtime does not fuse into its own operator, which is four times slower.
func (n *network) normalise(x, name string) string {
	centred := n.Apply("Sub", x, n.Reduce("Mean", x))
	variance := n.Apply("Add", n.Reduce("Mean", n.Apply("Mul", centred, centred)), n.Constant([]float32{1e-12}))
	x = n.Apply("Mul", centred, n.Apply("Reciprocal", n.Apply("Sqrt", variance)))
	x = n.Apply("Mul", x, n.Copy(n.published, name+".LayerNorm.weight"))
	return n.Apply("Add", x, n.Copy(n.published, name+".LayerNorm.bias"))
}

// byteZero is the byte that stands for zero.
const byteZero = 128

func (n *network) round(x string) rounded {
	peaks := n.Apply("Max", n.Reduce("Max", x), n.Apply("Neg", n.Reduce("Min", x)))
	scales := n.Apply("Mul", peaks, n.Constant([]float32{1.0 / math.MaxInt8}))
	scaled := n.Apply("Mul", x, n.Apply("Reciprocal", scales))
	return rounded{n.Apply("QuantizeLinear", scaled, n.Constant([]float32{1}), n.Byte(byteZero)), scales}
}

// project multiplies by one of the layer's matrices, whose own names are only numbers, and adds its bias.
func (n *network) project(x rounded, name string) string {
	product := fmt.Sprintf("/encoder/layer.%d/%s/MatMul_output_0_output_quantized", n.layer, name)
	matrix := n.published.Operand(product, 1)
	columnScales := n.Copy(n.published, strings.TrimSuffix(matrix, "quantized")+"scale")
	y := n.Apply(onnx.RuntimeOperator+"MatMulIntegerToFloat", x.bytes, n.Copy(n.published, matrix), x.scales, columnScales, n.Byte(byteZero))
	bias := fmt.Sprintf("encoder.layer.%d.%s.bias", n.layer, strings.ReplaceAll(name, "/", "."))
	return n.Apply("Add", y, n.Copy(n.published, bias))
}

func (n *network) attend(x rounded) string {
	byHead := func(name string, order ...int) string {
		return n.Transpose(n.Apply("Reshape", n.project(x, "attention/self/"+name), n.Ints(0, 0, heads, headSize)), order...)
	}
	scores := n.Apply("MatMul", byHead("query", 0, 2, 1, 3), byHead("key", 0, 2, 3, 1))
	weights := n.Apply("Softmax", n.Apply("Mul", scores, n.Constant([]float32{float32(1 / math.Sqrt(headSize))})))
	mixed := n.Apply("MatMul", weights, byHead("value", 0, 2, 1, 3))
	return n.Apply("Reshape", n.Transpose(mixed, 0, 2, 1, 3), n.Ints(0, 0, miniLMWidth))
}
