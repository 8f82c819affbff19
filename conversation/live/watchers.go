package live

import (
	"sync"

	"trunkline/internal/wake"
)

// Watchers wakes the goroutines on this node that wait for news of a subject, which is usually a conversation's id.
type Watchers struct {
	broadcast func(id string)

	mu        sync.Mutex
	bySubject map[string]map[chan struct{}]bool
}

// NewWatchers takes the function that tells the other nodes that a conversation has changed. It must not block.
func NewWatchers(broadcast func(id string)) *Watchers {
	return &Watchers{broadcast: broadcast, bySubject: map[string]map[chan struct{}]bool{}}
}

// Watch signals a channel, which must have a buffer, whenever the subject is woken, until stop is called.
func (w *Watchers) Watch(subject string, signal chan struct{}) (stop func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.bySubject[subject] == nil {
		w.bySubject[subject] = map[chan struct{}]bool{}
	}
	w.bySubject[subject][signal] = true
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.bySubject[subject], signal)
		if len(w.bySubject[subject]) == 0 {
			delete(w.bySubject, subject)
		}
	}
}

// Wake signals this node's watchers of a subject.
func (w *Watchers) Wake(subject string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for signal := range w.bySubject[subject] {
		wake.Up(signal)
	}
}

func (w *Watchers) changed(id string) {
	w.Wake(id)
	w.broadcast(id)
}
