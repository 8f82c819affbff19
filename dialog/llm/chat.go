package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/sashabaranov/go-openai"

	"trunkline/internal/openaiapi"
)

// unsigned is the signature that Gemini takes for a call that it did not make.
const unsigned = "skip_thought_signature_validator"

// chatBody is the library's request with messages of our own, since its calls cannot carry a signature.
type chatBody struct {
	openai.ChatCompletionRequest
	Messages []chatMessage `json:"messages"`
}

type chatMessage struct {
	Role    Role       `json:"role"`
	Content string     `json:"content,omitempty"`
	Calls   []chatCall `json:"tool_calls,omitempty"`
	CallID  string     `json:"tool_call_id,omitempty"`
}

type chatCall struct {
	openai.ToolCall
	Extra struct {
		Google struct {
			Signature string `json:"thought_signature"`
		} `json:"google"`
	} `json:"extra_content,omitzero"`
}

// openChat asks through the Chat Completions API.
func (s *server) openChat(ctx context.Context, request Request, d dialect) (eventStream, error) {
	body := chatBody{ChatCompletionRequest: s.chatSettings(request, d)}
	if !s.hosted() {
		request.Messages = alternating(request.Messages)
	}
	for _, message := range request.Messages {
		body.Messages = append(body.Messages, encodeMessage(message, d))
	}
	stream, err := s.chat.CreateChatCompletionStream(openaiapi.WithJSON(ctx, body), openai.ChatCompletionRequest{Model: request.Model})
	return rawEvents{stream, decodeChunk}, err
}

func (s *server) hosted() bool { return s.Provider == "openai" || s.Provider == "azure" }

func (s *server) chatSettings(request Request, d dialect) openai.ChatCompletionRequest {
	body := openai.ChatCompletionRequest{
		Model:           request.Model,
		Stream:          true,
		StreamOptions:   &openai.StreamOptions{IncludeUsage: true},
		ReasoningEffort: d.effort(s.ReasoningEffort),
	}
	if body.ReasoningEffort == noEffort && d.leastEffort == noEffort && (s.Provider == "llama.cpp" || s.Provider == "vllm") {
		body.ReasoningEffort, body.ChatTemplateKwargs = "", map[string]any{"enable_thinking": false} // their models' templates decide
	}
	for _, tool := range request.Tools {
		body.Tools = append(body.Tools, openai.Tool{
			Type:     openai.ToolTypeFunction,
			Function: &openai.FunctionDefinition{Name: tool.Name, Description: tool.Description, Parameters: tool.Schema},
		})
	}
	if request.Format != nil {
		body.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "answer", Schema: request.Format, Strict: true},
		}
	}
	// Reasoning models refuse max_tokens, and Ollama ignores its successor.
	if s.hosted() {
		body.MaxCompletionTokens = s.MaxTokens
	} else {
		body.MaxTokens = s.MaxTokens //nolint:staticcheck // these servers read no other
	}
	if request.Temperature != nil && !d.noTemperature && !d.reasons(s.ReasoningEffort) {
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
			message.Role, message.Text = User, fromSystem(message.Text)
		}
		last := len(all) - 1
		switch {
		case message.Role == Assistant && (last < 0 || all[last].Role == System):
			all = append(all, Message{Role: User, Text: opening}, message)
		case last >= 0 && all[last].Role == message.Role && message.Role != ToolRole:
			all[last].Text, all[last].Calls = all[last].Text+"\n\n"+message.Text, message.Calls
		default:
			all = append(all, message)
		}
	}
	return all
}

func encodeMessage(message Message, d dialect) chatMessage {
	encoded := chatMessage{Role: message.Role, Content: message.content(), CallID: message.CallID}
	for _, call := range message.Calls {
		function := openai.FunctionCall{Name: call.Name, Arguments: call.validArguments()}
		sent := chatCall{ToolCall: openai.ToolCall{ID: call.ID, Type: openai.ToolTypeFunction, Function: function}}
		if d.signsCalls {
			sent.Extra.Google.Signature = call.Signature
		}
		encoded.Calls = append(encoded.Calls, sent)
	}
	if d.signsCalls && len(encoded.Calls) > 0 { // of several calls at once, only the first is signed
		first := &encoded.Calls[0].Extra.Google
		first.Signature = cmp.Or(first.Signature, unsigned)
	}
	return encoded
}

// chunk is the part of a streamed event that is used. The library's own type
// is several times as large, and hides an error that is not the event's first key.
type chunk struct {
	Choices []struct {
		Delta struct {
			Content          string     `json:"content"`
			Refusal          string     `json:"refusal"`
			Reasoning        string     `json:"reasoning"`
			ReasoningContent string     `json:"reasoning_content"`
			Calls            []chatCall `json:"tool_calls"`
		} `json:"delta"`
		FinishReason string `json:"finish_reason"`
	} `json:"choices"`
	Usage *struct {
		Input  int          `json:"prompt_tokens"`
		Output int          `json:"completion_tokens"`
		Cache  *cacheTokens `json:"prompt_tokens_details"`
	} `json:"usage"`
	Error *openai.APIError `json:"error"`
}

func decodeChunk(event []byte, r *reply) error {
	var c chunk
	if err := json.Unmarshal(event, &c); err != nil {
		return fmt.Errorf("decode the stream: %w", err)
	}
	if c.Error != nil {
		return c.Error
	}
	if c.Usage != nil {
		r.count(c.Usage.Input, c.Usage.Output, c.Usage.Cache)
	}
	if len(c.Choices) == 0 {
		return nil
	}
	choice := c.Choices[0]
	if choice.FinishReason != "" {
		r.finished, r.filtered = true, choice.FinishReason == "content_filter"
	}
	r.addReasoning(choice.Delta.Reasoning + choice.Delta.ReasoningContent)
	r.addText(choice.Delta.Content + choice.Delta.Refusal)
	for _, delta := range choice.Delta.Calls {
		index := *cmp.Or(delta.Index, new(int))
		call := r.addToCall(index, delta.ID, delta.Function.Name, delta.Function.Arguments)
		call.signature = cmp.Or(delta.Extra.Google.Signature, call.signature)
		r.bytes += len(delta.Extra.Google.Signature)
	}
	return nil
}
