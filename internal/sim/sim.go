// Package sim stands in for the cloud providers in tests. Each simulator speaks
// its service's real protocol on a free loopback port, refuses what the service
// documents as refused, and can be told to fail. All stop with their test.
package sim

import (
	"bytes"
	"context"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc"
)

// Key is the only API key that the simulators accept.
const Key = "test-key"

// Fault is a way to fail.
type Fault int32

// The faults.
const (
	None   Fault = iota
	Refuse       // answer with an error
	Stall        // accept the request and never answer
	Empty        // answer with no words, or no audio
	Cut          // break the connection part of the way through

	// These are for OpenAI, and some for the voices too.

	RateLimit  // answer 429, and ask for a wait of RetryAfter
	NoCredit   // answer 429 for a billing fault
	Drip       // send 40 bytes of audio a second
	Flood      // send one line, message or clause of FloodBytes
	FloodError // send an error body of FloodBytes
)

// The figures of the faults.
const (
	RetryAfter = time.Second
	FloodBytes = 200 << 20

	dripBytes, dripTime = 2, 50 * time.Millisecond
)

// Service is what the simulators share.
type Service struct {
	URL      string // for the provider's config
	fault    atomic.Int32
	requests atomic.Int64
	flooded  atomic.Int64

	mu       sync.Mutex
	hints    []string
	language string
}

// Fail sets how the service fails from now on, also on open streams.
func (s *Service) Fail(fault Fault) { s.fault.Store(int32(fault)) }

// Requests returns how many requests or streams have begun.
func (s *Service) Requests() int { return int(s.requests.Load()) }

// Flooded returns how many bytes of floods the clients have let through.
func (s *Service) Flooded() int { return int(s.flooded.Load()) }

func (s *Service) flood(w io.Writer, start string) {
	filler := bytes.Repeat([]byte("AAzz"), 1<<14)
	_, err := io.WriteString(w, start)
	for sent := 0; err == nil && sent < FloodBytes; sent += len(filler) {
		_, err = w.Write(filler)
		s.flooded.Add(int64(len(filler)))
	}
}

// Hints returns the phrase hints of the last request.
func (s *Service) Hints() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.hints
}

func (s *Service) setHints(hints []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hints = hints
}

// Language returns the code of the language that a recogniser was last asked for.
func (s *Service) Language() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.language
}

func (s *Service) setLanguage(code string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.language = code
}

// transcript returns what a recogniser reports of some words.
func (s *Service) transcript(words []word) string {
	if s.failing(Empty) {
		return ""
	}
	return textOf(words)
}

func (s *Service) failing(fault Fault) bool { return Fault(s.fault.Load()) == fault }

// admit counts a request, holds it for as long as it lasts in a stall, and reports whether to serve it.
func (s *Service) admit(ctx context.Context) bool {
	s.requests.Add(1)
	if s.failing(Stall) {
		<-ctx.Done()
		return false
	}
	return !s.failing(Refuse)
}

func (s *Service) serveGRPC(t testing.TB, register func(*grpc.Server)) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := grpc.NewServer(grpc.WaitForHandlers(true))
	register(server)
	go func() { _ = server.Serve(listener) }() // it ends with Stop
	t.Cleanup(server.Stop)
	s.URL = "http://" + listener.Addr().String()
}

// Idle lets a length of time pass in short steps. If the process is kept from its processor meanwhile, that counts
// as one step, so whatever was due well within the time has had its chance to run.
func Idle(length time.Duration) {
	const step = 10 * time.Millisecond
	for range length / step {
		time.Sleep(step)
	}
}
