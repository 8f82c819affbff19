package socket

import (
	"context"
	"net"
	"slices"
	"sync"
	"time"
)

const (
	// warmSessions are kept open for each key that is in use: one to serve a request, and one for a request beside it.
	warmSessions = 2
	// idleLimit is how long the sessions beyond those stay open unused.
	idleLimit    = 5 * time.Minute
	openTimeout  = 10 * time.Second
	tendInterval = 15 * time.Second
	pongTimeout  = 10 * time.Second
	// A session's successor is opened this long before the session is too old.
	renewalLead = 4 * tendInterval
)

// Session is a connection that is set up for requests. A type that embeds *Conn is one.
type Session interface {
	Alive() bool
	Ping(within time.Duration)
	Close()
}

// Pool lends sessions to one request at a time. A key names the settings that
// are fixed once a session is open, such as its voice. It is safe for concurrent use.
type Pool[S Session] struct {
	open   func(ctx context.Context, key string) (S, error)
	maxAge time.Duration

	ctx     context.Context // ends when the pool closes
	cancel  context.CancelFunc
	tending sync.Once
	running sync.WaitGroup

	mu     sync.Mutex
	groups map[string]*group[S]
}

// group holds the sessions of one key.
type group[S Session] struct {
	key     string
	idle    []*Lease[S]       // the last used is last
	waiting []chan opening[S] // requests that have no session yet, oldest first
	opening int
	warm    bool // sessions are opened ahead of need; a failure to open one turns this off
}

// opening is the end of a request's wait.
type opening[S Session] struct {
	lease *Lease[S]
	err   error
}

// Lease is a session on loan. Call one of Release, ReleaseAfter and Discard, once.
type Lease[S Session] struct {
	Session S
	// Reused says that the session was open before the request, so it may have ended unnoticed.
	Reused bool

	pool         *Pool[S]
	group        *group[S]
	opened, used time.Time
}

// NewPool returns a pool that lends no session older than maxAge. It does not connect.
func NewPool[S Session](maxAge time.Duration, open func(ctx context.Context, key string) (S, error)) *Pool[S] {
	ctx, cancel := context.WithCancel(context.Background())
	return &Pool[S]{open: open, maxAge: maxAge, ctx: ctx, cancel: cancel, groups: map[string]*group[S]{}}
}

// Warm starts opening sessions for a key, and keeps some open from then on. It does not wait.
func (p *Pool[S]) Warm(key string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	g := p.group(key)
	g.warm = true
	p.replenish(g, warmSessions)
}

// Get lends an idle session, or else the first to be opened or released.
func (p *Pool[S]) Get(ctx context.Context, key string) (*Lease[S], error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	turn := make(chan opening[S], 1)
	p.mu.Lock()
	g := p.group(key)
	g.waiting = append(g.waiting, turn)
	p.retire(g)
	p.match(g)
	spare := 0
	if g.warm {
		spare = 1
	}
	p.replenish(g, spare)
	p.mu.Unlock()

	var err error
	select {
	case got := <-turn:
		return got.lease, got.err
	case <-ctx.Done():
		err = ctx.Err()
	case <-p.ctx.Done():
		err = net.ErrClosed
	}
	p.mu.Lock()
	g.waiting = slices.DeleteFunc(g.waiting, func(other chan opening[S]) bool { return other == turn })
	p.mu.Unlock()
	if len(turn) > 0 { // it came as the request gave up
		if late := <-turn; late.lease != nil {
			late.lease.Release()
		}
	}
	return nil, err
}

// Close ends the idle sessions, and waits for the pool's goroutines. A session on loan ends when it is released.
func (p *Pool[S]) Close() {
	p.mu.Lock()
	p.cancel()
	var idle []*Lease[S]
	for _, g := range p.groups {
		idle = append(idle, g.idle...)
		g.idle = nil
	}
	p.mu.Unlock()
	for _, lease := range idle {
		lease.Discard()
	}
	p.running.Wait()
}

// Release returns a session that is ready for another request.
func (l *Lease[S]) Release() {
	l.Reused = true
	l.pool.add(l)
}

// ReleaseAfter runs finish in the background, and releases the session if it
// succeeds within a time. It is for reading the rest of a cancelled request.
func (l *Lease[S]) ReleaseAfter(within time.Duration, finish func(context.Context) error) {
	l.pool.mu.Lock()
	started := l.pool.start(func() {
		ctx, cancel := context.WithTimeout(l.pool.ctx, within)
		defer cancel()
		if err := finish(ctx); err != nil {
			l.Discard()
			return
		}
		l.Release()
	})
	l.pool.mu.Unlock()
	if !started {
		l.Discard()
	}
}

// Discard closes a session that is broken or in an unknown state.
func (l *Lease[S]) Discard() { l.Session.Close() }

func (p *Pool[S]) add(lease *Lease[S]) {
	p.mu.Lock()
	closed := p.ctx.Err() != nil
	if !closed {
		lease.used = time.Now()
		lease.group.idle = append(lease.group.idle, lease)
		p.match(lease.group)
	}
	p.mu.Unlock()
	if closed {
		lease.Discard()
	}
}

func (p *Pool[S]) openSession(g *group[S]) {
	ctx, cancel := context.WithTimeout(p.ctx, openTimeout)
	defer cancel()
	session, err := p.open(ctx, g.key)
	if err == nil {
		p.add(&Lease[S]{Session: session, pool: p, group: g, opened: time.Now()})
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	g.opening--
	g.warm = err == nil
	if err == nil {
		p.replenish(g, 0) // for a request that came while this session was still counted as opening
	} else if len(g.waiting) > g.opening {
		g.waiting[0] <- opening[S]{err: err}
		g.waiting = g.waiting[1:]
	}
}

// tend pings the idle sessions, and replaces those that have ended or will soon be too old.
func (p *Pool[S]) tend() {
	ticker := time.NewTicker(tendInterval)
	defer ticker.Stop()
	for {
		select {
		case <-p.ctx.Done():
			return
		case <-ticker.C:
		}
		var idle []*Lease[S]
		p.mu.Lock()
		for _, g := range p.groups {
			p.retire(g)
			if g.warm {
				p.replenish(g, warmSessions)
			}
			idle = append(idle, g.idle...)
		}
		p.mu.Unlock()
		for _, lease := range idle {
			lease.Session.Ping(pongTimeout)
		}
	}
}

// The caller holds the lock for each method below.

func (p *Pool[S]) group(key string) *group[S] {
	p.tending.Do(func() { p.start(p.tend) })
	if p.groups[key] == nil {
		p.groups[key] = &group[S]{key: key}
	}
	return p.groups[key]
}

// start runs a goroutine that Close waits for, unless the pool has closed.
func (p *Pool[S]) start(work func()) bool {
	open := p.ctx.Err() == nil
	if open {
		p.running.Go(work)
	}
	return open
}

// match hands idle sessions to waiting requests.
func (p *Pool[S]) match(g *group[S]) {
	for len(g.waiting) > 0 && len(g.idle) > 0 {
		last := len(g.idle) - 1
		g.waiting[0] <- opening[S]{lease: g.idle[last]}
		g.waiting, g.idle = g.waiting[1:], g.idle[:last]
	}
	for _, lease := range g.idle {
		lease.Reused = true
	}
}

// retire closes the idle sessions that have ended, are too old, or have long been unneeded.
func (p *Pool[S]) retire(g *group[S]) {
	var kept []*Lease[S]
	for i, lease := range g.idle {
		unneeded := i < len(g.idle)-warmSessions && time.Since(lease.used) > idleLimit
		if unneeded || time.Since(lease.opened) > p.maxAge || !lease.Session.Alive() {
			p.start(lease.Discard)
		} else {
			kept = append(kept, lease)
		}
	}
	g.idle = kept
}

// replenish opens a session for each waiting request, and enough to leave some spare.
func (p *Pool[S]) replenish(g *group[S], spare int) {
	lacking := len(g.waiting) + spare - g.opening
	for _, lease := range g.idle {
		if time.Since(lease.opened) < p.maxAge-renewalLead {
			lacking--
		}
	}
	for range lacking {
		g.opening++
		p.start(func() { p.openSession(g) })
	}
}
