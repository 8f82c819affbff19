package vad

import (
	"fmt"
	"runtime"
	"time"

	"trunkline/internal/onnx"
)

const (
	maxBatch = 64
	// A batch of up to inlineBatch windows is done in about 0.3 ms, so it is
	// not worth a thread of its own.
	inlineBatch = 8
	stateSize   = 128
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
	session               *onnx.Session
	rate, window, context int
	input, output         []float32
	state, nextState      []float32 // every row's hidden state, then every row's cell
	rows                  []*memory
	bindings              map[int]*onnx.Binding
}

func newBatch(session *onnx.Session, rate, capacity int) *batch {
	window := windowSamples(rate)
	context := window / contextShare
	return &batch{
		session: session, rate: rate, window: window, context: context,
		input:     make([]float32, capacity*(context+window)),
		output:    make([]float32, capacity),
		state:     make([]float32, capacity*2*stateSize),
		nextState: make([]float32, capacity*2*stateSize),
		bindings:  map[int]*onnx.Binding{},
	}
}

func (b *batch) add(pcm []int16, m *memory) {
	row := b.input[len(b.rows)*(b.context+b.window):][:b.context+b.window]
	copy(row, m.context[:b.context])
	for i, sample := range pcm {
		row[b.context+i] = float32(sample) / 32768
	}
	copy(m.context[:], row[b.window:])
	b.rows = append(b.rows, m)
}

// run judges the added windows, updates their memories and empties the batch.
func (b *batch) run() ([]float32, error) {
	n := len(b.rows)
	for i, m := range b.rows {
		copy(b.state[i*stateSize:], m.hidden[:])
		copy(b.state[(n+i)*stateSize:], m.cell[:])
	}
	binding, err := b.binding(n)
	if err != nil {
		return nil, err
	}
	if n <= inlineBatch {
		err = binding.RunHere()
		runtime.Gosched() // a clock may be due
	} else {
		err = binding.RunApart()
	}
	for i, m := range b.rows {
		copy(m.hidden[:], b.nextState[i*stateSize:])
		copy(m.cell[:], b.nextState[(n+i)*stateSize:])
	}
	clear(b.rows)
	b.rows = b.rows[:0]
	return b.output[:n], err
}

func (b *batch) binding(n int) (*onnx.Binding, error) {
	if binding := b.bindings[n]; binding != nil {
		return binding, nil
	}
	binding, err := b.session.Bind([]onnx.Tensor{
		onnx.Floats("input", b.input, n, b.context+b.window),
		onnx.Floats("state", b.state, 2, n, stateSize),
		onnx.Ints("sr", []int64{int64(b.rate)}),
	}, []onnx.Tensor{
		onnx.Floats("output", b.output, n, 1),
		onnx.Floats("stateN", b.nextState, 2, n, stateSize),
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
