package sim

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

// TranscriptionRules are behaviours of Realtime transcription that a test may turn on.
type TranscriptionRules struct {
	Commits int           // how many a session takes; it expires at the next
	Delay   time.Duration // from a commit to its transcript, during which other events are served
}

// SetTranscription changes the rules of the sessions that open from now on.
func (o *OpenAI) SetTranscription(rules TranscriptionRules) { o.transcriptionRules.Store(&rules) }

type transcriptionEvent struct {
	Type    string
	Audio   []byte
	Session struct {
		Type  string
		Audio struct{ Input transcriptionInput }
	}
}

type transcriptionInput struct {
	Format struct {
		Type string
		Rate int
	}
	TurnDetection json.RawMessage `json:"turn_detection"`
	Transcription struct {
		Model, Language, Prompt string
		Keywords, Languages     []string
	}
}

// problem returns the code with which settings are refused.
func (i transcriptionInput) problem() string {
	t := i.Transcription
	modern := t.Model == "gpt-live-transcribe" || t.Model == "gpt-transcribe"
	knownFormat := i.Format.Type == "audio/pcmu" || i.Format.Type == "audio/pcma" || i.Format.Type == "audio/pcm" && i.Format.Rate == 24000
	switch {
	case !modern && t.Model != "whisper-1" && t.Model != "gpt-realtime-whisper":
		return "model_not_found"
	case !modern && (t.Keywords != nil || t.Languages != nil), t.Model == "gpt-realtime-whisper" && t.Prompt != "":
		return "unknown_parameter"
	case !knownFormat, string(i.TurnDetection) != "null", modern && t.Language != "", strings.ContainsAny(strings.Join(t.Keywords, ""), "<>\r\n"):
		return "invalid_value"
	case len(t.Language) > 3 || slices.ContainsFunc(t.Languages, func(code string) bool { return len(code) > 3 }):
		return "invalid_value"
	}
	return ""
}

// transcriptionSession is one connection with ?intent=transcription. It has no voice detector, so a client must turn that off.
type transcriptionSession struct {
	*OpenAI
	rules TranscriptionRules
	out   chan object
	done  chan struct{}
	input transcriptionInput

	items, commits int
	ear            ear
	peak           int16
}

func (o *OpenAI) transcription(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.Header.Get("Authorization") != "Bearer "+Key:
		refuse(w, http.StatusUnauthorized, "invalid_api_key", "Incorrect API key provided.")
	case r.URL.Query().Has("model") || r.Header.Get("OpenAI-Beta") != "":
		refuse(w, http.StatusBadRequest, "invalid_value", "A transcription session takes no model here.")
	default:
		socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer socket.Close()
		s := &transcriptionSession{OpenAI: o, out: make(chan object), done: make(chan struct{})}
		if rules := o.transcriptionRules.Load(); rules != nil {
			s.rules = *rules
		}
		s.input.Format.Type, s.input.Format.Rate = "audio/pcm", 24000
		go s.serve(socket)
		for {
			select {
			case event := <-s.out:
				_ = socket.WriteJSON(event) // a failure shows at the next read
			case <-s.done:
				return
			}
		}
	}
}

func (s *transcriptionSession) serve(socket *websocket.Conn) {
	defer close(s.done)
	s.send(object{"type": "session.created", "session": object{}})
	for {
		var event transcriptionEvent
		event.Session.Audio.Input = s.input // only the fields present change
		switch err := socket.ReadJSON(&event); {
		case err != nil || s.failing(Cut) && len(s.ear.words) > 0:
			return
		case event.Type == "session.update":
			s.update(event)
		case s.failing(Stall):
		case event.Type == "input_audio_buffer.append":
			s.hear(event.Audio)
		case event.Type == "input_audio_buffer.clear":
			s.send(object{"type": "input_audio_buffer.cleared"})
			if len(s.ear.words) > 0 {
				s.sendItem("delta", object{"delta": " water"}) // words trail after a clear
			}
			s.nextItem()
		case event.Type != "input_audio_buffer.commit":
			s.sendError("unknown_parameter")
		case s.rules.Commits > 0 && s.commits == s.rules.Commits:
			s.sendError("session_expired")
			return
		default:
			s.commit()
		}
	}
}

func (s *transcriptionSession) update(event transcriptionEvent) {
	input := event.Session.Audio.Input
	problem := input.problem()
	if event.Session.Type != "transcription" || s.retired(input.Transcription.Model) {
		problem = "invalid_value"
	}
	if problem != "" {
		s.sendError(problem)
		return
	}
	s.input = input
	s.send(object{"type": "session.updated", "session": object{}})
}

func (s *transcriptionSession) hear(audio []byte) {
	format, rate := media.Linear16k, 24000
	switch s.input.Format.Type {
	case "audio/pcmu":
		format, rate = media.ULaw, 8000
	case "audio/pcma":
		format, rate = media.ALaw, 8000
	}
	pcm, before := format.Decode(nil, audio), len(s.ear.words)
	s.ear.rate, s.peak = rate, max(s.peak, slices.Max(append(pcm, 0)))
	s.ear.write(pcm)
	if fresh := s.transcript(s.ear.words[before:]); fresh != "" && s.input.Transcription.Model == "gpt-live-transcribe" {
		s.sendItem("delta", object{"delta": " " + fresh})
	}
}

func (s *transcriptionSession) commit() {
	if s.ear.at == 0 || s.ear.at < s.ear.rate/10 {
		s.sendError("input_audio_buffer_commit_empty")
		return
	}
	s.requests.Add(1)
	s.commits++
	settings := s.input.Transcription
	hints := slices.Concat(settings.Keywords, strings.FieldsFunc(settings.Prompt, func(r rune) bool { return r == ',' }))
	s.setHints(hints)
	s.setLanguage(settings.Language + strings.Join(settings.Languages, " "))
	s.ear.settle()
	text := s.transcript(s.ear.words)
	switch {
	case s.peak < 16:
		text = "Thanks for watching!" // silence yields invented text
	case len(s.ear.words) == 0 && (len(hints) > 1 || settings.Prompt != ""):
		text = strings.Join(hints, ", ") // and noise yields the hints
	}
	s.send(object{"type": "input_audio_buffer.committed", "item_id": s.itemID()})
	result := s.itemEvent("completed", object{"transcript": text})
	if s.failing(Refuse) || s.failing(NoCredit) {
		result = s.itemEvent("failed", object{"error": object{"type": "server_error", "message": "Cannot transcribe " + text}})
	}
	time.AfterFunc(s.rules.Delay, func() { s.send(result) })
	s.nextItem()
}

func (s *transcriptionSession) nextItem() { s.items, s.ear, s.peak = s.items+1, ear{}, 0 }

func (s *transcriptionSession) itemID() string { return fmt.Sprint("item_", s.items) }

func (s *transcriptionSession) itemEvent(kind string, event object) object {
	event["type"], event["item_id"] = "conversation.item.input_audio_transcription."+kind, s.itemID()
	return event
}

func (s *transcriptionSession) sendItem(kind string, event object) { s.send(s.itemEvent(kind, event)) }

func (s *transcriptionSession) sendError(code string) {
	s.send(object{"type": "error", "error": object{"type": "invalid_request_error", "code": code, "message": "The event was refused."}})
}

func (s *transcriptionSession) send(event object) {
	select {
	case s.out <- event:
	case <-s.done:
	}
}
