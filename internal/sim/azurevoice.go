package sim

import (
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

const maxSSML = 64 << 10

var azureVoiceName = regexp.MustCompile(`^([a-z]{2,3})-[A-Z]{2}-\w+Neural$`)

// NewAzureVoice starts a simulator of Azure Speech's synthesis socket.
func NewAzureVoice(t testing.TB, rules VoiceRules) *TimedVoice {
	return startVoice(t, rules, func(s *voiceSocket, r *http.Request) int {
		a := &azureSynthesis{voiceSocket: s}
		s.idleLimit, s.onMessage = 3*time.Minute, a.receive
		s.onIdle = func() { s.hangUp(websocket.CloseNormalClosure, "") }
		switch {
		case r.URL.Path != "/tts/cognitiveservices/websocket/v1":
			return http.StatusNotFound
		case r.Header.Get("Ocp-Apim-Subscription-Key") != Key:
			return http.StatusUnauthorized
		case !azureID.MatchString(r.Header.Get("X-ConnectionId")):
			return http.StatusBadRequest
		}
		return http.StatusOK
	})
}

// azureSynthesis is one socket, which says one request at a time.
type azureSynthesis struct {
	*voiceSocket
	configured bool
	used       []string // request ids
	audio      struct {
		OutputFormat    string
		MetadataOptions struct{ WordBoundaryEnabled bool }
	}
	busy, stopped atomic.Bool
}

func (a *azureSynthesis) receive(data []byte) {
	header, body := splitAzureFrame(websocket.TextMessage, data)
	path, id := header.Get("Path"), header.Get("X-RequestId")
	switch {
	case !azureID.MatchString(id):
		a.hangUp(websocket.CloseProtocolError, "Invalid request id.")
	case path == "speech.config":
		a.configured = true
	case path == "synthesis.control":
		a.stopped.Store(true)
	case !a.configured || a.busy.Load() || slices.Contains(a.used, id):
		a.hangUp(websocket.CloseProtocolError, "Unexpected message.")
	case path == "synthesis.context":
		var settings struct{ Synthesis struct{ Audio any } }
		settings.Synthesis.Audio = &a.audio
		_ = json.Unmarshal(body, &settings) // the request then has no format
	case path == "ssml":
		a.used = append(a.used, id)
		a.say(id, body)
	}
}

// readSSML returns what a document says. Markup in the text is obeyed, so it is not said.
func readSSML(body []byte) (said Said, valid bool) {
	var document struct {
		XMLName  xml.Name `xml:"http://www.w3.org/2001/10/synthesis speak"`
		Version  string   `xml:"version,attr"`
		Language string   `xml:"lang,attr"`
		Voice    struct {
			Name    string `xml:"name,attr"`
			Text    string `xml:",chardata"`
			Foreign string `xml:"lang"`
		} `xml:"voice"`
	}
	err := xml.Unmarshal(body, &document)
	said = Said{Voice: document.Voice.Name, Language: document.Language, Text: document.Voice.Text + document.Voice.Foreign}
	return said, err == nil && len(body) <= maxSSML && document.Version == "1.0" && said.Language != "" && azureVoiceName.MatchString(said.Voice)
}

func (a *azureSynthesis) say(id string, body []byte) {
	formats := map[string]media.Format{"raw-8khz-8bit-mono-mulaw": media.ULaw, "raw-8khz-8bit-mono-alaw": media.ALaw, "raw-16khz-16bit-mono-pcm": media.Linear16k}
	format, known := formats[a.audio.OutputFormat]
	said, valid := readSSML(body)
	if !known || !valid {
		a.hangUp(websocket.CloseInvalidFramePayloadData, "Unsupported voice or format, or invalid SSML.")
		return
	}
	if !strings.HasPrefix(said.Language, azureVoiceName.FindStringSubmatch(said.Voice)[1]) && !strings.Contains(said.Voice, "Multilingual") {
		said.Text = "" // a voice is silent in another language
	}
	head := "X-RequestId:" + strings.ToUpper(id) + "\r\nPath:"
	sendText := func(path string, body any) {
		text, _ := json.Marshal(body) // plain data cannot fail
		a.write(websocket.TextMessage, append([]byte(head+path+"\r\nContent-Type:application/json; charset=utf-8\r\n\r\n"), text...))
	}
	sendAudio := func(audio []byte) {
		headers := head + "audio\r\nX-StreamId:1\r\n"
		a.write(websocket.BinaryMessage, slices.Concat(binary.BigEndian.AppendUint16(nil, uint16(len(headers))), []byte(headers), audio))
	}
	a.busy.Store(true)
	a.stopped.Store(false)
	timed := a.audio.MetadataOptions.WordBoundaryEnabled
	sendText("turn.start", map[string]any{"context": map[string]any{"serviceTag": id}})
	sendText("response", map[string]any{"audio": map[string]any{"type": "inline", "streamId": "1"}})
	a.perform(performance{
		Said: said, format: format,
		refuse: func(status int) { a.hangUp(websocket.CloseTryAgainLater, http.StatusText(status)) },
		audio: func(audio []byte, start time.Duration, words []word) bool {
			for _, w := range within(words, start, format.Duration(len(audio)), startOf) { // timings come before their audio
				if timed {
					sendText("audio.metadata", azureBoundary(w))
				}
			}
			sendAudio(audio)
			return !a.stopped.Load()
		},
		end: func() {
			sendAudio(nil)
			a.busy.Store(false)
			sendText("turn.end", struct{}{})
		},
	})
}

func azureBoundary(w word) any {
	text := html.EscapeString(strings.Trim(w.text, ".,?!"))
	return map[string]any{"Metadata": []any{map[string]any{"Type": "WordBoundary", "Data": map[string]any{
		"Offset": w.start.Nanoseconds() / 100, "Duration": (w.end - w.start).Nanoseconds() / 100,
		"text": map[string]any{"Text": text, "Length": len(text), "BoundaryType": "WordBoundary"},
	}}}}
}
