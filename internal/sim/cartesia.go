package sim

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

var (
	cartesiaVoice    = regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)
	cartesiaLanguage = regexp.MustCompile(`^(ar|bg|bn|cs|da|de|el|en|es|fi|fr|gu|he|hi|hr|hu|id|it|ja|ka|kn|ko|ml|mr|ms|nl|no|pa|pl|pt|ro|ru|sk|sv|ta|te|th|tl|tr|uk|vi|zh)?$`)
	// inlineTags are obeyed, and not said, by Cartesia and ElevenLabs.
	inlineTags = regexp.MustCompile(`</?[a-z]+[^<>]*>|\[[a-z ]+\]`)
)

// NewCartesia starts a simulator of Cartesia's WebSocket, for requests that are whole in one message.
func NewCartesia(t testing.TB, rules VoiceRules) *TimedVoice {
	return startVoice(t, rules, func(s *voiceSocket, r *http.Request) int {
		c := &cartesiaSocket{voiceSocket: s, used: map[string]bool{}}
		s.idleLimit, s.onMessage = 5*time.Minute, c.receive
		s.onIdle = func() { s.hangUp(websocket.CloseNormalClosure, "") }
		switch {
		case r.URL.Path != "/tts/websocket":
			return http.StatusNotFound
		case r.Header.Get("Authorization") != "Bearer "+Key:
			return http.StatusUnauthorized
		case r.Header.Get("Cartesia-Version") == "":
			return http.StatusBadRequest
		}
		return http.StatusOK
	})
}

type cartesiaSocket struct {
	*voiceSocket
	used map[string]bool // contexts
}

type cartesiaRequest struct {
	Context    string `json:"context_id"`
	Model      string `json:"model_id"`
	Timestamps bool   `json:"add_timestamps"`
	Delay      int    `json:"max_buffer_delay_ms"`
	Format     struct {
		Container, Encoding string
		Rate                int `json:"sample_rate"`
	} `json:"output_format"`
	Voice, Language, Transcript string
	Cancel, Continue            bool
}

func (c *cartesiaSocket) receive(data []byte) {
	var r cartesiaRequest
	err := json.Unmarshal(data, &r)
	formats := map[string]media.Format{"raw pcm_mulaw 8000": media.ULaw, "raw pcm_alaw 8000": media.ALaw, "raw pcm_s16le 16000": media.Linear16k}
	format, known := formats[fmt.Sprintf("%s %s %d", r.Format.Container, r.Format.Encoding, r.Format.Rate)]
	switch {
	case r.Cancel: // what has begun arrives in full
	case err != nil || r.Context == "" || c.used[r.Context] || !known || r.Continue || r.Delay < 0 || r.Delay > 5000:
		c.refuse(r, http.StatusBadRequest, "")
	case !strings.HasPrefix(r.Model, "sonic-"):
		c.refuse(r, http.StatusNotFound, "model_not_found")
	case !cartesiaVoice.MatchString(r.Voice):
		c.refuse(r, http.StatusNotFound, "voice_not_found")
	case !cartesiaLanguage.MatchString(r.Language):
		c.refuse(r, http.StatusBadRequest, "language_not_supported")
	default:
		c.used[r.Context] = true
		c.say(r, format)
	}
}

// refuse quotes the text, as a vendor may.
func (c *cartesiaSocket) refuse(r cartesiaRequest, status int, code string) {
	c.send(map[string]any{
		"type": "error", "context_id": r.Context, "status_code": status, "done": true,
		"error_code": code, "title": http.StatusText(status), "message": "Cannot say: " + r.Transcript,
	})
}

func (c *cartesiaSocket) say(r cartesiaRequest, format media.Format) {
	send := func(kind, key string, value any) {
		c.send(map[string]any{"type": kind, "context_id": r.Context, "status_code": http.StatusPartialContent, "done": false, key: value})
	}
	c.perform(performance{
		Said: Said{Voice: r.Voice, Language: r.Language, Text: inlineTags.ReplaceAllString(r.Transcript, "")}, format: format,
		refuse: func(status int) { c.refuse(r, status, "") },
		audio: func(audio []byte, start time.Duration, words []word) bool {
			send("chunk", "data", audio)
			var texts []string
			var starts, ends []float64
			for _, w := range within(words, start, format.Duration(len(audio)), endOf) { // timings follow their audio
				texts, starts, ends = append(texts, w.text), append(starts, w.start.Seconds()), append(ends, w.end.Seconds())
			}
			if r.Timestamps && len(texts) > 0 {
				send("timestamps", "word_timestamps", map[string]any{"words": texts, "start": starts, "end": ends})
			}
			return true
		},
		end: func() {
			send("flush_done", "flush_id", 1)
			send("done", "done", true)
		},
	})
}
