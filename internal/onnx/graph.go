package onnx

import (
	"bytes"
	"fmt"
	"strings"
)

// RuntimeOperator is the prefix of an operator that is ONNX Runtime's own.
const RuntimeOperator = runtimeDomain + "."

const runtimeDomain = "com.microsoft"

// Graph builds a model from operators of set 17. Tensors are referred to by name.
type Graph struct {
	fields  [][]byte
	tensors int
	copied  map[string]bool
}

// Input declares an input of floats, and returns its name.
func (g *Graph) Input(name string) string { return g.input(name, float32Element) }

// IntInput declares an input of 64-bit integers, and returns its name.
func (g *Graph) IntInput(name string) string { return g.input(name, int64Element) }

func (g *Graph) input(name string, element int) string {
	g.fields = append(g.fields, field(graphIn, text(valueName, name), field(valueType, field(typeTensor, numbers(typeElement, element)))))
	return name
}

// Constant adds fixed values, which must not change until Model has returned.
func (g *Graph) Constant(values []float32, shape ...int) string {
	return g.constant(float32Element, shape, fieldInParts(tensorData, bytesOf(values))...)
}

// Ints adds a fixed list of integers, such as a shape.
func (g *Graph) Ints(values ...int) string {
	return g.constant(int64Element, []int{len(values)}, numbers(tensorInts, values...))
}

// Byte adds a fixed unsigned byte.
func (g *Graph) Byte(value byte) string {
	return g.constant(uint8Element, nil, field(tensorData, []byte{value}))
}

func (g *Graph) constant(element int, shape []int, data ...[]byte) string {
	name := g.newName()
	description := [][]byte{text(tensorName, name), numbers(tensorElement, element), numbers(tensorSize, shape...)}
	g.fields = append(g.fields, fieldInParts(graphWeights, append(description, data...)...)...)
	return name
}

// Copy adds a weight of another model, and returns its name.
func (g *Graph) Copy(from *Source, name string) string {
	if g.copied == nil {
		g.copied = map[string]bool{}
	}
	if !g.copied[name] {
		g.copied[name] = true
		g.fields = append(g.fields, fieldInParts(graphWeights, from.weights[name])...)
	}
	return name
}

// Apply adds an operator that has one result, with its default attributes.
func (g *Graph) Apply(operator string, inputs ...string) string {
	return g.node(g.newName(), operator, nil, inputs)
}

// Transpose puts a tensor's axes in another order.
func (g *Graph) Transpose(tensor string, order ...int) string {
	return g.node(g.newName(), "Transpose", listAttribute("perm", order...), []string{tensor})
}

// Reduce takes the Mean, Max or Min along a tensor's last axis, which stays with a length of one.
func (g *Graph) Reduce(kind, tensor string) string {
	return g.node(g.newName(), "Reduce"+kind, listAttribute("axes", -1), []string{tensor})
}

func listAttribute(name string, values ...int) []byte {
	return field(nodeAttribute, text(attributeName, name), numbers(attributeType, intsType), numbers(attributeInts, values...))
}

// Concat joins tensors along an axis.
func (g *Graph) Concat(axis int, tensors ...string) string {
	attribute := field(nodeAttribute, text(attributeName, "axis"), numbers(attributeType, intType), numbers(attributeInt, axis))
	return g.node(g.newName(), "Concat", attribute, tensors)
}

// Output offers a tensor as an output under a name.
func (g *Graph) Output(name, tensor string) {
	g.node(name, "Identity", nil, []string{tensor})
	g.fields = append(g.fields, field(graphOut, text(valueName, name)))
}

func (g *Graph) node(result, operator string, attributes []byte, inputs []string) string {
	operator, own := strings.CutPrefix(operator, RuntimeOperator)
	node := [][]byte{text(nodeOperator, operator), text(nodeOut, result), attributes}
	if own {
		node = append(node, text(nodeDomain, runtimeDomain))
	}
	for _, input := range inputs {
		node = append(node, text(nodeIn, input))
	}
	g.fields = append(g.fields, field(graphNode, node...))
	return result
}

// Model returns the graph as the contents of an ONNX file.
func (g *Graph) Model() []byte {
	versions := [][]byte{
		numbers(modelVersion, 8), field(modelOperators, numbers(operatorsVersion, 17)),
		field(modelOperators, text(operatorsDomain, runtimeDomain), numbers(operatorsVersion, 1)),
	}
	graph := fieldInParts(modelGraph, append(g.fields, text(graphName, "graph"))...)
	return bytes.Join(append(versions, graph...), nil)
}

func (g *Graph) newName() string {
	g.tensors++
	return fmt.Sprint("t", g.tensors)
}
