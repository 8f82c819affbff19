package sim

import (
	"crypto/rand"
	"net/http"
	"slices"
	"sync"
)

// network is what the simulators of messaging share: the messages that they have accepted, and their files.
type network[Message any] struct {
	Service
	sent  map[string][]Message // by recipient; guarded by mu
	files sync.Map
}

// Sent returns the messages that have been accepted for a recipient.
func (n *network[Message]) Sent(to string) []Message {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Clone(n.sent[to])
}

func (n *network[Message]) keep(to string, message Message) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.sent == nil {
		n.sent = map[string][]Message{}
	}
	n.sent[to] = append(n.sent[to], message)
}

// File returns the content of a file, or nil.
func (n *network[Message]) File(id string) []byte {
	found, _ := n.files.Load(id)
	content, _ := found.([]byte)
	return content
}

func (n *network[Message]) addFile(content []byte) (id string) {
	id = rand.Text()
	n.files.Store(id, content)
	return id
}

func (n *network[Message]) serveFile(w http.ResponseWriter, r *http.Request) {
	if content := n.File(r.PathValue("id")); content != nil {
		_, _ = w.Write(content)
	} else {
		http.NotFound(w, r)
	}
}
