package vad

import (
	"fmt"
	"runtime"
	"time"

	"trunkline/internal/onnx"
)

const (
	maxBatch = 64
	// A batch of up to inlineSamples is done in about half a millisecond, so it
	// is not worth a thread of its own.
	inlineSamples = 32 * 256
	// The model sees each window after the last eighth of the one before.
	contextShare = 8
	maxContext   = 512 / contextShare
)

func windowSamples(rate int) int {
	if rate != 8000 && rate != 16000 {
		panic(fmt.Sprintf("vad: a rate of %d Hz is not supported", rate))
	}
	return int(time.Duration(rate) * Window / time.Second)
}

// memory is what the model carries from one window of a stream to the next.
type memory struct {
	hidden, cell [stateSize]float32
	context      [maxContext]float32
}

// batch runs the model on windows of one rate. Its buffers are made once, with
// a binding over them for each number of rows.
type batch struct {
	session              *onnx.Session
	window               int
	padded               []float32 // one window between its context and its reflection
	frames, speech       []float32
	hidden, cell         []float32
	nextHidden, nextCell []float32
	rows                 []*memory
	bindings             map[int]*onnx.Binding
}

func (d *Detector) newBatch(rate, capacity int) *batch {
	window := windowSamples(rate)
	each := func(size int) []float32 { return make([]float32, capacity*size) }
	return &batch{
		session: d.sessions[rate], window: window,
		padded: make([]float32, window+2*window/contextShare),
		frames: each(frames * window / 2), speech: each(1),
		hidden: each(stateSize), cell: each(stateSize), nextHidden: each(stateSize), nextCell: each(stateSize),
		bindings: map[int]*onnx.Binding{},
	}
}

func (b *batch) add(pcm []int16, m *memory) {
	context := b.window / contextShare
	copy(b.padded, m.context[:context])
	samples := b.padded[context:][:len(pcm)]
	for i, sample := range pcm {
		samples[i] = float32(sample) / 32768
	}
	copy(m.context[:], samples[b.window-context:])
	for i := range context {
		b.padded[context+b.window+i] = samples[b.window-2-i]
	}

	row, size := len(b.rows), b.window/2
	for frame := range frames {
		copy(b.frames[(row*frames+frame)*size:], b.padded[frame*size/2:][:size])
	}
	copy(b.hidden[row*stateSize:], m.hidden[:])
	copy(b.cell[row*stateSize:], m.cell[:])
	b.rows = append(b.rows, m)
}

// run judges the added windows, updates their memories and empties the batch.
func (b *batch) run() ([]float32, error) {
	n := len(b.rows)
	binding, err := b.binding(n)
	if err != nil {
		return nil, err
	}
	if n*b.window <= inlineSamples {
		err = binding.RunHere()
		runtime.Gosched() // lets a media clock run, if its tick is due
	} else {
		err = binding.RunApart()
	}
	for row, m := range b.rows {
		copy(m.hidden[:], b.nextHidden[row*stateSize:])
		copy(m.cell[:], b.nextCell[row*stateSize:])
	}
	clear(b.rows)
	b.rows = b.rows[:0]
	return b.speech[:n], err
}

func (b *batch) binding(n int) (*onnx.Binding, error) {
	if binding := b.bindings[n]; binding != nil {
		return binding, nil
	}
	binding, err := b.session.Bind([]onnx.Tensor{
		onnx.Floats("frames", b.frames, n, frames, b.window/2),
		onnx.Floats("hidden", b.hidden, n, stateSize),
		onnx.Floats("cell", b.cell, n, stateSize),
	}, []onnx.Tensor{
		onnx.Floats("speech", b.speech, n, 1),
		onnx.Floats("next_hidden", b.nextHidden, n, stateSize),
		onnx.Floats("next_cell", b.nextCell, n, stateSize),
	})
	if err == nil {
		b.bindings[n] = binding
	}
	return binding, err
}

func (b *batch) release() {
	for _, binding := range b.bindings {
		binding.Release()
	}
}
