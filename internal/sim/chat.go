package sim

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"trunkline/internal/wake"
)

// Step is the simulated model's answer to one request.
type Step struct {
	Text   string
	Calls  []Call
	Finish string // the finish reason, if it is not the usual one
	// Fault strikes after Text: Stall hangs, Cut ends the body cleanly with no
	// finish reason, and Refuse sends an error event.
	Fault Fault
	// Endless is a delta, in JSON, that is sent after Text again and again.
	Endless string
	// Forever makes this the answer to every later request too.
	Forever bool

	signed bool // as Gemini signs its calls
}

// Call is a tool call, whose arguments need not be valid.
type Call struct{ Name, Arguments string }

// ChatRequest is what a client asked.
type ChatRequest struct {
	Model               string
	Messages            []ChatMessage
	Tools               []ChatTool
	ReasoningEffort     string `json:"reasoning_effort"`
	Temperature         *float64
	MaxTokens           int `json:"max_tokens"`
	MaxCompletionTokens int `json:"max_completion_tokens"`
	StreamOptions       struct {
		IncludeUsage bool `json:"include_usage"`
	} `json:"stream_options"`
	Format struct {
		JSON struct{ Schema json.RawMessage } `json:"json_schema"`
	} `json:"response_format"`
	Raw       string `json:"-"`
	Responses bool   `json:"-"` // it came through the Responses API
}

// ChatMessage is one message of a request.
type ChatMessage struct {
	Role, Content string
	CallID        string     `json:"tool_call_id"`
	Calls         []ChatCall `json:"tool_calls"`
}

// ChatTool is a tool that a request offers.
type ChatTool struct{ Function Function }

// Function describes a tool.
type Function struct {
	Name, Description string
	Parameters        json.RawMessage
}

// ChatCall is a tool call in a request's history.
type ChatCall struct {
	ID       string
	Function Call
	Extra    struct {
		Google struct {
			Signature string `json:"thought_signature"`
		}
	} `json:"extra_content"`
}

// The tokens that every answer reports.
const (
	InputTokens  = 100
	CachedTokens = 40
	OutputTokens = 10
)

func (o *OpenAI) chat(w http.ResponseWriter, r *http.Request) {
	var raw json.RawMessage
	var request ChatRequest
	if json.NewDecoder(r.Body).Decode(&raw) != nil || json.Unmarshal(raw, &request) != nil {
		refuse(w, http.StatusBadRequest, "invalid_json", "The body is not a chat request.")
		return
	}
	request.Raw = string(raw)
	if r.PathValue("deployment") != "" && r.URL.Query().Get("api-version") < "2024-10-21" {
		refuse(w, http.StatusBadRequest, "old_api_version", "This version has neither tools nor usage.")
		return
	}
	if problem := request.problem(); problem != "" {
		refuse(w, http.StatusBadRequest, problem, "The request is not valid.")
		return
	}
	model := o.modelNamed(request.Model)
	if param, message := modelProblem(model, r.URL.Query().Get("api-version"), request); param != "" {
		w.WriteHeader(http.StatusBadRequest)
		writeJSON(w, object{"error": object{"message": message, "type": "invalid_request_error", "param": param, "code": nil}})
		return
	}
	step, number, ok := o.nextStep(request)
	if !ok {
		refuse(w, http.StatusInternalServerError, "script_ended", "The test gave no answer for this request.")
		return
	}
	step.signed = strings.HasPrefix(model, "gemini-3")
	if o.failing(Empty) {
		step = Step{}
	}
	if o.failing(Cut) {
		step = Step{Text: step.Text[:len(step.Text)/2], Fault: Cut}
	}
	answer(w, r, step, number, request.StreamOptions.IncludeUsage)
}

var toolName = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

func (c ChatRequest) problem() string {
	for _, tool := range c.Tools {
		if !toolName.MatchString(tool.Function.Name) || !strings.HasPrefix(string(tool.Function.Parameters), "{") || len(c.Tools) > 128 {
			return "invalid_tool"
		}
	}
	var unanswered []string
	for _, message := range c.Messages {
		at := slices.Index(unanswered, message.CallID)
		switch {
		case message.Content == "" && len(message.Calls) == 0:
			return "null_content"
		case message.Role == "tool" && at >= 0:
			unanswered = slices.Delete(unanswered, at, at+1)
		case message.Role == "tool" || len(unanswered) > 0:
			return "unpaired_tool_call"
		}
		for _, call := range message.Calls {
			if len(call.ID) > 40 || !json.Valid([]byte(call.Function.Arguments)) || !toolName.MatchString(call.Function.Name) {
				return "invalid_tool_call"
			}
			unanswered = append(unanswered, call.ID)
		}
	}
	if len(unanswered) > 0 {
		return "unpaired_tool_call"
	}
	return ""
}

type object = map[string]any

func writeEvent(w http.ResponseWriter, value object) {
	fmt.Fprint(w, "data: ")
	writeJSON(w, value)
	fmt.Fprint(w, "\n")
	flush(w)
}

func answer(w http.ResponseWriter, r *http.Request, step Step, number int, usage bool) {
	w.Header().Set("Content-Type", "text/event-stream")
	event := func(value object) { writeEvent(w, value) }
	event(object{"choices": []any{}}) // as Azure begins
	for _, delta := range step.deltas(number) {
		event(object{"choices": []any{object{"delta": delta}}})
	}
	for step.Endless != "" && wake.Sleep(r.Context(), dripTime) {
		event(object{"choices": []any{object{"delta": json.RawMessage(step.Endless)}}})
	}
	switch step.Fault {
	case Stall:
		<-r.Context().Done()
	case Refuse:
		event(object{"created": 1, "error": object{"message": "Overloaded.", "type": "server_error"}})
	case None:
		event(object{"choices": []any{object{"delta": object{}, "finish_reason": step.finish()}}})
		if usage {
			details := object{"cached_tokens": CachedTokens}
			event(object{"choices": []any{}, "usage": object{"prompt_tokens": InputTokens, "completion_tokens": OutputTokens, "prompt_tokens_details": details}})
		}
		fmt.Fprint(w, "data: [DONE]\n\n")
		flush(w)
	}
}

func (s Step) finish() string {
	switch {
	case s.Finish != "":
		return s.Finish
	case len(s.Calls) > 0:
		return "tool_calls"
	}
	return "stop"
}

// deltas gives the text a few characters at a time, and each call's arguments in two parts.
func (s Step) deltas(number int) []object {
	deltas := []object{{"role": "assistant", "content": ""}}
	for piece := range slices.Chunk([]rune(s.Text), 3) {
		deltas = append(deltas, object{"content": string(piece)})
	}
	for i, call := range s.Calls {
		arguments := []rune(call.Arguments)
		head, tail := string(arguments[:len(arguments)/2]), string(arguments[len(arguments)/2:])
		first := object{"index": i, "id": fmt.Sprintf("call_%d_%d", number, i), "type": "function", "function": object{"name": call.Name, "arguments": head}}
		if s.signed && i == 0 {
			first["extra_content"] = object{"google": object{"thought_signature": Signature}}
		}
		second := object{"index": i, "function": object{"arguments": tail}}
		deltas = append(deltas, object{"tool_calls": []any{first}}, object{"tool_calls": []any{second}})
	}
	return deltas
}
