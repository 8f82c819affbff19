package onnx

import (
	"context"
	"errors"
	"os"
	"runtime"
	"unsafe"

	"google.golang.org/protobuf/encoding/protowire"
)

// loadNiceness keeps a model that loads during calls out of their way.
const loadNiceness = 3

// Session is a loaded model. It is safe for concurrent use, and is freed when
// nothing refers to it.
type Session struct {
	runtime *Runtime
	handle  uintptr
}

// Open loads the model at path. Any inner tensors named can be asked for as outputs.
func (r *Runtime) Open(path string, inner ...string) (*Session, error) {
	var options uintptr
	if err := r.call(createSessionOptions, uintptr(unsafe.Pointer(&options))); err != nil {
		return nil, err
	}
	defer r.release(releaseSessionOptions, options)
	// With one thread the runtime makes no pool, whose threads would spin.
	// Memory patterns are kept for each input shape, and ours rarely repeat.
	// With QDQ handling off, constant weights are dequantised once, not in every run.
	if err := errors.Join(
		r.call(setIntraOpNumThreads, options, 1),
		r.call(setInterOpNumThreads, options, 1),
		r.call(disableMemPattern, options),
		r.call(addSessionConfigEntry, options, uintptr(unsafe.Pointer(cString("session.disable_quant_qdq"))), uintptr(unsafe.Pointer(cString("1")))),
	); err != nil {
		return nil, err
	}
	s := &Session{runtime: r}
	if err := s.load(path, inner, options); err != nil {
		return nil, err
	}
	runtime.AddCleanup(s, func(handle uintptr) { r.release(releaseSession, handle) }, s.handle)
	return s, nil
}

func (s *Session) load(path string, inner []string, options uintptr) error {
	r := s.runtime
	if len(inner) == 0 {
		return r.callApart(loadNiceness, createSession, r.env, uintptr(unsafe.Pointer(cString(path))), options, uintptr(unsafe.Pointer(&s.handle)))
	}
	model, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	// Protocol buffers merge when joined, so this adds to ModelProto.graph.output.
	const graph, output, name = 7, 12, 1
	for _, tensor := range inner {
		model = append(model, field(graph, field(output, field(name, []byte(tensor))))...)
	}
	return r.callApart(loadNiceness, createSessionFromArray, r.env, uintptr(unsafe.Pointer(&model[0])), uintptr(len(model)), options, uintptr(unsafe.Pointer(&s.handle)))
}

func field(number protowire.Number, value []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), value)
}

// Outputs are the results of a run, in memory that the runtime owns.
type Outputs struct {
	Tensors []Tensor // in the order asked for; valid until Release
	session *Session
	values  []uintptr
}

// Release frees the tensors. It does nothing to the zero Outputs.
func (o *Outputs) Release() {
	if o.session != nil {
		o.session.runtime.release(releaseValue, o.values...)
	}
	*o = Outputs{}
}

// Run computes the named outputs on a thread whose priority is niceness steps
// below the process's. When ctx ends, it stops after the current operator.
func (s *Session) Run(ctx context.Context, niceness int, inputs []Tensor, outputs []string) (Outputs, error) {
	if err := ctx.Err(); err != nil {
		return Outputs{}, err
	}
	b := &Binding{session: s}
	defer b.Release()
	if err := b.add(&b.inputs, inputs); err != nil {
		return Outputs{}, err
	}
	for _, name := range outputs {
		b.outputs.names = append(b.outputs.names, b.pinName(name))
	}
	b.outputs.values = make([]uintptr, len(outputs))
	if err := b.runUntil(ctx, niceness); err != nil {
		return Outputs{}, err
	}
	result := Outputs{session: s, values: b.outputs.values, Tensors: make([]Tensor, len(outputs))}
	for i, value := range result.values {
		tensor, err := s.runtime.view(value)
		if err != nil {
			return Outputs{}, err
		}
		result.Tensors[i] = tensor
	}
	b.outputs.values = nil // now the caller's to release
	return result, nil
}
