package chat

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"time"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/conversation"
	"trunkline/conversation/chat"
	"trunkline/internal/refusal"
	"trunkline/web/access"
)

// TurnsPath is where ServeTurn answers.
const TurnsPath = "/v1/agents/{id}/turns"

const (
	maxWait       = 25 // seconds, which is less than proxies' usual timeouts
	maxLetterBody = 256 << 10
)

// ChatTurn is the body of a request to TurnsPath.
type ChatTurn struct {
	Opening
	ID      string         `json:"id,omitempty" maxLength:"64" doc:"Unique within the chat. It makes a retry safe."`
	Text    *string        `json:"text,omitempty" maxLength:"16000" doc:"What the caller wrote. Only an email or a letter may have more than 2,000 characters."`
	Subject string         `json:"subject,omitempty" maxLength:"250" doc:"Of an email or a letter. The agent reads that of a chat's first request, before its text."`
	Payload string         `json:"payload,omitempty" doc:"A chosen button's payload."`
	Event   string         `json:"event,omitempty" doc:"The name of a custom event, or of a form."`
	Data    map[string]any `json:"data,omitempty" doc:"The event's data."`
	Wait    float64        `json:"wait,omitempty" minimum:"0" maximum:"25" doc:"Without an input: seconds to wait for a frame."`
	End     bool           `json:"end,omitempty" doc:"Ends the chat after the input."`
}

// ServeTurn makes one exchange with a chat.
func (s *Server) ServeTurn(w http.ResponseWriter, visit access.Visit) {
	w.Header().Set("Cache-Control", "no-store")
	result, err := s.turn(w, visit)
	if err != nil {
		writeProblem(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(result) // fails only if the client has gone
}

func writeProblem(w http.ResponseWriter, err error) {
	status, message := refusal.Explain(err)
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(huma.ErrorModel{Status: status, Title: http.StatusText(status), Detail: message})
}

func (s *Server) turn(w http.ResponseWriter, visit access.Visit) (*chat.TurnResult, error) {
	body, err := readTurn(w, visit)
	if err != nil {
		return nil, err
	}
	entry, err := body.entry(visit, false)
	if err != nil {
		return nil, err
	}
	request := chat.TurnRequest{After: body.After, Wait: time.Duration(min(body.Wait, maxWait) * float64(time.Second)), End: body.End}
	if in := body.input(); in.Type != "" {
		limit := conversation.MaxMessage
		if visit.Vouched && in.Type == "message" && (body.Resume != "" || entry.Medium.Correspondence()) { // a chat that is resumed checks for its own channel
			limit = conversation.MaxLetter
		}
		message, problem := in.message(limit)
		if problem != nil {
			return nil, refusal.New(refusal.Invalid, "%s", problem.Message)
		}
		request.Message = &message
	}
	return s.node.Exchange(visit.Request.Context(), visit.Host, entry, request)
}

func readTurn(w http.ResponseWriter, visit access.Visit) (body ChatTurn, _ error) {
	characters, size := conversation.MaxMessage, int64(maxFrame)
	if visit.Vouched { // only then can it be an email
		characters, size = conversation.MaxLetter, maxLetterBody
	}
	decoder := json.NewDecoder(http.MaxBytesReader(w, visit.Request.Body, size))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&body); {
	case errors.As(err, new(*http.MaxBytesError)):
		return body, refusal.New(refusal.TooLarge, "%s, in a body of %d bytes", tooLong(characters).Message, size)
	case err != nil && !errors.Is(err, io.EOF):
		return body, refusal.New(refusal.Invalid, `the body must be JSON such as {"text": "hello"}: %v`, err)
	case utf8.RuneCountInString(body.Subject) > conversation.MaxSubject:
		return body, refusal.New(refusal.Invalid, "the subject is too long: the limit is %d characters", conversation.MaxSubject)
	}
	return body, nil
}

// input returns the frame that the body stands for. It has no Type if the body has no input.
func (t ChatTurn) input() incoming {
	in := incoming{ID: t.ID, Payload: t.Payload, Name: t.Event, Data: t.Data}
	switch {
	case t.Event != "":
		in.Type = "event"
	case t.Payload != "":
		in.Type = "payload"
	case t.Text != nil:
		in.Type, in.Text = "message", *t.Text
		if t.Resume == "" {
			in.Text = conversation.Message{Text: in.Text}.WithSubject(t.Subject).Text
		}
	}
	return in
}

// Describe adds TurnsPath to an API's description.
func Describe(api *huma.OpenAPI) {
	content := func(mediaType string, t reflect.Type) map[string]*huma.MediaType {
		return map[string]*huma.MediaType{mediaType: {Schema: api.Components.Schemas.Schema(t, true, "")}}
	}
	api.AddOperation(&huma.Operation{
		Method: http.MethodPost, Path: TurnsPath, OperationID: "post-agents-by-id-turns", Tags: []string{"chat"},
		Summary:     "Send a caller's message, and fetch what follows",
		Description: "It needs the agent's own access token as the bearer token, unless the agent is public.",
		Parameters:  []*huma.Param{{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: "string"}}},
		RequestBody: &huma.RequestBody{Content: content("application/json", reflect.TypeFor[ChatTurn]())},
		Responses: map[string]*huma.Response{
			"200":     {Description: "The chat's new frames", Content: content("application/json", reflect.TypeFor[chat.TurnResult]())},
			"default": {Description: "A refusal", Content: content("application/problem+json", reflect.TypeFor[huma.ErrorModel]())},
		},
	})
}
