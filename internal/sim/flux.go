package sim

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

const (
	fluxUpdate    = 240 * time.Millisecond // of audio
	fluxStep      = 80 * time.Millisecond
	fluxLookahead = 280 * time.Millisecond // a word is reported only this long after its end
)

func (d *Deepgram) listenFlux(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	model, language := query.Get("model"), query.Get("language_hint")
	eager, _ := strconv.ParseFloat(cmp.Or(query.Get("eager_eot_threshold"), "0.3"), 64) // 0 is refused
	hintable := model == "flux-general-multi" && slices.Contains(strings.Fields("en es fr de hi ru pt ja it nl"), language)
	valid := (model == "flux-general-en" || model == "flux-general-multi") && (hintable || !query.Has("language_hint")) && eager >= 0.3 && eager <= 0.9
	for _, novaOnly := range []string{"language", "endpointing", "interim_results", "punctuate", "channels", "keywords", "filler_words"} {
		valid = valid && !query.Has(novaOnly)
	}
	d.accept(w, r, valid, func(socket *websocket.Conn, format media.Format) {
		d.setLanguage(cmp.Or(language, "en"))
		s := &fluxSocket{Deepgram: d, socket: socket, format: format, ear: ear{rate: format.Rate()}, eager: query.Has("eager_eot_threshold")}
		s.serve()
	})
}

// fluxSocket hears a turn as over after a silence, unless its last word is "um". Only audio moves its clock.
type fluxSocket struct {
	*Deepgram
	socket *websocket.Conn
	format media.Format
	eager  bool
	ear    ear
	audio  []byte // less than a step

	sequence, turn int
	start          time.Duration // of the turn
	reportedAt     time.Duration
	decoded        int // of the ear's words
	ending         bool
}

func (s *fluxSocket) serve() {
	s.send(object{"type": "Connected"})
	for {
		kind, data, err := s.socket.ReadMessage()
		switch {
		case err != nil || s.failing(Cut) && len(s.ear.words) > 0:
			return
		case s.failing(Refuse):
			s.send(object{"type": "Error", "code": "INTERNAL_SERVER_ERROR", "description": "Cannot serve."})
			return
		case s.failing(Stall):
		case kind == websocket.BinaryMessage:
			s.hear(data)
		case !s.control(data):
			s.send(object{"type": "Error", "code": "UNPARSABLE_CLIENT_MESSAGE", "description": "Unknown message."})
			return
		}
	}
}

func (s *fluxSocket) control(data []byte) bool {
	var message struct {
		Type     string
		Keyterms []string
	}
	_ = json.Unmarshal(data, &message) // it then has no type
	switch {
	case message.Type == "ForceEndTurn" && s.decoded == 0:
		s.send(object{"type": "Warning", "code": "FORCE_END_TURN_NO_ACTIVE_TURN"})
	case message.Type == "ForceEndTurn":
		s.endTurn("manual")
	case message.Type != "Configure":
		return false
	case s.tooManyTerms(message.Keyterms):
		s.send(object{"type": "ConfigureFailure"})
	default:
		if message.Keyterms != nil {
			s.setHints(message.Keyterms)
		}
		s.send(object{"type": "ConfigureSuccess", "keyterms": message.Keyterms})
	}
	return true
}

func (s *fluxSocket) hear(audio []byte) {
	step := int(fluxStep/media.FrameTime) * s.format.FrameBytes()
	for s.audio = append(s.audio, audio...); len(s.audio) >= step; s.audio = s.audio[step:] {
		s.ear.write(s.format.Decode(nil, s.audio[:step]))
		s.step()
	}
}

func (s *fluxSocket) step() {
	now, before := s.ear.time(s.ear.at), s.decoded
	for s.decoded < len(s.ear.words) && s.ear.words[s.decoded].end+fluxLookahead <= now {
		s.decoded++
	}
	silence := now - s.ear.time(s.ear.last)
	finished := s.decoded > 0 && s.decoded == len(s.ear.words) && s.ear.words[s.decoded-1].text != "um"
	switch {
	case before == 0 && s.decoded > 0:
		s.report("StartOfTurn", "")
	case s.ending && silence < fluxStep:
		s.ending = false
		s.report("TurnResumed", "")
	case finished && silence >= cmp.Or(s.rules.EndOfTurn, 320*time.Millisecond):
		s.endTurn("model")
	case s.decoded > 0 && silence >= 5*time.Second:
		s.endTurn("timeout")
	case finished && s.eager && !s.ending && silence >= fluxLookahead:
		s.ending = true
		s.report("EagerEndOfTurn", "")
	case now-s.reportedAt >= fluxUpdate:
		s.report("Update", "")
	}
}

// endTurn decodes nothing more, so a word that is not yet reported goes to the next turn.
func (s *fluxSocket) endTurn(trigger string) {
	s.report("EndOfTurn", trigger)
	s.ear.words, s.decoded, s.ending, s.start = s.ear.words[s.decoded:], 0, false, s.reportedAt
	s.turn++
}

func (s *fluxSocket) report(event, trigger string) {
	s.reportedAt = s.ear.time(s.ear.at)
	message := object{
		"type": "TurnInfo", "event": event, "turn_index": s.turn, "transcript": s.transcript(s.ear.words[:s.decoded]),
		"audio_window_start": s.start.Seconds(), "audio_window_end": s.reportedAt.Seconds(),
	}
	if trigger != "" {
		message["trigger"] = trigger
	}
	s.send(message)
}

// A failed write shows at the next read.
func (s *fluxSocket) send(message object) {
	message["sequence_id"] = s.sequence
	s.sequence++
	_ = s.socket.WriteJSON(message)
}
