package sim

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/textproto"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

// AzureSpeechRules are the behaviours of recognition that a test may change.
type AzureSpeechRules struct {
	Lifetime  time.Duration // of a socket; 10 minutes by default
	IdleLimit time.Duration // 3 minutes by default
	Delay     time.Duration // from the end of a turn's audio to its last phrase
	TurnWords int           // the service ends a turn itself after so many
	Status    string        // of every phrase, such as "Forbidden"
}

// AzureSpeech simulates the recognition socket of Azure Speech.
type AzureSpeech struct {
	Service
	rules AzureSpeechRules
}

var (
	azureID     = regexp.MustCompile(`^[0-9a-fA-F]{32}$`)
	azureLocale = regexp.MustCompile(`^[a-z]{2,3}-[A-Z]{2}$`)
)

// NewAzureSpeech starts a simulator.
func NewAzureSpeech(t testing.TB, rules AzureSpeechRules) *AzureSpeech {
	a := &AzureSpeech{rules: rules}
	server := httptest.NewServer(http.HandlerFunc(a.listen))
	t.Cleanup(server.Close)
	a.URL = "ws" + strings.TrimPrefix(server.URL, "http")
	return a
}

func (a *AzureSpeech) listen(w http.ResponseWriter, r *http.Request) {
	a.requests.Add(1)
	query := r.URL.Query()
	switch {
	case r.URL.Path != "/stt/speech/universal/v2":
		w.WriteHeader(http.StatusNotFound)
	case r.Header.Get("Ocp-Apim-Subscription-Key") != Key:
		w.WriteHeader(http.StatusUnauthorized)
	case !azureID.MatchString(r.Header.Get("X-ConnectionId")), !query.Has("cid") && !azureLocale.MatchString(query.Get("language")):
		w.WriteHeader(http.StatusBadRequest)
	case a.failing(Refuse):
		w.WriteHeader(http.StatusServiceUnavailable)
	case a.failing(RateLimit):
		w.WriteHeader(http.StatusTooManyRequests)
	default:
		socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer socket.Close()
		a.setLanguage(query.Get("language"))
		code := (&azureRecognition{AzureSpeech: a, socket: socket, detailed: query.Get("format") == "detailed"}).serve()
		if code != 0 {
			_ = socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")) // it closes either way
		}
	}
}

// azureRecognition is one socket. Its methods return a close code, or zero to go on.
type azureRecognition struct {
	*AzureSpeech
	socket     *websocket.Conn
	detailed   bool
	configured bool
	finished   []string // the ids of turns whose audio the client has ended

	id   string // of the turn
	over bool   // the service has ended it
	ear  ear    // its rate is zero before the WAV header
}

func (s *azureRecognition) serve() (code int) {
	expires := time.Now().Add(cmp.Or(s.rules.Lifetime, 10*time.Minute))
	for code == 0 {
		wait := min(time.Until(expires), cmp.Or(s.rules.IdleLimit, 3*time.Minute))
		_ = s.socket.SetReadDeadline(time.Now().Add(wait)) // the read reports it
		kind, data, err := s.socket.ReadMessage()
		switch {
		case err != nil:
			return websocket.CloseNormalClosure
		case s.failing(Cut) && len(s.ear.words) > 0:
			return 0
		case s.failing(Refuse):
			return websocket.CloseInternalServerErr
		case !s.failing(Stall):
			code = s.handle(kind, data)
		}
	}
	return code
}

func splitAzureFrame(kind int, data []byte) (textproto.MIMEHeader, []byte) {
	head, body, _ := bytes.Cut(data, []byte("\r\n\r\n"))
	if kind == websocket.BinaryMessage {
		if len(data) < 2 || int(binary.BigEndian.Uint16(data)) > len(data)-2 {
			return nil, nil
		}
		end := 2 + int(binary.BigEndian.Uint16(data))
		head, body = data[2:end], data[end:]
	}
	header, _ := textproto.NewReader(bufio.NewReaderSize(bytes.NewReader(head), 256)).ReadMIMEHeader() // it lacks the empty line
	return header, body
}

func (s *azureRecognition) handle(kind int, data []byte) int {
	header, body := splitAzureFrame(kind, data)
	path, id := header.Get("Path"), header.Get("X-RequestId")
	_, badTime := time.Parse(time.RFC3339, header.Get("X-Timestamp"))
	switch {
	case badTime != nil || !azureID.MatchString(id) || slices.Contains(s.finished, id):
	case path == "speech.config" && kind == websocket.TextMessage:
		s.configured = true
		return 0
	case path == "speech.context" && kind == websocket.TextMessage && s.configured:
		return s.startTurn(id, body)
	case path == "audio" && kind == websocket.BinaryMessage && id == s.id:
		return s.hear(header.Get("Content-Type"), body)
	}
	return websocket.CloseProtocolError
}

// startTurn discards what the turn before has not sent.
func (s *azureRecognition) startTurn(id string, body []byte) int {
	var settings struct {
		PhraseDetection struct{ Mode string }
		DGI             struct {
			Groups []struct{ Items []struct{ Text string } }
		}
	}
	err := json.Unmarshal(body, &settings)
	var hints []string
	for _, group := range settings.DGI.Groups {
		for _, item := range group.Items {
			hints = append(hints, item.Text)
		}
	}
	if err != nil || len(hints) > 500 || settings.PhraseDetection.Mode != "Conversation" {
		return websocket.CloseInvalidFramePayloadData
	}
	s.setHints(hints)
	s.id, s.over, s.ear = id, false, ear{}
	return 0
}

func (s *azureRecognition) hear(contentType string, audio []byte) int {
	switch {
	case len(audio) > 8192 || len(audio)%2 != 0:
		return websocket.CloseInvalidFramePayloadData
	case s.ear.rate == 0:
		return s.readHeader(contentType, audio)
	case s.over: // it was on its way
	case len(audio) == 0:
		s.finished = append(s.finished, s.id)
		s.ear.settle()
		time.Sleep(s.rules.Delay)
		s.endTurn(s.ear.words, s.ear.time(s.ear.at))
	default:
		before := len(s.ear.words)
		s.ear.write(media.Linear16k.Decode(nil, audio))
		if limit := s.rules.TurnWords; limit > 0 && len(s.ear.words) >= limit {
			s.endTurn(s.ear.words[:limit], s.ear.words[limit-1].end)
		} else if len(s.ear.words) > before {
			s.send("speech.hypothesis", object{"Text": s.transcript(s.ear.words), "Offset": 0, "Duration": s.ear.time(s.ear.at) / 100})
		}
	}
	return 0
}

func (s *azureRecognition) readHeader(contentType string, header []byte) int {
	if contentType != "audio/x-wav" || len(header) != 44 || string(header[:4]) != "RIFF" {
		return websocket.CloseInvalidFramePayloadData
	}
	tag, channels, bits := binary.LittleEndian.Uint16(header[20:]), binary.LittleEndian.Uint16(header[22:]), binary.LittleEndian.Uint16(header[34:])
	s.ear.rate = int(binary.LittleEndian.Uint32(header[24:]))
	if tag != 1 || channels != 1 || bits != 16 || s.ear.rate != 8000 && s.ear.rate != 16000 {
		return websocket.CloseInvalidFramePayloadData
	}
	s.send("turn.start", object{"context": object{"serviceTag": "sim"}})
	return 0
}

func (s *azureRecognition) endTurn(words []word, end time.Duration) {
	s.over = true
	s.send("speech.endDetected", object{"Offset": end / 100})
	phrase := object{"RecognitionStatus": cmp.Or(s.rules.Status, "NoMatch"), "Offset": 0, "Duration": end / 100}
	if text := s.transcript(words); text != "" && s.rules.Status == "" {
		phrase["RecognitionStatus"], phrase["DisplayText"] = "Success", text
		if s.detailed {
			phrase["NBest"] = []object{{"Display": text, "Lexical": text}, {"Display": strings.ToUpper(text), "Lexical": text}}
		}
	}
	s.send("speech.phrase", phrase)
	s.send("speech.phrase", object{"RecognitionStatus": "EndOfDictation", "Offset": end / 100, "Duration": 0})
	s.send("turn.end", object{})
}

// send changes the case of the id, which a client must ignore. A failed write shows at the next read.
func (s *azureRecognition) send(path string, body object) {
	text, _ := json.Marshal(body) // plain data cannot fail
	message := fmt.Appendf(nil, "X-RequestId:%s\r\nContent-Type:application/json; charset=utf-8\r\nPath:%s\r\n\r\n%s", strings.ToUpper(s.id), path, text)
	_ = s.socket.WriteMessage(websocket.TextMessage, message)
}
