package models

import (
	"context"
	"sync/atomic"
)

// Lazy is a value that is loaded when first needed. Unlike sync.OnceValues it
// tries again after a failure, and those who wait for it can give up.
type Lazy[T any] struct {
	load    func(context.Context) (T, error)
	loading chan struct{}
	value   atomic.Pointer[T]
}

// NewLazy returns a value that load will make.
func NewLazy[T any](load func(context.Context) (T, error)) *Lazy[T] {
	return &Lazy[T]{load: load, loading: make(chan struct{}, 1)}
}

// Loaded returns the value if it has been loaded.
func (l *Lazy[T]) Loaded() (value T, ok bool) {
	if loaded := l.value.Load(); loaded != nil {
		return *loaded, true
	}
	return value, false
}

// Get returns the value, loading it if nobody has.
func (l *Lazy[T]) Get(ctx context.Context) (value T, err error) {
	if value, ok := l.Loaded(); ok {
		return value, nil
	}
	select {
	case l.loading <- struct{}{}:
		defer func() { <-l.loading }()
	case <-ctx.Done():
		return value, ctx.Err()
	}
	if value, ok := l.Loaded(); ok {
		return value, nil
	}
	fresh, err := l.load(ctx)
	if err == nil {
		l.value.Store(&fresh)
	}
	return fresh, err
}
