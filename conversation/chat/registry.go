package chat

import (
	"bytes"
	"context"
	"crypto/subtle"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"trunkline/conversation"
	"trunkline/conversation/handover"
	"trunkline/conversation/limits"
	"trunkline/conversation/records"
	"trunkline/internal/refusal"
)

// finishTime is how long chats' turns may go on once the node is closing.
const finishTime = 5 * time.Second

// Config is what a Registry needs of its node.
type Config struct {
	Services *conversation.Services
	Records  *records.Writer
	// Host returns the current deployment, for chats that are loaded.
	Host func() *conversation.Host
	// Claimed tells the other nodes that this one has taken a chat. resumed says that its caller has connected here. It must not block.
	Claimed func(id string, epoch int64, resumed bool)
}

// Registry holds the chats that are in a node's memory. It is safe for concurrent use.
type Registry struct {
	services *conversation.Services
	records  *records.Writer
	host     func() *conversation.Host
	claimed  func(id string, epoch int64, resumed bool)

	// turns is the context of all chats' turns. It ends finishTime after the node starts to close.
	turns     context.Context
	stopTurns context.CancelFunc
	workers   workerPool
	loading   singleflight.Group
	buffers   sync.Pool // of *bytes.Buffer

	mu    sync.Mutex
	chats map[string]*Chat
	// socketless holds the ids of the chats that have no socket, by anonymous address. Chats with one are bounded by the limit on connections.
	socketless map[string]map[string]bool
}

// NewRegistry returns an empty registry. Run must follow.
func NewRegistry(c Config) *Registry {
	r := &Registry{
		services: c.Services, records: c.Records, host: c.Host, claimed: c.Claimed,
		workers: make(workerPool), chats: map[string]*Chat{}, socketless: map[string]map[string]bool{},
	}
	r.turns, r.stopTurns = context.WithCancel(context.Background())
	r.buffers.New = func() any { return new(bytes.Buffer) }
	return r
}

// Run keeps the workers standing by until ctx ends.
func (r *Registry) Run(ctx context.Context) { r.workers.run(ctx) }

// Close stores every chat for another node to resume, and disconnects its caller. Services.Closing must have ended.
func (r *Registry) Close() {
	r.mu.Lock()
	chats := slices.Collect(maps.Values(r.chats))
	r.mu.Unlock()
	defer r.stopTurns()
	deadline := time.AfterFunc(finishTime, r.stopTurns)
	defer deadline.Stop()
	for _, c := range chats {
		c.mailbox.post(nil)
	}
	for _, c := range chats {
		<-c.left
	}
}

func (r *Registry) closing() bool { return r.services.Closing.Err() != nil }

// Count returns how many chats are in memory.
func (r *Registry) Count() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.chats)
}

// Find returns the chat with an id, or nil if it is not in memory.
func (r *Registry) Find(id string) *Chat {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.chats[id]
}

// Entry is the way into a chat: a new one, or with Resume one that exists.
type Entry struct {
	conversation.Opening
	Resume string
}

// IsMedium reports whether a chat may have a medium.
func IsMedium(medium conversation.Medium) bool { return medium.Valid() && medium != conversation.Voice }

// Open starts a new chat with one of the host's agents, for a client that keeps no socket. Exchange must follow.
// It refuses a chat past the deployment's limits.
func (r *Registry) Open(host *conversation.Host, opening conversation.Opening) (*Chat, error) {
	return r.open(host, opening, false)
}

func (r *Registry) open(host *conversation.Host, opening conversation.Opening, hasSocket bool) (*Chat, error) {
	c := r.prepare(host, opening)
	c.mailbox.jobs = []func(){c.begin}
	return c, r.admit(c, host, hasSocket)
}

func (r *Registry) prepare(host *conversation.Host, opening conversation.Opening) *Chat {
	c := newChat(r, host.Open(opening, handover.Possible(host, opening.Agent)))
	c.status.phase = c.conv.Phase
	return c
}

// admit registers a new chat, unless it is past the deployment's limits.
func (r *Registry) admit(c *Chat, host *conversation.Host, hasSocket bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	visitor := c.conv.Meter.Visitor
	switch {
	case len(r.chats) >= host.Chats.MaxOpen:
		c.alarm.Stop()
		return errFull
	case visitor.Pool == limits.AnonymousPool && len(r.socketless[visitor.Name]) >= host.Chats.MaxPerAddress:
		c.alarm.Stop()
		return refusal.New(refusal.TooMany, "this address has %d chats open, which is the limit; end one, or try again in a minute", host.Chats.MaxPerAddress)
	}
	return r.addLocked(c, hasSocket)
}

var errFull = refusal.New(refusal.Unavailable, "the gateway has as many chats as it may; try again shortly")

func (r *Registry) add(c *Chat) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.addLocked(c, false)
}

// addLocked registers a chat, unless the node is closing. Its first job should follow at once; if none does, the alarm runs it.
func (r *Registry) addLocked(c *Chat, hasSocket bool) error {
	if r.closing() {
		c.alarm.Stop()
		return conversation.ErrShutdown
	}
	r.chats[c.conv.ID()] = c
	r.countLocked(c, !hasSocket)
	c.alarm.Reset(time.Second)
	return nil
}

// remove also wakes the desks that show the chat, since it has ended or moved.
func (r *Registry) remove(c *Chat) {
	r.services.Queues.Unfollow(c.conv.ID())
	r.mu.Lock()
	delete(r.chats, c.conv.ID())
	r.countLocked(c, false)
	r.mu.Unlock()
	c.conv.Live.Close()
}

// noteSocket says whether a chat has a socket.
func (r *Registry) noteSocket(c *Chat, connected bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.countLocked(c, !connected)
}

// countLocked counts a chat against its anonymous address, or stops doing so.
func (r *Registry) countLocked(c *Chat, counts bool) {
	visitor := c.conv.Meter.Visitor
	if visitor.Pool != limits.AnonymousPool {
		return
	}
	ids := r.socketless[visitor.Name]
	switch {
	case counts && ids == nil:
		r.socketless[visitor.Name] = map[string]bool{c.conv.ID(): true}
	case counts:
		ids[c.conv.ID()] = true
	default:
		delete(ids, c.conv.ID())
		if len(ids) == 0 {
			delete(r.socketless, visitor.Name)
		}
	}
}

// Resolve returns the id of the chat that an entry's Resume opens, or refusal.NotFound. It refuses a chat for which memory has no room.
func (r *Registry) Resolve(host *conversation.Host, e Entry) (string, error) {
	id, key, _ := strings.Cut(e.Resume, ".")
	if subtle.ConstantTimeCompare([]byte(key), []byte(r.services.Store.Chats.Key(e.Agent, id))) != 1 {
		return "", refusal.NotFound
	}
	if r.Count() >= host.Chats.MaxOpen && r.Find(id) == nil {
		return "", errFull
	}
	return id, nil
}

func (c *Chat) resumeKey() string {
	return c.conv.ID() + "." + c.registry.services.Store.Chats.Key(c.conv.Record.Agent, c.conv.ID())
}
