package onnx

import (
	"slices"
	"unsafe"

	"google.golang.org/protobuf/encoding/protowire"
)

// Field numbers in onnx.proto, by message.
const (
	modelVersion, modelGraph, modelOperators                      = 1, 7, 8
	operatorsDomain, operatorsVersion                             = 1, 2
	graphNode, graphName, graphWeights, graphIn, graphOut         = 1, 2, 5, 11, 12
	nodeIn, nodeOut, nodeOperator, nodeAttribute, nodeDomain      = 1, 2, 4, 5, 7
	attributeName, attributeGraph, attributeType                  = 1, 6, 20
	attributeInt, attributeInts                                   = 3, 8
	tensorSize, tensorElement, tensorInts, tensorName, tensorData = 1, 2, 7, 8, 9
	valueName, valueType                                          = 1, 2
	typeTensor, typeElement                                       = 1, 1
)

// Values of AttributeType.
const intType, intsType = 2, 7

func field(tag protowire.Number, parts ...[]byte) []byte {
	return slices.Concat(fieldInParts(tag, parts...)...)
}

// fieldInParts returns a field without joining it, so that weights are copied only once.
func fieldInParts(tag protowire.Number, parts ...[]byte) [][]byte {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	head := protowire.AppendVarint(protowire.AppendTag(nil, tag, protowire.BytesType), uint64(size))
	return append([][]byte{head}, parts...)
}

func text(tag protowire.Number, value string) []byte { return field(tag, []byte(value)) }

func numbers(tag protowire.Number, values ...int) (encoded []byte) {
	for _, value := range values {
		encoded = protowire.AppendVarint(protowire.AppendTag(encoded, tag, protowire.VarintType), uint64(value))
	}
	return encoded
}

// bytesOf returns the memory of some floats. That is also their form in a file, since the runtime runs only on little-endian processors.
func bytesOf(values []float32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), 4*len(values))
}
