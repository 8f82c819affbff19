package onnx

import (
	"context"
	"errors"
	"runtime"
	"unsafe"
)

// loadNiceness keeps a model that loads during calls out of their way.
const loadNiceness = 3

// Session is a loaded model. It is safe for concurrent use, and is freed when
// nothing refers to it.
type Session struct {
	runtime *Runtime
	handle  uintptr
}

// Open loads the model at path.
func (r *Runtime) Open(path string) (*Session, error) {
	return r.open(func(options uintptr, handle *uintptr) error {
		return r.callApart(loadNiceness, createSession, r.env, uintptr(unsafe.Pointer(cString(path))), options, uintptr(unsafe.Pointer(handle)))
	})
}

// Parse loads a model from the contents of its file.
func (r *Runtime) Parse(model []byte) (*Session, error) {
	return r.open(func(options uintptr, handle *uintptr) error {
		return r.callApart(loadNiceness, createSessionFromArray, r.env,
			uintptr(unsafe.Pointer(unsafe.SliceData(model))), uintptr(len(model)), options, uintptr(unsafe.Pointer(handle)))
	})
}

func (r *Runtime) open(create func(options uintptr, handle *uintptr) error) (*Session, error) {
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
	if err := create(options, &s.handle); err != nil {
		return nil, err
	}
	runtime.AddCleanup(s, func(handle uintptr) { r.release(releaseSession, handle) }, s.handle)
	return s, nil
}

// Outputs are the results of a run, in memory that the runtime owns.
type Outputs struct {
	Tensors []Tensor // named, in the order asked for; valid until Release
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
		result.Tensors[i] = tensor.As(outputs[i])
	}
	b.outputs.values = nil // now the caller's to release
	return result, nil
}
