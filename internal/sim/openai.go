package sim

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"trunkline/internal/wake"
	"trunkline/media"
)

// OpenAI simulates chat, responses, moderation, speech, Realtime and transcription. The first two also answer at Azure's addresses.
type OpenAI struct {
	Service
	Author
	connections atomic.Int64

	Conversations Conversations

	realtimeRules      atomic.Pointer[RealtimeRules]
	transcriptionRules atomic.Pointer[TranscriptionRules]
	realtimeEvents     []string // guarded by mu
	shutdowns          sync.Map // a time.Time by model
	deployments        sync.Map // a model by its other name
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
	mux.HandleFunc("POST /v1/responses", o.guard(o.responses))
	mux.HandleFunc("POST /v1/openai/v1/responses", o.guard(o.responses))
	mux.HandleFunc("POST /v1/embeddings", o.guard(http.NotFound)) // for its faults only
	mux.HandleFunc("GET /v1/models", o.guard(o.listModels))
	mux.HandleFunc("GET /v1/realtime", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("intent") == "transcription" {
			o.transcription(w, r)
			return
		}
		o.realtime(w, r)
	})
	o.URL = serveHTTP(t, mux, &o.connections) + "/v1"
	return o
}

// SocketURL returns the URL for a Realtime voice.
func (o *OpenAI) SocketURL() string { return "ws" + strings.TrimPrefix(o.URL, "http") }

// Connections returns how many connections clients have made.
func (o *OpenAI) Connections() int { return int(o.connections.Load()) }

func (o *OpenAI) guard(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body) // until then the server does not notice a client that leaves
		r.Body = io.NopCloser(bytes.NewReader(body))
		key := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		if strings.Contains(r.URL.Path, "/openai/") {
			key = r.Header.Get("api-key")
		}
		switch {
		case err != nil || !o.admit(r.Context()):
			refuse(w, http.StatusInternalServerError, "server_error", "Cannot serve "+string(body))
		case key != Key:
			refuse(w, http.StatusUnauthorized, "invalid_api_key", "Incorrect API key provided: "+key)
		case o.failing(RateLimit):
			w.Header().Set("Retry-After", fmt.Sprint(RetryAfter.Seconds()))
			refuse(w, http.StatusTooManyRequests, "rate_limit_exceeded", "Rate limit reached.")
		case o.failing(NoCredit):
			refuse(w, http.StatusTooManyRequests, "insufficient_quota", "You exceeded your current quota.")
		case o.failing(FloodError):
			w.WriteHeader(http.StatusInternalServerError)
			o.flood(w, `{"error":{"message":"`)
		case o.failing(Flood) && r.Header.Get("Accept") == "text/event-stream":
			o.flood(w, `data: {"text":"`)
		case o.failing(Flood):
			o.flood(w, `{"text":"`)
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
	if strings.Contains(request.Model, "realtime") || o.retired(request.Model) {
		refuse(w, http.StatusNotFound, "model_not_found", "This endpoint does not serve the model.")
		return
	}
	w.Header().Set("Content-Type", "audio/"+cmp.Or(request.Format, "mpeg"))
	if o.failing(Empty) {
		return
	}
	if o.failing(Drip) {
		drip(w, r, media.Linear16k.Encode(nil, speak(24000, request.Input)))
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

func drip(w http.ResponseWriter, r *http.Request, audio []byte) {
	for chunk := range slices.Chunk(audio, dripBytes) {
		_, _ = w.Write(chunk)
		flush(w)
		if !wake.Sleep(r.Context(), dripTime) {
			return
		}
	}
}

// transcriptionProblem says what a model refuses in a request's fields.
func (o *OpenAI) transcriptionProblem(r *http.Request) string {
	model, keywords := r.FormValue("model"), r.Form["keywords[]"]
	switch {
	case o.retired(model) || model == "gpt-live-transcribe":
		return "model_not_found"
	case model == "gpt-transcribe" && (r.Form.Has("language") || strings.ContainsAny(strings.Join(keywords, ""), "<>\r\n")):
		return "invalid_value"
	case model != "gpt-transcribe" && (keywords != nil || r.Form.Has("languages[]")):
		return "unknown_parameter"
	}
	return ""
}

func (o *OpenAI) transcribe(w http.ResponseWriter, r *http.Request) {
	file, header, err := r.FormFile("file")
	if err != nil || path.Ext(header.Filename) != ".wav" || header.Size > 25<<20 || r.FormValue("model") == "" || len(r.FormValue("language")) > 3 {
		refuse(w, http.StatusBadRequest, "invalid_value", "A model, an ISO 639 language and a file of a known kind are needed.")
		return
	}
	if problem := o.transcriptionProblem(r); problem != "" {
		refuse(w, http.StatusBadRequest, problem, "The model does not take this request.")
		return
	}
	data, _ := io.ReadAll(file) // it is in memory
	pcm, rate, err := media.DecodeWAV(data)
	if err != nil || len(pcm) < rate/10 {
		refuse(w, http.StatusBadRequest, "audio_too_short", "The audio must last at least 0.1 seconds.")
		return
	}
	o.setHints(append(strings.Split(r.FormValue("prompt"), ", "), r.Form["keywords[]"]...))
	text := hearAll(pcm, rate)
	switch {
	case o.failing(Cut):
		panic(http.ErrAbortHandler)
	case o.failing(Empty):
		text = ""
	case slices.Max(pcm) < 16:
		text = "Thanks for watching!" // silence yields invented text
	case text == "":
		text = r.FormValue("prompt") // and noise yields the prompt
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
