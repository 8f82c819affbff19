package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/sashabaranov/go-openai"

	"trunkline/internal/openaiapi"
)

// openResponse asks through the Responses API, where a model can both reason and call tools.
func (s *server) openResponse(ctx context.Context, request Request, d dialect) (eventStream, error) {
	body := openai.CreateResponseRequest{
		Model:           request.Model,
		Input:           responseInput(request.Messages),
		Reasoning:       &openai.ResponseReasoning{Effort: d.effort(s.ReasoningEffort)},
		MaxOutputTokens: s.MaxTokens,
		Store:           new(false), // by default this API keeps each conversation for 30 days
	}
	for _, tool := range request.Tools {
		flat := openai.NewResponseFunctionTool(openai.FunctionDefinition{Name: tool.Name, Description: tool.Description, Parameters: tool.Schema})
		flat.Parameters["strict"] = false // by default this API makes every input required
		body.Tools = append(body.Tools, flat)
	}
	stream, err := s.responses.CreateResponseStream(ctx, body)
	return rawEvents{stream, decodeResponseEvent}, err
}

func responseInput(messages []Message) []any {
	var items []any
	for _, message := range messages {
		switch {
		case message.Role == ToolRole:
			items = append(items, openai.ResponseFunctionCallOutput{Type: "function_call_output", CallID: message.CallID, Output: message.content()})
		case message.content() != "":
			items = append(items, openai.ResponseInputMessage{Role: string(message.Role), Content: message.content()})
		}
		for _, call := range message.Calls {
			items = append(items, openai.ResponseOutputItem{Type: "function_call", CallID: call.ID, Name: call.Name, Arguments: call.validArguments()})
		}
	}
	return items
}

// responseEvent is the part of a streamed event that is used.
type responseEvent struct {
	Type     openai.ResponseStreamEventType `json:"type"`
	Delta    string                         `json:"delta"`
	Index    int                            `json:"output_index"`
	Item     openai.ResponseOutputItem      `json:"item"`
	Code     any                            `json:"code"`
	Error    *openaiapi.Refusal             `json:"error"`
	Response struct {
		Usage      *openai.ResponseUsage            `json:"usage"`
		Error      *openaiapi.Refusal               `json:"error"`
		Incomplete openai.ResponseIncompleteDetails `json:"incomplete_details"`
	} `json:"response"`
}

func decodeResponseEvent(event []byte, r *reply) error {
	var e responseEvent
	if err := json.Unmarshal(event, &e); err != nil {
		return fmt.Errorf("decode the stream: %w", err)
	}
	switch e.Type {
	case openai.ResponseStreamEventOutputTextDelta, openai.ResponseStreamEventRefusalDelta:
		r.addText(e.Delta)
	case openai.ResponseStreamEventReasoningTextDelta, openai.ResponseStreamEventReasoningSummaryTextDelta:
		r.addReasoning(e.Delta)
	case openai.ResponseStreamEventFunctionArgumentsDelta:
		r.addToCall(e.Index, "", "", e.Delta)
	case openai.ResponseStreamEventOutputItemAdded, openai.ResponseStreamEventOutputItemDone:
		addResponseItem(r, e.Index, e.Item)
	case openai.ResponseStreamEventCompleted, openai.ResponseStreamEventIncomplete:
		r.finished, r.filtered = true, e.Response.Incomplete.Reason == "content_filter"
		if usage := e.Response.Usage; usage != nil {
			r.count(usage.InputTokens, usage.OutputTokens, usage.InputTokensDetails)
		}
	case openai.ResponseStreamEventFailed, openai.ResponseStreamEventError:
		return cmp.Or(e.Response.Error, e.Error, &openaiapi.Refusal{Code: e.Code})
	}
	return nil
}

// addResponseItem takes an item as it begins and as it ends, when a call has all its arguments.
func addResponseItem(r *reply, index int, item openai.ResponseOutputItem) {
	switch item.Type {
	case "reasoning": // it sends no deltas
		r.watchdog.Working()
	case "function_call":
		call := r.addToCall(index, item.CallID, item.Name, "")
		if item.Arguments != "" {
			call.arguments = []byte(item.Arguments)
		}
	}
}
