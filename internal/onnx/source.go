package onnx

import (
	"errors"

	"google.golang.org/protobuf/encoding/protowire"
)

// Source is a published model, with its branches, as material for a Graph.
type Source struct {
	weights  map[string][]byte   // TensorProto messages, by name
	operands map[string][][]byte // the inputs of each node, by the name of its first result
	err      error
}

// Read takes a model apart. The Source refers to the model's memory.
func Read(model []byte) (*Source, error) {
	s := &Source{weights: map[string][]byte{}, operands: map[string][][]byte{}}
	for graphs := s.fields(modelGraph, model); len(graphs) > 0; {
		for _, tensor := range s.fields(graphWeights, graphs...) {
			s.weights[string(s.first(tensorName, tensor))] = tensor
		}
		nodes := s.fields(graphNode, graphs...)
		for _, node := range nodes {
			s.operands[string(s.first(nodeOut, node))] = s.fields(nodeIn, node)
		}
		graphs = s.fields(attributeGraph, s.fields(nodeAttribute, nodes...)...)
	}
	return s, s.err
}

// Floats returns the raw data of a weight, read as floats.
func (s *Source) Floats(name string) []float32 {
	data := s.first(tensorData, s.weights[name])
	values := make([]float32, len(data)/4)
	copy(bytesOf(values), data)
	return values
}

// Operand returns the name of input i of the node that makes a tensor, which must exist.
func (s *Source) Operand(result string, i int) string { return string(s.operands[result][i]) }

func (s *Source) first(tag protowire.Number, message []byte) []byte {
	return append(s.fields(tag, message), nil)[0]
}

// fields returns the contents of each field with a tag in some messages.
func (s *Source) fields(tag protowire.Number, messages ...[]byte) (found [][]byte) {
	for _, message := range messages {
		for len(message) > 0 {
			got, kind, length := protowire.ConsumeField(message)
			if length < 0 {
				s.err = errors.New("the file is not an ONNX model")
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
