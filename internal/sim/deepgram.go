package sim

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

// DeepgramRules are the behaviours that the service's documents leave open.
type DeepgramRules struct {
	IdleLimit      time.Duration // 10 s by default
	Delay          time.Duration // before each final result
	NoFromFinalize bool          // never set from_finalize, and send nothing for a Finalize without words
	BytesPerToken  float64       // of key terms; 1.7 by default
	EndOfTurn      time.Duration // the silence after which Flux ends a turn; 320 ms by default
}

// Deepgram simulates the live APIs: v1, and v2 for Flux.
type Deepgram struct {
	Service
	rules DeepgramRules
}

// NewDeepgram starts a simulator.
func NewDeepgram(t testing.TB, rules DeepgramRules) *Deepgram {
	d := &Deepgram{rules: rules}
	mux := http.NewServeMux()
	mux.HandleFunc("/v1/listen", d.listenNova)
	mux.HandleFunc("/v2/listen", d.listenFlux)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	d.URL = "ws" + strings.TrimPrefix(server.URL, "http")
	return d
}

func (d *Deepgram) listenNova(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	nova3 := strings.HasPrefix(query.Get("model"), "nova-3")
	wrongHints := (nova3 && query.Has("keywords")) || (!nova3 && query.Has("keyterm"))
	d.accept(w, r, !wrongHints && !strings.HasPrefix(query.Get("model"), "flux"), func(socket *websocket.Conn, format media.Format) {
		d.setLanguage(query.Get("language"))
		(&deepgramSocket{Deepgram: d, socket: socket, format: format, fillers: query.Get("filler_words") == "true", ear: ear{rate: format.Rate()}}).serve()
	})
}

func (d *Deepgram) tooManyTerms(terms []string) bool {
	return len(terms) > 100 || float64(len(strings.Join(terms, " "))) > 500*cmp.Or(d.rules.BytesPerToken, 1.7)
}

// accept applies the rules that both APIs have. valid says whether the query keeps those of its own.
func (d *Deepgram) accept(w http.ResponseWriter, r *http.Request, valid bool, serve func(*websocket.Conn, media.Format)) {
	d.requests.Add(1)
	query := r.URL.Query()
	formats := map[string]media.Format{"mulaw 8000": media.ULaw, "alaw 8000": media.ALaw, "linear16 16000": media.Linear16k}
	format, known := formats[query.Get("encoding")+" "+query.Get("sample_rate")]
	switch {
	case r.Header.Get("Authorization") != "Token "+Key:
		w.WriteHeader(http.StatusUnauthorized)
	case !known || !valid:
		w.WriteHeader(http.StatusBadRequest)
	case len(query["keywords"]) > 100 || d.tooManyTerms(query["keyterm"]):
		http.Error(w, `{"err_code":"Bad Request","err_msg":"Keyterm limit exceeded."}`, http.StatusBadRequest)
	case d.failing(Refuse):
		w.WriteHeader(http.StatusServiceUnavailable)
	default:
		d.setHints(append(query["keyterm"], query["keywords"]...))
		if socket, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			defer socket.Close()
			serve(socket, format)
		}
	}
}

type deepgramSocket struct {
	*Deepgram
	socket  *websocket.Conn
	format  media.Format
	fillers bool
	ear     ear
	settled time.Duration
}

func (s *deepgramSocket) serve() {
	s.send(map[string]any{"type": "SpeechStarted", "channel": []int{0, 1}, "timestamp": 0})
	for {
		_ = s.socket.SetReadDeadline(time.Now().Add(cmp.Or(s.rules.IdleLimit, 10*time.Second))) // the read reports it
		kind, data, err := s.socket.ReadMessage()
		switch {
		case err != nil:
			s.hangUp("NET-0001")
			return
		case s.failing(Refuse):
			s.hangUp("NET-0000")
			return
		case len(data) == 0 || (s.failing(Cut) && len(s.ear.words) > 0):
			return
		case s.failing(Stall):
		case kind == websocket.BinaryMessage:
			s.hear(data)
		default:
			s.control(data)
		}
	}
}

func (s *deepgramSocket) hear(audio []byte) {
	before := len(s.ear.words)
	s.ear.write(s.format.Decode(nil, audio))
	if len(s.ear.words) > before {
		s.results(false)
	}
}

func (s *deepgramSocket) control(data []byte) {
	var message struct{ Type string }
	if json.Unmarshal(data, &message) != nil || message.Type != "Finalize" {
		return
	}
	s.ear.flush()
	if len(s.ear.words) > 0 || !s.rules.NoFromFinalize {
		time.Sleep(s.rules.Delay)
		s.results(true)
		s.ear.words, s.settled = nil, s.ear.time(s.ear.at)
	}
}

func (s *deepgramSocket) results(final bool) {
	heard := slices.DeleteFunc(slices.Clone(s.ear.words), func(w word) bool { return w.text == "um" && !s.fillers })
	if s.failing(Empty) {
		heard = nil
	}
	words := []any{}
	for _, w := range heard {
		words = append(words, map[string]any{"word": w.text, "punctuated_word": w.text, "start": w.start.Seconds(), "end": w.end.Seconds()})
	}
	s.send(map[string]any{
		"type": "Results", "is_final": final, "from_finalize": final && !s.rules.NoFromFinalize,
		"start": s.settled.Seconds(), "duration": (s.ear.time(s.ear.at) - s.settled).Seconds(),
		"channel": map[string]any{"alternatives": []any{map[string]any{"transcript": textOf(heard), "words": words}}},
	})
}

// A failed write shows at the next read.
func (s *deepgramSocket) send(message any) { _ = s.socket.WriteJSON(message) }

func (s *deepgramSocket) hangUp(reason string) {
	_ = s.socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseInternalServerErr, reason))
}
