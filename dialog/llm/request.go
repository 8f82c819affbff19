package llm

import (
	"cmp"
	"encoding/json"

	"github.com/sashabaranov/go-openai"
)

func (s server) encode(request Request) openai.ChatCompletionRequest {
	hosted := s.Provider == "openai" || s.Provider == "azure"
	if !hosted {
		request.Messages = alternating(request.Messages)
	}
	body := openai.ChatCompletionRequest{
		Model:           request.Model,
		Messages:        make([]openai.ChatCompletionMessage, len(request.Messages)),
		StreamOptions:   &openai.StreamOptions{IncludeUsage: true},
		ReasoningEffort: s.ReasoningEffort,
	}
	for i, message := range request.Messages {
		body.Messages[i] = encodeMessage(message)
	}
	for _, tool := range request.Tools {
		body.Tools = append(body.Tools, openai.Tool{
			Type:     openai.ToolTypeFunction,
			Function: &openai.FunctionDefinition{Name: tool.Name, Description: tool.Description, Parameters: tool.Schema},
		})
	}
	// Reasoning models refuse max_tokens, and Ollama ignores its successor.
	if hosted {
		body.MaxCompletionTokens = s.MaxTokens
	} else {
		body.MaxTokens = s.MaxTokens //nolint:staticcheck // these servers read no other
	}
	if request.Temperature != nil {
		body.Temperature = float32(max(*request.Temperature, 1e-6)) // the library leaves out a zero
		if openai.NewReasoningValidator().Validate(body) != nil {
			body.Temperature = 0 // this model has none
		}
	}
	return body
}

// alternating rewrites messages for the chat templates of open models, many of which
// allow a system message only at the start, and then the user and the assistant in turn.
func alternating(messages []Message) []Message {
	var all []Message
	for i, message := range messages {
		if message.Role == System && i > 0 {
			message.Role, message.Text = User, "(From the system, not the caller: "+message.Text+")"
		}
		last := len(all) - 1
		switch {
		case message.Role == Assistant && (last < 0 || all[last].Role == System):
			all = append(all, Message{Role: User, Text: "(The conversation begins.)"}, message)
		case last >= 0 && all[last].Role == message.Role && message.Role != ToolRole:
			all[last].Text, all[last].Calls = all[last].Text+"\n\n"+message.Text, message.Calls
		default:
			all = append(all, message)
		}
	}
	return all
}

// encodeMessage fills what the library would leave out, and servers then refuse.
func encodeMessage(message Message) openai.ChatCompletionMessage {
	encoded := openai.ChatCompletionMessage{Role: string(message.Role), Content: message.Text, ToolCallID: message.CallID}
	if len(message.Calls) == 0 {
		encoded.Content = cmp.Or(message.Text, "(nothing)")
	}
	for _, call := range message.Calls {
		if !json.Valid([]byte(call.Arguments)) {
			call.Arguments = "{}"
		}
		encoded.ToolCalls = append(encoded.ToolCalls, openai.ToolCall{
			ID:       call.ID,
			Type:     openai.ToolTypeFunction,
			Function: openai.FunctionCall{Name: call.Name, Arguments: call.Arguments},
		})
	}
	return encoded
}

// A token of English is about four bytes.
func estimateTokens(bytes int) int { return (bytes + 3) / 4 }

func (r Request) bytes() int {
	n := 0
	for _, message := range r.Messages {
		n += message.Size()
	}
	for _, tool := range r.Tools {
		n += len(tool.Name) + len(tool.Description) + len(tool.Schema)
	}
	return n
}
