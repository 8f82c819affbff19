package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

// RealtimeRules are behaviours of the Realtime API that a test may turn on.
type RealtimeRules struct {
	// Reword changes the text that the model reads.
	Reword func(text string) string
	// Status ends each response with no error event, as "failed" or "incomplete".
	Status string
	// Responses is how many a session serves. It expires when it is asked for another.
	Responses int
	// Pace is the time between two words.
	Pace time.Duration
}

// SetRealtime changes the rules, also for open sessions.
func (o *OpenAI) SetRealtime(rules RealtimeRules) { o.realtimeRules.Store(&rules) }

// RealtimeEvents returns what Realtime clients have sent.
func (o *OpenAI) RealtimeEvents() []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.realtimeEvents)
}

var realtimeVoices = []string{"alloy", "ash", "ballad", "coral", "echo", "sage", "shimmer", "verse", "marin", "cedar"}

type realtimeEvent struct {
	raw        []byte
	Type       string
	ResponseID string `json:"response_id"`
	Session    struct {
		Type  string
		Audio struct {
			Output struct {
				Voice  string
				Format *struct {
					Type string
					Rate int
				}
			}
		}
	}
	Response struct {
		Conversation string
		Input        []struct{ Content []struct{ Type, Text string } }
	}
}

// realtimeSession is one connection, which reads texts aloud or converses.
type realtimeSession struct {
	*OpenAI
	socket        *websocket.Conn
	writing       sync.Mutex
	events        chan realtimeEvent
	voice, format string
	responses     int
}

func (o *OpenAI) realtime(w http.ResponseWriter, r *http.Request) {
	switch model := r.URL.Query().Get("model"); {
	case r.Header.Get("Authorization") != "Bearer "+Key:
		refuse(w, http.StatusUnauthorized, "invalid_api_key", "Incorrect API key provided.")
	case r.Header.Get("OpenAI-Beta") != "":
		refuse(w, http.StatusBadRequest, "beta_api_shape_disabled", "The beta has ended.")
	case !strings.Contains(model, "realtime") || o.retired(model):
		refuse(w, http.StatusNotFound, "model_not_found", "The model does not exist.")
	default:
		socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		s := &realtimeSession{OpenAI: o, socket: socket, events: make(chan realtimeEvent), voice: "alloy", format: "audio/pcm"}
		go s.read()
		s.serve()
		socket.Close()
		for range s.events { // until the reader has stopped
		}
	}
}

func (s *realtimeSession) read() {
	defer close(s.events)
	for {
		var event realtimeEvent
		_, message, err := s.socket.ReadMessage()
		if err != nil || json.Unmarshal(message, &event) != nil {
			return
		}
		s.mu.Lock()
		s.realtimeEvents = append(s.realtimeEvents, string(message))
		s.mu.Unlock()
		event.raw = message
		s.events <- event
	}
}

func (s *realtimeSession) serve() {
	s.send(object{"type": "session.created", "session": object{}})
	conversation, end := s.converse()
	defer end()
	for event := range s.events {
		if conversation.take(event) {
			continue
		}
		rules := *cmp.Or(s.realtimeRules.Load(), new(RealtimeRules))
		switch {
		case event.Type == "session.update":
			s.update(event)
		case event.Type == "response.cancel":
			s.sendError("response_cancel_not_active")
		case rules.Responses > 0 && s.responses >= rules.Responses:
			s.sendError("session_expired")
			_ = s.socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseGoingAway, ""))
			return
		case len(event.Response.Input) != 1 || len(event.Response.Input[0].Content) != 1:
			s.sendError("invalid_value")
		default:
			s.respond(event.Response.Input[0].Content[0].Text, rules)
		}
	}
}

func (s *realtimeSession) update(event realtimeEvent) {
	output := event.Session.Audio.Output
	voice, format, rate := cmp.Or(output.Voice, s.voice), s.format, 0
	if output.Format != nil {
		format, rate = output.Format.Type, output.Format.Rate
	}
	knownFormat := format == "audio/pcmu" || format == "audio/pcma" || (format == "audio/pcm" && cmp.Or(rate, 24000) == 24000)
	switch {
	case event.Session.Type != "realtime" || !slices.Contains(realtimeVoices, voice) || !knownFormat:
		s.sendError("invalid_value")
	case voice != s.voice && s.responses > 0:
		s.sendError("cannot_update_voice")
	default:
		s.Conversations.mu.Lock() // a response in progress reads the format
		s.voice, s.format = voice, format
		s.Conversations.mu.Unlock()
		s.send(object{"type": "session.updated", "session": object{}})
	}
}

func (s *realtimeSession) respond(text string, rules RealtimeRules) {
	s.requests.Add(1)
	s.responses++
	id := fmt.Sprint("resp_", s.responses)
	done := func(status string) {
		details := object{"type": status, "error": object{"type": "server_error", "message": "Cannot say " + text}}
		s.send(object{"type": "response.done", "response": object{"id": id, "status": status, "status_details": details}})
	}
	s.send(object{"type": "response.created", "response": object{"id": id}})
	if rules.Reword != nil {
		text = rules.Reword(text)
	}
	switch fault := Fault(s.fault.Load()); fault {
	case Refuse, RateLimit, NoCredit:
		done("failed")
	case Empty:
		done("completed")
	case Flood:
		s.flood()
	case Cut:
		s.sendAudio(id, s.audio(text)[:500])
		s.socket.Close()
	default:
		whole := s.readAloud(id, text, fault, rules.Pace)
		if whole {
			s.send(object{"type": "response.output_audio_transcript.done", "response_id": id, "transcript": text})
			done(cmp.Or(rules.Status, "completed"))
			return
		}
		done("cancelled")
		s.sendAudio(id, s.audio("water")) // audio trails after a cancellation
	}
}

// readAloud sends each word's transcript and audio, and returns false if the response is cancelled.
func (s *realtimeSession) readAloud(id, text string, fault Fault, pace time.Duration) bool {
	for _, word := range strings.Fields(text) {
		audio := s.audio(word)
		size := len(audio)
		switch fault {
		case Stall:
			return s.wait(id, time.Hour)
		case Drip:
			size, pace = dripBytes, dripTime
		}
		s.send(object{"type": "response.output_audio_transcript.delta", "response_id": id, "delta": word + " "})
		for chunk := range slices.Chunk(audio, size) {
			s.sendAudio(id, chunk)
			if !s.wait(id, pace) {
				return false
			}
		}
	}
	return true
}

// wait returns false if the response is cancelled, or the client leaves. A cancellation without the id is for another conversation.
func (s *realtimeSession) wait(id string, d time.Duration) bool {
	for timeout := time.After(d); ; {
		select {
		case <-timeout:
			return true
		case event, open := <-s.events:
			if !open || event.Type == "response.cancel" && event.ResponseID == id {
				return false
			}
			s.sendError("response_cancel_not_active")
		}
	}
}

func (s *realtimeSession) audio(text string) []byte {
	switch s.format {
	case "audio/pcmu":
		return Speak(media.ULaw, text)
	case "audio/pcma":
		return Speak(media.ALaw, text)
	}
	return media.Linear16k.Encode(nil, speak(24000, text))
}

func (s *realtimeSession) sendAudio(id string, audio []byte) {
	for chunk := range slices.Chunk(audio, oddChunk) {
		s.send(object{"type": "response.output_audio.delta", "response_id": id, "delta": chunk})
	}
}

func (s *realtimeSession) flood() {
	if message, err := s.socket.NextWriter(websocket.TextMessage); err == nil {
		s.Service.flood(message, `{"type":"response.output_audio.delta","delta":"`)
		message.Close()
	}
}

func (s *realtimeSession) sendError(code string) {
	s.send(object{"type": "error", "error": object{"type": "invalid_request_error", "code": code, "message": "The event was refused."}})
}

// A failed write shows at the next read.
func (s *realtimeSession) send(event object) {
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.socket.WriteJSON(event)
}
