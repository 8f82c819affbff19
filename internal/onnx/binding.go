package onnx

import (
	"context"
	"errors"
	"runtime"
	"unsafe"
)

// Binding ties a session to fixed input and output memory, for a small model
// that runs very often. One goroutine uses it at a time.
type Binding struct {
	session         *Session
	inputs, outputs namedValues
	pinner          runtime.Pinner
}

type namedValues struct {
	names  []*byte
	values []uintptr
}

// Bind prepares runs that read inputs and write outputs in place. Neither may be empty.
func (s *Session) Bind(inputs, outputs []Tensor) (*Binding, error) {
	b := &Binding{session: s}
	if err := errors.Join(b.add(&b.inputs, inputs), b.add(&b.outputs, outputs)); err != nil {
		b.Release()
		return nil, err
	}
	return b, nil
}

func (b *Binding) add(list *namedValues, tensors []Tensor) error {
	for _, t := range tensors {
		value, err := b.session.runtime.wrap(t, &b.pinner)
		if err != nil {
			return err
		}
		list.names = append(list.names, b.pinName(t.Name))
		list.values = append(list.values, value)
	}
	return nil
}

func (b *Binding) pinName(name string) *byte {
	text := cString(name)
	b.pinner.Pin(text)
	return text
}

// RunHere runs on the calling goroutine, which keeps its processor meanwhile.
// It is for runs well under a millisecond.
func (b *Binding) RunHere() error {
	defer runtime.KeepAlive(b)
	return b.session.runtime.call(run, b.arguments(0)...)
}

// RunApart runs on a thread of its own, at the process's priority.
func (b *Binding) RunApart() error {
	defer runtime.KeepAlive(b)
	return b.session.runtime.callApart(0, run, b.arguments(0)...)
}

func (b *Binding) runUntil(ctx context.Context, niceness int) error {
	defer runtime.KeepAlive(b)
	r := b.session.runtime
	var options uintptr
	if err := r.call(createRunOptions, uintptr(unsafe.Pointer(&options))); err != nil {
		return err
	}
	defer r.release(releaseRunOptions, options)
	terminated := make(chan error, 1)
	stop := context.AfterFunc(ctx, func() { terminated <- r.call(runOptionsSetTerminate, options) })
	err := r.callApart(niceness, run, b.arguments(options)...)
	if !stop() {
		return errors.Join(ctx.Err(), <-terminated)
	}
	return err
}

// arguments are those of OrtApi.Run. They point into heap memory that b keeps alive.
func (b *Binding) arguments(options uintptr) []uintptr {
	in, out := b.inputs, b.outputs
	return []uintptr{
		b.session.handle, options,
		uintptr(unsafe.Pointer(&in.names[0])), uintptr(unsafe.Pointer(&in.values[0])), uintptr(len(in.values)),
		uintptr(unsafe.Pointer(&out.names[0])), uintptr(len(out.values)), uintptr(unsafe.Pointer(&out.values[0])),
	}
}

// Release frees the binding.
func (b *Binding) Release() {
	b.session.runtime.release(releaseValue, b.inputs.values...)
	b.session.runtime.release(releaseValue, b.outputs.values...)
	b.pinner.Unpin()
}
