package conversation

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"trunkline/conversation/phone"
	"trunkline/internal/wake"
	"trunkline/queue"
	"trunkline/store"
)

const (
	// storeTime is how long a caller or an operator waits for the database.
	storeTime = 4 * time.Second
	// finishTime is how long chats' turns may go on once the gateway is closing.
	finishTime = 5 * time.Second
)

// Wiring is what a Switchboard needs of its gateway.
type Wiring struct {
	Store *store.Store
	// Node is the id of the gateway's lifeline.
	Node int32
	Log  *slog.Logger
	// Host returns the current deployment, for chats that resume and for callbacks.
	Host func() *Host
	// Browsers is rtc.Server.Serve.
	Browsers func(w http.ResponseWriter, r *http.Request, name string, admit phone.Admit)
	// CheckURI judges a SIP target.
	CheckURI func(string) error
	// CountCall counts a callback among the gateway's calls until done is called. Its context ends when theirs do.
	CountCall func(ctx context.Context) (_ context.Context, done func())
}

// Switchboard joins a gateway's conversations to the queues, the desk and the other gateways. It outlasts reloads.
type Switchboard struct {
	Wiring
	queues *queue.Dispatcher
	music  musicBox
	// closing ends when chats must leave, and stopped when their turns must too.
	closing, stopped context.Context
	close, stop      context.CancelFunc
	loading          singleflight.Group
	tasks            sync.WaitGroup
	crew             crew
	buffers          sync.Pool // of *bytes.Buffer

	mu        sync.Mutex
	owners    map[string]owner
	ticketed  map[string]*follower
	positions map[string]int
	watchers  map[string]map[chan struct{}]bool // by conversation, or by the parcel that they await
	desks     map[string]int                    // by operator
}

// owner is a conversation that runs on this gateway.
type owner interface {
	// obey carries out a command on any goroutine.
	obey(ctx context.Context, c command) (answer, error)
}

// follower is a conversation that has a ticket, and what it was last told of it.
type follower struct {
	poke func()
	seen ticketView
}

type ticketView struct {
	state           queue.State
	queue, operator string
	round, position int
}

// NewSwitchboard reads the queues, and adds those of the settings. Run must follow.
func NewSwitchboard(ctx context.Context, wiring Wiring, settings Settings) (_ *Switchboard, err error) {
	sb := &Switchboard{
		Wiring: wiring, crew: make(crew), owners: map[string]owner{}, ticketed: map[string]*follower{},
		watchers: map[string]map[chan struct{}]bool{}, desks: map[string]int{},
	}
	sb.buffers.New = func() any { return new(bytes.Buffer) }
	sb.stopped, sb.stop = context.WithCancel(context.Background())
	sb.closing, sb.close = context.WithCancel(sb.stopped)
	sb.queues, err = queue.NewDispatcher(ctx, wiring.Store.Queues, wiring.Log, configure(settings))
	return sb, err
}

// Desk returns the operators' side of the switchboard.
func (sb *Switchboard) Desk() *Desk { return &Desk{sb} }

// Configure replaces the queues and operators of the deployment file. It does not block.
func (sb *Switchboard) Configure(s Settings) { sb.queues.Post(configure(s)) }

func configure(s Settings) queue.Change {
	return func(b *queue.Board, now time.Time) error {
		b.Configure(s.Queues, s.Operators, now)
		return nil
	}
}

// Run serves until ctx ends, and closes the switchboard if that has not been done.
func (sb *Switchboard) Run(ctx context.Context) error {
	needed, finish := context.WithCancel(context.Background())
	var services, parts sync.WaitGroup
	services.Go(func() { sb.queues.Run(needed) })
	services.Go(func() { sb.crew.run(needed) })
	parts.Go(func() { sb.followBoard(ctx) })
	parts.Go(func() { sb.tidy(sb.closing) })
	if sb.Store.Nodes.Clustered() {
		parts.Go(func() { sb.listen(ctx) })
	}
	<-ctx.Done()
	sb.Close()
	parts.Wait()
	sb.tasks.Wait()
	finish()
	services.Wait()
	return nil
}

// Close stores every chat for another gateway to resume, and disconnects its caller.
func (sb *Switchboard) Close() {
	var chats []*session
	sb.mu.Lock()
	sb.close()
	for _, o := range sb.owners {
		if s, ok := o.(*session); ok {
			chats = append(chats, s)
		}
	}
	sb.mu.Unlock()
	defer sb.stop()
	defer time.AfterFunc(finishTime, sb.stop).Stop()
	for _, s := range chats {
		s.post(nil)
	}
	for _, s := range chats {
		<-s.left
	}
}

func (sb *Switchboard) register(id string, o owner) {
	sb.mu.Lock()
	defer sb.mu.Unlock()
	sb.owners[id] = o
}

// unregister also wakes whoever shows the conversation, since it has ended or moved.
func (sb *Switchboard) unregister(c *conversation) {
	sb.mu.Lock()
	delete(sb.owners, c.record.ID)
	delete(sb.ticketed, c.record.ID)
	sb.mu.Unlock()
	c.live.update(func(*Detail) {})
}

func (sb *Switchboard) owner(id string) owner {
	sb.mu.Lock()
	defer sb.mu.Unlock()
	return sb.owners[id]
}

// change changes the board, and waits no longer than storeTime.
func (sb *Switchboard) change(ctx context.Context, change queue.Change) error {
	ctx, cancel := context.WithTimeout(ctx, storeTime)
	defer cancel()
	return sb.queues.Do(ctx, change)
}

// follow has poke called whenever a conversation's ticket changes. Nil stops that.
func (sb *Switchboard) follow(id string, poke func()) {
	sb.mu.Lock()
	defer sb.mu.Unlock()
	if delete(sb.ticketed, id); poke != nil {
		sb.ticketed[id] = &follower{poke: poke}
	}
}

// position returns a conversation's place in its queue, or 0 if that is not known yet.
func (sb *Switchboard) position(id string) int {
	sb.mu.Lock()
	defer sb.mu.Unlock()
	return sb.positions[id]
}

func (sb *Switchboard) followBoard(ctx context.Context) {
	for {
		board, outdated := sb.queues.Watch()
		positions := board.Positions()
		sb.mu.Lock()
		sb.positions = positions
		for id, f := range sb.ticketed {
			t, _ := board.Ticket(id)
			if view := (ticketView{t.State, t.Queue, t.Operator, t.Round, positions[id]}); view != f.seen {
				f.seen = view
				f.poke()
			}
		}
		sb.mu.Unlock()
		select {
		case <-outdated:
		case <-ctx.Done():
			return
		}
	}
}

// watch wakes a watcher whenever subject is woken, until the returned function is called.
func (sb *Switchboard) watch(subject string, watcher chan struct{}) (stop func()) {
	sb.mu.Lock()
	defer sb.mu.Unlock()
	if sb.watchers[subject] == nil {
		sb.watchers[subject] = map[chan struct{}]bool{}
	}
	sb.watchers[subject][watcher] = true
	return func() {
		sb.mu.Lock()
		defer sb.mu.Unlock()
		if delete(sb.watchers[subject], watcher); len(sb.watchers[subject]) == 0 {
			delete(sb.watchers, subject)
		}
	}
}

func (sb *Switchboard) wake(subject string) {
	sb.mu.Lock()
	defer sb.mu.Unlock()
	for watcher := range sb.watchers[subject] {
		wake.Up(watcher)
	}
}
