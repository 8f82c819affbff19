package sim

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

// VoiceRules are the behaviours that differ by plan, or that the documents of a voice on a WebSocket leave open.
type VoiceRules struct {
	IdleLimit   time.Duration // replaces the vendor's
	Concurrency int           // requests being said at once; 0 for no limit
	Pace        time.Duration // between two messages of audio
}

// TimedVoice simulates a voice that sends audio and word timings on a WebSocket.
type TimedVoice struct {
	Service
	rules   VoiceRules
	sockets atomic.Int64
	active  atomic.Int64

	lastMu sync.Mutex
	last   Said
}

// Said is what a voice has been asked for, once any markup is read.
type Said struct{ Voice, Language, Text string }

// Sockets returns how many sockets have been opened.
func (v *TimedVoice) Sockets() int { return int(v.sockets.Load()) }

// Last returns the last request that was said.
func (v *TimedVoice) Last() Said {
	v.lastMu.Lock()
	defer v.lastMu.Unlock()
	return v.last
}

// startVoice starts a server. open sets a socket's handlers, and returns 200 or the status that refuses the upgrade.
func startVoice(t testing.TB, rules VoiceRules, open func(*voiceSocket, *http.Request) (status int)) *TimedVoice {
	v := &TimedVoice{rules: rules}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s := &voiceSocket{TimedVoice: v, onIdle: func() {}}
		status := open(s, r)
		if v.failing(Refuse) {
			status = http.StatusServiceUnavailable
		}
		if status != http.StatusOK {
			w.WriteHeader(status)
			return
		}
		var err error
		s.socket, err = new(websocket.Upgrader).Upgrade(w, r, nil)
		if err == nil {
			v.sockets.Add(1)
			s.serve()
		}
	}))
	t.Cleanup(server.Close)
	v.URL = "ws" + strings.TrimPrefix(server.URL, "http")
	return v
}

// voiceSocket is one client's socket. One goroutine reads it, and each request is said on another.
type voiceSocket struct {
	*TimedVoice
	socket    *websocket.Conn
	idleLimit time.Duration
	onMessage func(data []byte)
	onIdle    func()

	writing sync.Mutex
	saying  sync.WaitGroup
}

func (s *voiceSocket) serve() {
	defer s.saying.Wait()
	defer s.socket.Close()
	if s.rules.IdleLimit > 0 {
		s.idleLimit = s.rules.IdleLimit
	}
	for {
		deadline := time.Now().Add(s.idleLimit)
		_ = s.socket.SetReadDeadline(deadline) // the read reports it
		_, data, err := s.socket.ReadMessage()
		if err != nil {
			if !time.Now().Before(deadline) {
				s.onIdle()
			}
			return
		}
		s.onMessage(data)
	}
}

// A failed write shows at the next read.
func (s *voiceSocket) write(kind int, data []byte) {
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.socket.WriteMessage(kind, data)
}

func (s *voiceSocket) send(message any) {
	data, _ := json.Marshal(message) // plain data cannot fail
	s.write(websocket.TextMessage, data)
}

func (s *voiceSocket) hangUp(code int, reason string) {
	s.write(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason))
}

// performance is a request that has passed a vendor's checks, and the vendor's ways to answer it.
type performance struct {
	Said
	format media.Format
	// refuse answers with the vendor's error for an HTTP status.
	refuse func(status int)
	// audio sends a part that starts at a time, and reports whether to go on.
	audio func(audio []byte, start time.Duration, words []word) bool
	end   func()
}

// The silence that a timed voice puts around its words.
const voiceLead, voiceTail = 300 * time.Millisecond, 500 * time.Millisecond

// perform says a request in the background, or fails as the service has been told to.
func (s *voiceSocket) perform(p performance) {
	s.requests.Add(1)
	s.lastMu.Lock()
	s.last = p.Said
	s.lastMu.Unlock()
	switch {
	case s.failing(Stall):
	case s.failing(Refuse):
		p.refuse(http.StatusServiceUnavailable)
	case s.failing(NoCredit):
		p.refuse(http.StatusPaymentRequired)
	case s.failing(RateLimit), s.rules.Concurrency > 0 && int(s.active.Load()) >= s.rules.Concurrency:
		p.refuse(http.StatusTooManyRequests)
	case s.failing(Flood):
		s.floodSocket()
	default:
		s.active.Add(1)
		s.saying.Go(func() {
			whole := s.failing(Empty) || s.stream(p)
			s.active.Add(-1)
			if whole {
				p.end()
			}
		})
	}
}

func (s *voiceSocket) floodSocket() {
	s.writing.Lock()
	defer s.writing.Unlock()
	if w, err := s.socket.NextWriter(websocket.TextMessage); err == nil {
		s.flood(w, `{"audio":"`)
	}
}

// stream reports whether the connection is still there.
func (s *voiceSocket) stream(p performance) bool {
	rate := p.format.Rate()
	audio := p.format.Encode(nil, slices.Concat(make([]int16, samples(rate, voiceLead)), speak(rate, p.Text), make([]int16, samples(rate, voiceTail))))
	var words []word
	for i, text := range strings.Fields(p.Text) {
		start := voiceLead + time.Duration(i)*(WordTime+GapTime)
		words = append(words, word{text: text, start: start, end: start + WordTime})
	}
	size, pace, sent := oddChunk, s.rules.Pace, 0
	if s.failing(Drip) {
		size, pace = dripBytes, dripTime
	}
	for chunk := range slices.Chunk(audio, size) {
		if !p.audio(chunk, p.format.Duration(sent), words) {
			break
		}
		sent += len(chunk)
		if s.failing(Cut) || s.socket.WriteControl(websocket.PongMessage, nil, time.Time{}) != nil { // a pong shows whether the client has left
			s.socket.Close()
			return false
		}
		time.Sleep(pace)
	}
	return true
}

// within returns the words whose moment falls in a part of the audio.
func within(words []word, from, length time.Duration, moment func(word) time.Duration) []word {
	return slices.DeleteFunc(slices.Clone(words), func(w word) bool { return moment(w) < from || moment(w) >= from+length })
}

func startOf(w word) time.Duration { return w.start }
func endOf(w word) time.Duration   { return w.end }
