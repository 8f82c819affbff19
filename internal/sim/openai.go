package sim

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"trunkline/media"
)

// OpenAI simulates chat, moderation, speech and transcription. Its chat also answers at Azure's address.
type OpenAI struct {
	Service
	connections atomic.Int64
	script      []Step        // guarded by mu
	chats       []ChatRequest // guarded by mu
}

// NewOpenAI starts a simulator. Its URL ends in /v1.
func NewOpenAI(t testing.TB) *OpenAI {
	o := new(OpenAI)
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/audio/speech", o.guard(o.speech))
	mux.HandleFunc("POST /v1/audio/transcriptions", o.guard(o.transcribe))
	mux.HandleFunc("POST /v1/moderations", o.guard(moderate))
	mux.HandleFunc("POST /v1/chat/completions", o.guard(o.chat))
	mux.HandleFunc("POST /v1/openai/deployments/{deployment}/chat/completions", o.guard(o.chat))
	server := httptest.NewUnstartedServer(mux)
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			o.connections.Add(1)
		}
	}
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	o.URL = server.URL + "/v1"
	return o
}

// Connections returns how many connections clients have made.
func (o *OpenAI) Connections() int { return int(o.connections.Load()) }

func (o *OpenAI) guard(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body) // until then the server does not notice a client that leaves
		r.Body = io.NopCloser(bytes.NewReader(body))
		key := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		if r.PathValue("deployment") != "" {
			key = r.Header.Get("api-key")
		}
		switch {
		case err != nil || !o.admit(r.Context()):
			refuse(w, http.StatusInternalServerError, "server_error", "Cannot serve "+string(body))
		case key != Key:
			refuse(w, http.StatusUnauthorized, "invalid_api_key", "Incorrect API key provided: "+key)
		default:
			next(w, r)
		}
	}
}

func refuse(w http.ResponseWriter, status int, code, message string) {
	w.WriteHeader(status)
	writeJSON(w, map[string]any{"error": map[string]any{"message": message, "type": "invalid_request_error", "code": code}})
}

func writeJSON(w io.Writer, value any) {
	_ = json.NewEncoder(w).Encode(value) // it fails only if the client has left
}

func flush(w http.ResponseWriter) { w.(http.Flusher).Flush() }

func (o *OpenAI) speech(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Model, Voice, Input string
		Format              string `json:"response_format"`
	}
	err := json.NewDecoder(r.Body).Decode(&request)
	if length := utf8.RuneCountInString(request.Input); err != nil || request.Model == "" || request.Voice == "" || length == 0 || length > 4096 {
		refuse(w, http.StatusBadRequest, "invalid_value", "A model, a voice and 1 to 4096 characters are needed.")
		return
	}
	w.Header().Set("Content-Type", "audio/"+cmp.Or(request.Format, "mpeg"))
	if o.failing(Empty) {
		return
	}
	for chunk := range slices.Chunk(speakPadded(24000, request.Input), oddChunk) {
		_, _ = w.Write(chunk)
		flush(w)
		if o.failing(Cut) {
			panic(http.ErrAbortHandler)
		}
	}
}

func (o *OpenAI) transcribe(w http.ResponseWriter, r *http.Request) {
	file, header, err := r.FormFile("file")
	if err != nil || path.Ext(header.Filename) != ".wav" || header.Size > 25<<20 || r.FormValue("model") == "" || len(r.FormValue("language")) > 3 {
		refuse(w, http.StatusBadRequest, "invalid_value", "A model, an ISO 639 language and a file of a known kind are needed.")
		return
	}
	data, _ := io.ReadAll(file) // it is in memory
	pcm, rate, err := media.DecodeWAV(data)
	if err != nil || len(pcm) < rate/10 {
		refuse(w, http.StatusBadRequest, "audio_too_short", "The audio must last at least 0.1 seconds.")
		return
	}
	o.setHints(strings.Split(r.FormValue("prompt"), ", "))
	text := hearAll(pcm, rate)
	switch {
	case o.failing(Cut):
		panic(http.ErrAbortHandler)
	case o.failing(Empty):
		text = ""
	case slices.Max(pcm) < 16:
		text = "Thanks for watching!" // silence yields invented text
	}
	writeJSON(w, map[string]string{"text": text})
}

// Flagged is the word for which moderation flags a text.
const Flagged = "forbidden"

func moderate(w http.ResponseWriter, r *http.Request) {
	var request struct{ Input string }
	if json.NewDecoder(r.Body).Decode(&request) != nil {
		refuse(w, http.StatusBadRequest, "invalid_value", "The input must be a string.")
		return
	}
	writeJSON(w, map[string]any{"results": []any{map[string]bool{"flagged": strings.Contains(request.Input, Flagged)}}})
}
