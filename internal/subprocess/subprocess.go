// Package subprocess runs a function on untrusted input in a process of its
// own, which is killed if it passes a limit on memory or time. The process is
// this same program, started again, and it serves one call after another.
//
// A package declares the function, and lets such a process find it:
//
//	var parser = subprocess.New("parser", limits, parse)
//
//	func init() { parser.ServeIfChild() }
//
// Because that happens in init, it works in every program and test that
// imports the package. A call's goroutine ends before the call returns.
package subprocess

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"
)

// nameVariable tells a child which function to serve.
const nameVariable = "TRUNKLINE_SUBPROCESS"

// Limits bound a function's processes.
type Limits struct {
	// Memory is the bytes that a process may grow by. A call has at least half of them to itself.
	Memory int
	// CPU is the processor time of one call, so that a busy machine refuses nothing that an idle one accepts.
	CPU time.Duration
	// Output is the bytes of one call's result.
	Output int
	// Processes is how many calls run at once. Others wait.
	Processes int
	// Idle is how long a process waits for another call.
	Idle time.Duration
	// LowPriority makes the processes give way to the gateway.
	LowPriority bool
}

// LimitError says which limit a call has passed.
type LimitError struct{ limit string }

// Error completes a sentence such as "the code …".
func (e *LimitError) Error() string { return "needs more than the limit of " + e.limit }

// ErrCrashed says that a process ended in the middle of a call. Like a LimitError, it completes a sentence.
var ErrCrashed = errors.New("ended its process unexpectedly")

// Func is a function that runs in other processes. In and Out must suit encoding/gob. It is safe for concurrent use.
type Func[In, Out any] struct {
	name   string
	limits Limits
	run    func(In) Out
	slots  chan struct{} // holds a token for each call in progress

	mu   sync.Mutex
	idle []*process
}

// New returns a function under a name that no other has. It starts no process until it is called.
func New[In, Out any](name string, limits Limits, run func(In) Out) *Func[In, Out] {
	return &Func[In, Out]{name: name, limits: limits, run: run, slots: make(chan struct{}, limits.Processes)}
}

// ServeIfChild never returns in a process that was started for this function. In any other it does nothing.
func (f *Func[In, Out]) ServeIfChild() {
	if os.Getenv(nameVariable) != f.name {
		return
	}
	_, _ = os.Stdout.Write([]byte{0}) // says that it is ready
	// The input is read while a call runs too, so that the child ends as soon as its parent does.
	for {
		var in In
		if gob.NewDecoder(os.Stdin).Decode(&in) != nil {
			os.Exit(1)
		}
		go func() { _ = gob.NewEncoder(os.Stdout).Encode(f.run(in)) }()
	}
}

// Call runs the function. If that passes a limit, the error is a *LimitError.
func (f *Func[In, Out]) Call(ctx context.Context, in In) (out Out, err error) {
	select {
	case f.slots <- struct{}{}:
		defer func() { <-f.slots }()
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return out, context.Cause(ctx)
	}
	p, err := f.take()
	if err != nil {
		return out, fmt.Errorf("start a process for %s: %w", f.name, err)
	}
	err = p.watch(ctx, f.limits, func() error { return f.exchange(p, in, &out) })
	if err != nil {
		p.stop()
		return *new(Out), err
	}
	f.release(p)
	return out, nil
}

func (f *Func[In, Out]) exchange(p *process, in In, out *Out) error {
	output := &io.LimitedReader{R: p.stdout, N: int64(f.limits.Output)}
	err := gob.NewEncoder(p.stdin).Encode(in)
	if err == nil {
		err = gob.NewDecoder(output).Decode(out)
	}
	switch {
	case err == nil:
		return nil
	case output.N == 0:
		return &LimitError{fmt.Sprintf("%d MB for its result", f.limits.Output>>20)}
	default:
		return ErrCrashed
	}
}

// take returns the idle process that was used last, so that the others can expire, or else starts one.
func (f *Func[In, Out]) take() (*process, error) {
	for p := f.popIdle(); p != nil; p = f.popIdle() {
		if _, err := p.usage(); err == nil {
			return p, nil
		}
		p.stop() // something else has killed it
	}
	return start(f.name, f.limits)
}

func (f *Func[In, Out]) popIdle() *process {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.idle) == 0 {
		return nil
	}
	p := f.idle[len(f.idle)-1]
	f.idle = f.idle[:len(f.idle)-1]
	p.expiry.Stop()
	return p
}

// release keeps a process for the next call, unless it has grown too large to leave that call room.
func (f *Func[In, Out]) release(p *process) {
	if used, err := p.usage(); err != nil || used.memory-p.initial.memory > f.limits.Memory/2 {
		p.stop()
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	p.expiry = time.AfterFunc(f.limits.Idle, func() { f.expire(p) })
	f.idle = append(f.idle, p)
}

func (f *Func[In, Out]) expire(p *process) {
	f.mu.Lock()
	at := slices.Index(f.idle, p)
	if at >= 0 {
		f.idle = slices.Delete(f.idle, at, at+1)
	}
	f.mu.Unlock()
	if at >= 0 {
		p.stop()
	}
}
