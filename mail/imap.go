package mail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"trunkline/internal/wake"
	"trunkline/mail/body"
	"trunkline/messaging"
	"trunkline/store"
)

const (
	// pollTime is how often a folder is looked at unasked. A server that has IDLE tells of new mail at once.
	pollTime = 30 * time.Second
	// stepTime bounds each step of a session, of which the longest is to fetch a batch.
	stepTime = 3 * time.Minute
	// A failed connection is tried again after waits that double up to longestWait.
	longestWait = time.Minute

	// maxSize is how much of a message is read. It has room for 25 MB of files, which is what the large providers allow.
	maxSize = 36 << 20
	// A batch of messages shares its requests and its commit.
	batchCount, batchSize = 100, 4 << 20

	// lookBack is how old unread mail may be when a folder is first read.
	lookBack = 24 * time.Hour
	// remembered is a little less than the time for which the outbox knows a message again.
	remembered = 7 * 24 * time.Hour
)

// session is a connection with the folder open.
type session struct {
	*imapclient.Client
	validity uint32
	changed  chan struct{}
	// deadline ends the session.
	deadline *time.Timer
}

// open connects. The session lasts until ctx ends or it is closed.
func (m *mailbox) open(ctx context.Context) (_ *session, err error) {
	conn, err := m.imap.dial(ctx)
	if err != nil {
		return nil, err
	}
	s := &session{changed: make(chan struct{}, 1), deadline: time.AfterFunc(stepTime, func() { conn.Close() })}
	options := &imapclient.Options{TLSConfig: m.imap.tls(), UnilateralDataHandler: &imapclient.UnilateralDataHandler{
		Mailbox: func(*imapclient.UnilateralDataMailbox) { wake.Up(s.changed) },
	}}
	if !m.imap.startTLS {
		s.Client = imapclient.New(conn, options)
	} else if s.Client, err = imapclient.NewStartTLS(conn, options); err != nil {
		s.deadline.Reset(0)
		return nil, fmt.Errorf("start TLS: %w", err)
	}
	if err := s.signIn(m.reading); err != nil {
		s.close()
		return nil, fmt.Errorf("sign in: %w", err)
	}
	folder, err := s.Select(m.Folder, nil).Wait()
	if err != nil {
		s.close()
		return nil, fmt.Errorf("open the folder: %w", err)
	}
	s.validity = folder.UIDValidity
	return s, nil
}

func (s *session) signIn(c credentials) error {
	if err := s.WaitGreeting(); err != nil {
		return err
	}
	offers := func(name string) bool { return s.Caps().Has(imap.AuthCap(name)) }
	if c.tokens == nil && !offers("PLAIN") {
		return s.Login(c.username, c.password).Wait()
	}
	mechanism, err := c.mechanism(offers)
	if err != nil {
		return err
	}
	return s.Authenticate(mechanism)
}

func (s *session) close() {
	s.deadline.Stop()
	s.Close()
}

// await returns when there may be new mail.
func (s *session) await() error {
	s.deadline.Reset(pollTime + stepTime)
	var idle *imapclient.IdleCommand
	if s.Caps().Has(imap.CapIdle) {
		var err error
		if idle, err = s.Idle(); err != nil {
			return err
		}
	}
	select {
	case <-s.changed:
	case <-s.Closed():
	case <-time.After(pollTime):
	}
	if idle == nil {
		return s.Noop().Wait()
	}
	return cmp.Or(idle.Close(), idle.Wait())
}

// Collect implements messaging.Collector.
func (m *mailbox) Collect(ctx context.Context, service *messaging.Service, line *messaging.Line) {
	r := reader{mailbox: m, service: service, line: line}
	for ctx.Err() == nil {
		err := r.follow(ctx)
		if ctx.Err() != nil {
			return
		}
		r.failures++
		if r.failures > 1 { // servers end sessions routinely, as when a token expires
			service.Count(line, messaging.Unreachable)
		}
		if r.failures == 2 {
			service.LogFor(line).Error("the mailbox cannot be read; its mail waits there", "error", err)
		}
		wake.Sleep(ctx, min(time.Second<<min(r.failures-1, 10), longestWait))
	}
}

// reader takes a folder's messages. A message is stored before the bookmark passes it, so a crash can only make it come twice.
type reader struct {
	*mailbox
	service  *messaging.Service
	line     *messaging.Line
	failures int // since the folder was last read to its end
}

// follow reads the folder over one connection, until that fails.
func (r *reader) follow(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s, err := r.open(ctx)
	if err != nil {
		return err
	}
	defer s.close()
	for {
		if err := r.readNew(ctx, s); err != nil {
			return err
		}
		r.failures = 0
		if err := s.await(); err != nil {
			return err
		}
	}
}

func (r *reader) readNew(ctx context.Context, s *session) error {
	name, began := r.line.Address+" "+r.imap.address+" "+r.Folder, time.Now()
	mark, err := r.service.Store.Mailboxes.Bookmark(ctx, name)
	if err != nil {
		return err
	}
	fresh, last, err := s.since(mark, began)
	if err != nil {
		return err
	}
	renumbered := mark.UIDValidity != s.validity
	for len(fresh) > 0 {
		batch := firstBatch(fresh)
		fresh = fresh[len(batch):]
		if err := r.take(s, batch); err != nil {
			return err
		}
		if !renumbered { // otherwise what is left must still be judged by its flags
			mark.LastUID = uint32(batch[len(batch)-1].UID)
			if err := r.service.Store.Mailboxes.Advance(ctx, name, mark); err != nil {
				return err
			}
		}
	}
	return r.service.Store.Mailboxes.Advance(ctx, name, store.Bookmark{UIDValidity: s.validity, LastUID: uint32(last), Read: began})
}

// since lists the messages to take, oldest first, and returns the highest number that it has considered.
// In a folder that is new, or that its server has numbered afresh, those are the recent ones that nobody has read.
func (s *session) since(mark store.Bookmark, now time.Time) (fresh []*imapclient.FetchMessageBuffer, last imap.UID, _ error) {
	s.deadline.Reset(stepTime)
	renumbered := mark.UIDValidity != s.validity
	last, oldest := imap.UID(mark.LastUID), mark.Read.Add(-remembered) // an older one has been moved here, and may have had its answer
	criteria := imap.SearchCriteria{UID: []imap.UIDSet{{{Start: last + 1}}}}
	if renumbered {
		last, oldest = 0, cmp.Or(mark.Read, now).Add(-lookBack)
		recent := imap.SearchCriteria{Since: oldest.Add(-lookBack)}                                                     // which counts whole days in the server's zone
		criteria = imap.SearchCriteria{Or: [][2]imap.SearchCriteria{{recent, {UID: []imap.UIDSet{imap.UIDSetNum(0)}}}}} // 0 is the last message
	}
	found, err := s.UIDSearch(&criteria, nil).Wait()
	if err != nil {
		return nil, 0, err
	}
	// A range with an open end has the last message even if that is below its start.
	numbers := slices.DeleteFunc(found.AllUIDs(), func(uid imap.UID) bool { return uid <= last })
	if len(numbers) == 0 {
		return nil, last, nil
	}
	fresh, err = s.Fetch(imap.UIDSet{{Start: slices.Min(numbers), Stop: slices.Max(numbers)}}, &imap.FetchOptions{UID: true, Flags: true, InternalDate: true, RFC822Size: true}).Collect()
	fresh = slices.DeleteFunc(fresh, func(m *imapclient.FetchMessageBuffer) bool {
		has := func(flag imap.Flag) bool { return slices.Contains(m.Flags, flag) }
		return m.InternalDate.Before(oldest) || has(imap.FlagDeleted) || has(imap.FlagDraft) || has(imap.FlagAnswered) || renumbered && has(imap.FlagSeen)
	})
	slices.SortFunc(fresh, func(a, b *imapclient.FetchMessageBuffer) int { return cmp.Compare(a.UID, b.UID) })
	return fresh, slices.Max(numbers), err
}

func firstBatch(messages []*imapclient.FetchMessageBuffer) []*imapclient.FetchMessageBuffer {
	var size int64
	for i, m := range messages {
		size += m.RFC822Size
		if i == batchCount || i > 0 && size > batchSize {
			return messages[:i]
		}
	}
	return messages
}

// take stores some messages, and marks them as read. Those that it ignores stay unread, for a person to see.
func (r *reader) take(s *session, batch []*imapclient.FetchMessageBuffer) error {
	s.deadline.Reset(stepTime)
	var wanted, taken imap.UIDSet
	for _, m := range batch {
		wanted.AddNum(m.UID)
	}
	whole := &imap.FetchItemBodySection{Peek: true, Partial: &imap.SectionPartial{Size: maxSize}}
	fetched, err := s.Fetch(wanted, &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{whole}}).Collect()
	if err != nil {
		return err
	}
	slices.SortFunc(fetched, func(a, b *imapclient.FetchMessageBuffer) int { return cmp.Compare(a.UID, b.UID) })
	rules := rules{words: body.WordsOf(r.service.Catalog()), maxPerDay: r.MaxPerDay}
	for _, line := range r.service.Lines(messaging.Email, "") {
		rules.own = append(rules.own, line.Address)
	}
	var messages []messaging.Incoming
	for _, m := range fetched {
		if len(m.BodySection) == 0 { // it is news of another client's change
			continue
		}
		in, why := rules.read(m.BodySection[0].Bytes)
		if why != "" {
			r.service.Count(r.line, messaging.Ignored)
			r.service.LogFor(r.line).Info("an email is not answered", "uid", m.UID, "why", why)
			continue
		}
		messages = append(messages, in)
		taken.AddNum(m.UID)
	}
	if err := r.service.Accept(r.line, messages...); err != nil || len(taken) == 0 {
		return err
	}
	err = s.Store(taken, &imap.StoreFlags{Op: imap.StoreFlagsAdd, Silent: true, Flags: []imap.Flag{imap.FlagSeen}}, nil).Close()
	if _, refused := errors.AsType[*imap.Error](err); refused { // the folder may only be read
		return nil
	}
	return err
}

// Probe implements messaging.Carrier.
func (m *mailbox) Probe(ctx context.Context) (string, error) {
	s, err := m.open(ctx)
	if err != nil {
		return "", fmt.Errorf("IMAP: %w", err)
	}
	s.close()
	client, err := m.begin(ctx, nil)
	if err != nil {
		return "", fmt.Errorf("SMTP: %w", err)
	}
	_ = client.Quit() // all has been learnt
	return "the folder opens, and the SMTP server takes the address as a sender", nil
}
