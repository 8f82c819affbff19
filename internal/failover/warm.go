package failover

import (
	"context"
	"sync"
)

// Warmer is a provider that is asked over HTTP, whose connection would close if it were left idle.
type Warmer interface {
	// KeepWarm keeps a connection open until ctx ends, so that no turn waits for a handshake.
	KeepWarm(ctx context.Context)
}

// KeepWarm runs the providers that are a [Warmer], and returns when they have.
func KeepWarm(ctx context.Context, providers ...any) {
	var all sync.WaitGroup
	for _, provider := range providers {
		if warmer, ok := provider.(Warmer); ok {
			all.Go(func() { warmer.KeepWarm(ctx) })
		}
	}
	all.Wait()
}
