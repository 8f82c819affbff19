package sim

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/gorilla/websocket"

	"trunkline/media"
)

const (
	elevenContexts = 5   // on one socket
	elevenBuffer   = 120 // characters that wait for more, without a flush
)

var (
	elevenPath     = regexp.MustCompile(`^/v1/text-to-speech/([^/]+)/multi-stream-input$`)
	elevenVoice    = regexp.MustCompile(`^[A-Za-z0-9]{20}$`)
	elevenLanguage = regexp.MustCompile(`^(ar|bg|cs|da|de|el|en|es|fi|fil|fr|hi|hr|hu|id|it|ja|ko|ms|nl|no|pl|pt|ro|ru|sk|sv|ta|tr|uk|vi|zh)$`)
)

// NewElevenLabs starts a simulator of ElevenLabs' multi-context WebSocket, for contexts that are flushed once.
func NewElevenLabs(t testing.TB, rules VoiceRules) *TimedVoice {
	return startVoice(t, rules, func(s *voiceSocket, r *http.Request) int {
		query, path := r.URL.Query(), elevenPath.FindStringSubmatch(r.URL.EscapedPath())
		format, known := map[string]media.Format{"ulaw_8000": media.ULaw, "alaw_8000": media.ALaw, "pcm_16000": media.Linear16k}[query.Get("output_format")]
		idle, err := strconv.Atoi(cmp.Or(query.Get("inactivity_timeout"), "20"))
		switch {
		case path == nil:
			return http.StatusNotFound
		case strings.HasPrefix(query.Get("model_id"), "eleven_v3"):
			return http.StatusForbidden
		case !known || err != nil || idle > 180: // with no format, the service would send MP3
			return http.StatusBadRequest
		}
		e := &elevenSocket{voiceSocket: s, voice: path[1], language: query.Get("language_code"), format: format, contexts: map[string]*elevenContext{}}
		switch {
		case r.Header.Get("Xi-Api-Key") != Key:
			e.fault = "invalid_api_key"
		case !elevenVoice.MatchString(e.voice):
			e.fault = "voice_id_does_not_exist"
		case e.language != "" && (!elevenLanguage.MatchString(e.language) || !strings.HasSuffix(query.Get("model_id"), "_v2_5")):
			e.fault = "unsupported_language"
		}
		s.idleLimit, s.onMessage = time.Duration(idle)*time.Second, e.receive
		s.onIdle = func() { e.fail("input_timeout_exceeded") }
		return http.StatusOK
	})
}

type elevenSocket struct {
	*voiceSocket
	voice, language string
	format          media.Format
	fault           string // reported at the first message

	contextsMu sync.Mutex
	contexts   map[string]*elevenContext
}

// elevenContext ends once it is closed and its audio has been sent.
type elevenContext struct {
	text           string
	saying, closed bool
}

func (e *elevenSocket) fail(code string) {
	e.send(map[string]any{"error": code, "code": websocket.ClosePolicyViolation, "message": "The request failed."})
	e.hangUp(websocket.ClosePolicyViolation, code)
}

func (e *elevenSocket) receive(data []byte) {
	var m struct {
		Context string `json:"context_id"`
		Close   bool   `json:"close_context"`
		Text    string
		Flush   bool
	}
	if json.Unmarshal(data, &m) != nil || e.fault != "" {
		e.fail(cmp.Or(e.fault, "invalid_message"))
		return
	}
	e.contextsMu.Lock()
	defer e.contextsMu.Unlock()
	if e.contexts[m.Context] == nil {
		if len(e.contexts) == elevenContexts {
			e.fail("max_active_conversations")
			return
		}
		e.contexts[m.Context] = &elevenContext{}
	}
	c := e.contexts[m.Context]
	c.text, c.closed = c.text+m.Text, m.Close
	if strings.TrimSpace(c.text) != "" && (m.Flush || utf8.RuneCountInString(c.text) >= elevenBuffer) {
		e.say(m.Context, c)
	}
	e.endIfDone(m.Context, c)
}

func (e *elevenSocket) endIfDone(id string, c *elevenContext) {
	if c.closed && !c.saying {
		delete(e.contexts, id)
		e.send(map[string]any{"contextId": id, "isFinal": true, "audio": nil})
	}
}

func (e *elevenSocket) say(id string, c *elevenContext) {
	text := strings.TrimSpace(inlineTags.ReplaceAllString(c.text, ""))
	c.text, c.saying = "", true
	e.perform(performance{
		Said: Said{Voice: e.voice, Language: e.language, Text: text}, format: e.format,
		refuse: func(status int) {
			codes := map[int]string{http.StatusPaymentRequired: "quota_exceeded", http.StatusTooManyRequests: "too_many_concurrent_requests"}
			e.fail(cmp.Or(codes[status], "internal_error"))
		},
		audio: func(audio []byte, start time.Duration, words []word) bool {
			characters := within(charactersOf(words), start, e.format.Duration(len(audio)), startOf)
			e.send(map[string]any{"contextId": id, "audio": audio, "isFinal": nil, "alignment": elevenAlignment(characters, start)})
			return true
		},
		end: func() {
			e.contextsMu.Lock()
			defer e.contextsMu.Unlock()
			c.saying = false
			e.endIfDone(id, c)
		},
	})
}

// charactersOf shares each word's time among its letters. Its closing punctuation and the space after it get the gap.
func charactersOf(words []word) []word {
	var characters []word
	spread := func(text string, start, length time.Duration) {
		runes := []rune(text)
		for i, r := range runes {
			at := func(n int) time.Duration { return start + length*time.Duration(n)/time.Duration(len(runes)) }
			characters = append(characters, word{text: string(r), start: at(i), end: at(i + 1)})
		}
	}
	for _, w := range words {
		letters := strings.TrimRight(w.text, ".,?!")
		spread(letters, w.start, WordTime)
		spread(w.text[len(letters):]+" ", w.end, GapTime)
	}
	return characters
}

// elevenAlignment times characters from the start of their chunk. It is null for a chunk that has none.
func elevenAlignment(characters []word, start time.Duration) any {
	if len(characters) == 0 {
		return nil
	}
	var texts []string
	var starts, lengths []int64
	for _, c := range characters {
		texts, starts, lengths = append(texts, c.text), append(starts, (c.start-start).Milliseconds()), append(lengths, (c.end-c.start).Milliseconds())
	}
	return map[string]any{"chars": texts, "charStartTimesMs": starts, "charDurationsMs": lengths}
}
