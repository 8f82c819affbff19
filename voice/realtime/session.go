package realtime

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/autonomous"
	"trunkline/internal/failover"
	"trunkline/internal/openaiapi"
	"trunkline/internal/socket"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/voice"
)

// keepAlive stops proxies from closing the session of a call that is on hold.
const keepAlive = 20 * time.Second

// errClosed ends the session of a call that is done with it.
var errClosed = errors.New("the session is closed")

// Session is one agent's speech-to-speech session on one call. It is safe for concurrent use.
type Session struct {
	service *Service
	profile *dialog.Profile
	format  media.Format
	ctx     context.Context // ends with the session, and its cause says why
	end     context.CancelCauseFunc
	running sync.WaitGroup
	queued  chan struct{} // wakes the writer
	paused  chan struct{}

	mu sync.Mutex
	// outbox is in the order of the changes to the fields below. A write that waits for the server ends the session, which bounds it.
	outbox   [][]byte
	changed  chan struct{} // nil, or closed at the next change of a response
	ear      ear
	history  history
	settings settings     // as last sent
	response *response    // the latest
	spent    dialog.Usage // not yet taken
}

// Open starts a call's session without waiting for it. It returns nil if the agent does not
// talk through the service, or if the service is being passed over for its faults. s may be nil.
func (s *Service) Open(ctx context.Context, agent *dialog.Agent, format media.Format) *Session {
	if s == nil || !autonomous.IsRealtime(agent) {
		return nil
	}
	if place, _ := s.list.Next(0); place > 0 {
		return nil
	}
	return s.open(ctx, agent.Profile(), format)
}

func (s *Service) open(ctx context.Context, profile *dialog.Profile, format media.Format) *Session {
	session := &Session{service: s, profile: profile, format: format, queued: make(chan struct{}, 1), paused: make(chan struct{}, 1)}
	session.ctx, session.end = context.WithCancelCause(ctx)
	session.ear = ear{session: session, transcripts: map[string]*transcript{}}
	session.update(object{"audio": object{
		"input":  object{"format": wireFormats[format]},
		"output": object{"format": wireFormats[format], "speed": profile.Speaking.Rate},
	}})
	session.running.Go(func() { session.fail(session.run()) })
	return session
}

// Engine returns one that hears and speaks through the session, with the providers of fallback behind it.
func (s *Session) Engine(fallback *voice.Engine, log *slog.Logger) *voice.Engine {
	ear := stt.Provider{Name: autonomous.Realtime, Recognizer: &s.ear, Timeout: s.service.config.Timeout}
	return fallback.With(fallback.Recognizer.Behind(log, ear), callVoice{s, s.service.readerOf(s.profile), fallback.Synthesizer})
}

// Close ends the session, and waits for its goroutines.
func (s *Session) Close() {
	s.end(errClosed)
	s.running.Wait()
}

// Done is closed when the session has ended.
func (s *Session) Done() <-chan struct{} { return s.ctx.Done() }

// Err returns why the session has ended, or nil.
func (s *Session) Err() error { return context.Cause(s.ctx) }

// Paused is signalled when the caller has paused, and the model has their words. Their transcript comes later.
func (s *Session) Paused() <-chan struct{} { return s.paused }

// TakeUsage returns what has been spent and not yet returned, by this or by a turn.
func (s *Session) TakeUsage() dialog.Usage {
	s.mu.Lock()
	defer s.mu.Unlock()
	spent := s.spent
	s.spent = dialog.Usage{}
	return spent
}

// fail ends the session for a fault. After one, the server's conversation may no longer be what it is thought to be.
func (s *Session) fail(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.Err() != nil {
		return
	}
	s.service.list.Failed(0, err)
	s.end(fmt.Errorf("the speech-to-speech session failed: %w", err))
	s.ear.report(stt.Result{Err: s.Err()})
}

// run reads the server's events until the session ends.
func (s *Session) run() error {
	lease, err := s.service.spares.Get(s.ctx, s.service.voiceOf(s.profile))
	if err != nil {
		return err
	}
	conn := lease.Session
	conn.KeepAlive(keepAlive, nil)
	s.running.Go(func() {
		defer lease.Discard() // it has heard this caller
		s.write(conn)
	})
	for {
		e, err := receive(s.ctx, conn)
		if err == nil {
			err = s.handle(e)
		}
		if err != nil {
			return err
		}
	}
}

func (s *Session) write(conn *socket.Conn) {
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-s.queued:
		}
		s.mu.Lock()
		messages := s.outbox
		s.outbox = nil
		s.mu.Unlock()
		for _, message := range messages {
			_ = conn.SendText(message) // the reader reports a failure
		}
	}
}

func (s *Session) handle(e *openaiapi.Event) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if strings.HasPrefix(e.Type, "response.") {
		return s.handleResponse(e)
	}
	return s.ear.handle(e)
}

// await waits until ready, which runs under the lock, returns true. Passing the deadline fails the session.
func (s *Session) await(ctx context.Context, deadline *time.Timer, ready func() bool) error {
	for {
		s.mu.Lock()
		isReady := ctx.Err() == nil && ready()
		if !isReady && s.changed == nil {
			s.changed = make(chan struct{})
		}
		changed := s.changed
		s.mu.Unlock()
		if isReady {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		case <-s.ctx.Done():
			return s.Err()
		case <-deadline.C:
			s.fail(failover.ErrStalled)
		}
	}
}

// respellings tells the model how the agent says its names.
func (s *Session) respellings() (instructions string) {
	names := s.profile.Speaking.Pronounce
	heading := "\n\n# Pronunciation"
	for _, name := range slices.Sorted(maps.Keys(names)) {
		instructions += fmt.Sprintf("%s\n%q sounds like %q.", heading, name, names[name])
		heading = ""
	}
	return instructions
}

// The lock is held for each method below.

func (s *Session) notify() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

func (s *Session) update(settings object) {
	settings["type"] = "realtime"
	s.send(object{"type": "session.update", "session": settings})
}

func (s *Session) send(event object) {
	message, _ := json.Marshal(event) // plain data cannot fail
	s.queue(message)
}

func (s *Session) queue(message []byte) {
	if s.Err() == nil {
		s.outbox = append(s.outbox, message)
		wake.Up(s.queued)
	}
}
