package sim

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

type responsesRequest struct {
	Model string
	Input []struct {
		Type, Role, Content, Output string
		Call
		CallID string `json:"call_id"`
	}
	Tools []struct {
		Function
		Strict *bool
	}
	Reasoning   struct{ Effort string }
	Temperature *float64
	Store       *bool
}

// asChat returns the chat request that says the same, so that both APIs share their rules and their script.
func (r responsesRequest) asChat() ChatRequest {
	chat := ChatRequest{Model: r.Model, ReasoningEffort: r.Reasoning.Effort, Responses: true}
	for _, tool := range r.Tools {
		chat.Tools = append(chat.Tools, ChatTool{tool.Function})
	}
	for i, item := range r.Input {
		switch item.Type {
		case "function_call":
			if i == 0 || r.Input[i-1].Type != item.Type {
				chat.Messages = append(chat.Messages, ChatMessage{Role: "assistant"})
			}
			last := &chat.Messages[len(chat.Messages)-1]
			last.Calls = append(last.Calls, ChatCall{ID: item.CallID, Function: item.Call})
		case "function_call_output":
			chat.Messages = append(chat.Messages, ChatMessage{Role: "tool", Content: item.Output, CallID: item.CallID})
		default:
			chat.Messages = append(chat.Messages, ChatMessage{Role: item.Role, Content: item.Content})
		}
	}
	return chat
}

func (o *OpenAI) responses(w http.ResponseWriter, r *http.Request) {
	var raw json.RawMessage
	var request responsesRequest
	if json.NewDecoder(r.Body).Decode(&raw) != nil || json.Unmarshal(raw, &request) != nil {
		refuse(w, http.StatusBadRequest, "invalid_json", "The body is not a request for a response.")
		return
	}
	chat := request.asChat()
	chat.Raw = string(raw)
	refusesNone := strings.HasPrefix(o.modelNamed(chat.Model), "gpt-6-astra") && chat.ReasoningEffort == "none"
	if problem := chat.problem(); problem != "" || refusesNone || request.Temperature != nil {
		refuse(w, http.StatusBadRequest, problem, "The request is not valid.")
		return
	}
	step, number, ok := o.nextStep(chat)
	if !ok {
		refuse(w, http.StatusInternalServerError, "script_ended", "The test gave no answer for this request.")
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for _, event := range step.responseEvents(number) {
		fmt.Fprintf(w, "event: %s\n", event["type"])
		writeEvent(w, event)
	}
}

func (s Step) responseEvents(number int) []object {
	events := []object{{"type": "response.created"}, {"type": "response.output_item.added", "item": object{"type": "reasoning", "summary": []any{}}}}
	for piece := range slices.Chunk([]rune(s.Text), 3) {
		events = append(events, object{"type": "response.output_text.delta", "output_index": 1, "delta": string(piece)})
	}
	for i, call := range s.Calls {
		item := func(arguments string) object {
			return object{"type": "function_call", "id": "fc_1", "call_id": fmt.Sprintf("call_%d_%d", number, i), "name": call.Name, "arguments": arguments}
		}
		events = append(events,
			object{"type": "response.output_item.added", "output_index": 2 + i, "item": item("")},
			object{"type": "response.function_call_arguments.delta", "output_index": 2 + i, "delta": call.Arguments},
			object{"type": "response.output_item.done", "output_index": 2 + i, "item": item(call.Arguments)})
	}
	switch s.Fault {
	case Cut:
		return events
	case Refuse:
		return append(events, object{"type": "response.failed", "response": object{"error": object{"code": "server_error", "message": "Overloaded."}}})
	}
	usage := object{"input_tokens": InputTokens, "output_tokens": OutputTokens, "input_tokens_details": object{"cached_tokens": CachedTokens}}
	return append(events, object{"type": "response.completed", "response": object{"usage": usage, "error": nil, "incomplete_details": nil}})
}
