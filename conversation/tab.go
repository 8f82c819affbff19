package conversation

import (
	"sync"

	"trunkline/dialog"
)

// tab is what turns have spent on a language model since the last one was
// recorded. So a guess that is thrown away is counted with the next turn that is kept.
type tab struct {
	mu    sync.Mutex
	usage dialog.Usage
}

func (t *tab) add(usage dialog.Usage) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.usage.Add(usage)
}

func (t *tab) settle() dialog.Usage {
	t.mu.Lock()
	defer t.mu.Unlock()
	usage := t.usage
	t.usage = dialog.Usage{}
	return usage
}
