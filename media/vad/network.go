package vad

import (
	"fmt"

	"trunkline/internal/onnx"
)

// The shape of Silero's network.
const (
	frames     = 4 // of the spectrum, in a window; each is half a window long
	stateSize  = 128
	kernelSize = 3
)

// network returns Silero for one rate, with its own weights and the same
// results, as matrix products. The published graph has convolutions, which the
// runtime does row by row; a product takes a whole batch at once.
//
// Its inputs are frames [batch, 4, window/2], hidden and cell [batch, 128].
func network(published *onnx.Source, rate int) []byte {
	var g onnx.Graph
	weight := func(name string) []float32 { return published.Floats(fmt.Sprintf("%dk/%s", rate/1000, name)) }

	x := spectrum(&g, weight("stft.forward_basis_buffer"), windowSamples(rate)/2)
	steps := frames
	for layer, stride := range []int{1, 2, 2, 1} {
		name := fmt.Sprintf("encoder.%d.reparam_conv.", layer)
		x = g.Apply("Relu", convolve(&g, x, weight(name+"weight"), weight(name+"bias"), steps, stride))
		steps /= stride
	}

	// One step of an LSTM, whose gates are in the order: input, forget, candidate, output.
	hidden, cell := g.Input("hidden"), g.Input("cell")
	gate := func(i int, activation string) string {
		part := func(input, side, added string) string {
			matrix := transposed(weight("decoder.rnn.weight_" + side)[i*stateSize*stateSize:][:stateSize*stateSize], stateSize)
			return g.Apply("Gemm", input, g.Constant(matrix, stateSize, stateSize), added)
		}
		bias := weight("decoder.rnn.bias_ih")[i*stateSize:][:stateSize]
		for j, other := range weight("decoder.rnn.bias_hh")[i*stateSize:][:stateSize] {
			bias[j] += other
		}
		return g.Apply(activation, part(hidden, "hh", part(x, "ih", g.Constant(bias, stateSize))))
	}
	nextCell := g.Apply("Add", g.Apply("Mul", gate(1, "Sigmoid"), cell), g.Apply("Mul", gate(0, "Sigmoid"), gate(2, "Tanh")))
	nextHidden := g.Apply("Mul", gate(3, "Sigmoid"), g.Apply("Tanh", nextCell))
	logit := g.Apply("Gemm", g.Apply("Relu", nextHidden),
		g.Constant(weight("decoder.decoder.2.weight"), stateSize, 1), g.Constant(weight("decoder.decoder.2.bias"), 1))

	g.Output("speech", g.Apply("Sigmoid", logit))
	g.Output("next_hidden", nextHidden)
	g.Output("next_cell", nextCell)
	return g.Model()
}

// spectrum returns each frame's magnitudes, one frame after another. The basis
// has a row for each real part and then for each imaginary part.
func spectrum(g *onnx.Graph, basis []float32, frameSamples int) string {
	input := g.Input("frames")
	squared := func(rows []float32) string {
		part := g.Apply("MatMul", input, g.Constant(transposed(rows, frameSamples), frameSamples, len(rows)/frameSamples))
		return g.Apply("Mul", part, part)
	}
	half := len(basis) / 2
	return g.Apply("Flatten", g.Apply("Sqrt", g.Apply("Add", squared(basis[:half]), squared(basis[half:]))))
}

// convolve applies a kernel [out, in, 3], padded with zeros, to x, which holds
// the channels of one step after another.
func convolve(g *onnx.Graph, x string, kernel, bias []float32, steps, stride int) string {
	outs := len(bias)
	ins := len(kernel) / outs / kernelSize
	width := steps / stride * outs
	matrix, biases := make([]float32, steps*ins*width), make([]float32, width)
	for column := range width {
		step, out := column/outs, column%outs
		biases[column] = bias[out]
		for i, value := range kernel[out*ins*kernelSize:][:ins*kernelSize] {
			in, from := i/kernelSize, step*stride+i%kernelSize-1
			if from >= 0 && from < steps {
				matrix[(from*ins+in)*width+column] = value
			}
		}
	}
	return g.Apply("Gemm", x, g.Constant(matrix, steps*ins, width), g.Constant(biases, width))
}

func transposed(matrix []float32, columns int) []float32 {
	rows, turned := len(matrix)/columns, make([]float32, len(matrix))
	for i, value := range matrix {
		turned[i%columns*rows+i/columns] = value
	}
	return turned
}
