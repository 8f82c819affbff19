package onnx

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
)

// Field numbers in onnx.proto, by message.
const (
	modelVersion, modelGraph, modelOperators              = 1, 7, 8
	operatorsVersion                                      = 2
	graphNode, graphName, graphWeights, graphIn, graphOut = 1, 2, 5, 11, 12
	nodeIn, nodeOut, nodeOperator, nodeAttribute          = 1, 2, 4, 5
	attributeGraph                                        = 6
	tensorSize, tensorElement, tensorName, tensorData     = 1, 2, 8, 9
	valueName, valueType                                  = 1, 2
	typeTensor, typeElement                               = 1, 1
)

// Graph builds a model whose tensors are all floats, from operators of set 13
// with their default attributes. Tensors are referred to by name.
type Graph struct {
	encoded []byte
	tensors int
}

// Input declares an input, and returns its name.
func (g *Graph) Input(name string) string {
	g.add(graphIn, text(valueName, name), field(valueType, field(typeTensor, number(typeElement, float32Element))))
	return name
}

// Constant adds fixed values.
func (g *Graph) Constant(values []float32, shape ...int) string {
	name := g.newName()
	tensor := slices.Concat(text(tensorName, name), number(tensorElement, float32Element))
	for _, size := range shape {
		tensor = append(tensor, number(tensorSize, size)...)
	}
	data := make([]byte, 0, 4*len(values))
	for _, value := range values {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(value))
	}
	g.add(graphWeights, tensor, field(tensorData, data))
	return name
}

// Apply adds an operator that has one result.
func (g *Graph) Apply(operator string, inputs ...string) string {
	name := g.newName()
	node := slices.Concat(text(nodeOperator, operator), text(nodeOut, name))
	for _, input := range inputs {
		node = append(node, text(nodeIn, input)...)
	}
	g.add(graphNode, node)
	return name
}

// Output offers a tensor as an output under a name.
func (g *Graph) Output(name, tensor string) {
	g.add(graphNode, text(nodeOperator, "Identity"), text(nodeIn, tensor), text(nodeOut, name))
	g.add(graphOut, text(valueName, name))
}

// Model returns the graph as the contents of an ONNX file.
func (g *Graph) Model() []byte {
	return slices.Concat(number(modelVersion, 8), field(modelOperators, number(operatorsVersion, 13)),
		field(modelGraph, text(graphName, "graph"), g.encoded))
}

func (g *Graph) add(tag protowire.Number, parts ...[]byte) {
	g.encoded = append(g.encoded, field(tag, parts...)...)
}

func (g *Graph) newName() string {
	g.tensors++
	return fmt.Sprint("t", g.tensors)
}

// Expose returns a model whose named inner tensors can be asked for as outputs.
// Protocol buffers merge when they are joined.
func Expose(model []byte, tensors ...string) []byte {
	for _, name := range tensors {
		model = append(model, field(modelGraph, field(graphOut, text(valueName, name)))...)
	}
	return model
}

// Weights returns, by name, the raw weights of a model and of its branches, read as floats.
func Weights(model []byte) (map[string][]float32, error) {
	var r reader
	weights := map[string][]float32{}
	for graphs := r.fields(modelGraph, model); len(graphs) > 0; {
		for _, tensor := range r.fields(graphWeights, graphs...) {
			name, data := slices.Concat(r.fields(tensorName, tensor)...), slices.Concat(r.fields(tensorData, tensor)...)
			values := make([]float32, len(data)/4)
			for i := range values {
				values[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
			}
			weights[string(name)] = values
		}
		graphs = r.fields(attributeGraph, r.fields(nodeAttribute, r.fields(graphNode, graphs...)...)...)
	}
	return weights, r.err
}

type reader struct{ err error }

// fields returns the contents of each field with a tag in some messages.
func (r *reader) fields(tag protowire.Number, messages ...[]byte) (found [][]byte) {
	for _, message := range messages {
		for len(message) > 0 {
			got, kind, length := protowire.ConsumeField(message)
			if length < 0 {
				r.err = errors.New("the file is not an ONNX model")
				return nil
			}
			if got == tag && kind == protowire.BytesType {
				_, _, skip := protowire.ConsumeTag(message)
				contents, _ := protowire.ConsumeBytes(message[skip:])
				found = append(found, contents)
			}
			message = message[length:]
		}
	}
	return found
}

func field(tag protowire.Number, parts ...[]byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, tag, protowire.BytesType), slices.Concat(parts...))
}

func text(tag protowire.Number, value string) []byte { return field(tag, []byte(value)) }

func number(tag protowire.Number, value int) []byte {
	return protowire.AppendVarint(protowire.AppendTag(nil, tag, protowire.VarintType), uint64(value))
}
