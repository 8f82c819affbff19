package llm

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/sashabaranov/go-openai"

	"trunkline/dialog"
)

// A model that never stops is cut off at these.
const (
	maxReplyBytes = 128 << 10
	maxCalls      = 32
)

var (
	errCut     = errors.New("the stream ended before the reply did")
	errEmpty   = errors.New("the reply is empty")
	errRunaway = errors.New("the reply does not end")
)

// chunk is the part of a streamed event that is used. The library's own type
// is several times as large, and hides an error that is not the event's first key.
type chunk struct {
	Choices []struct {
		Delta struct {
			Content          string            `json:"content"`
			Refusal          string            `json:"refusal"`
			Reasoning        string            `json:"reasoning"`
			ReasoningContent string            `json:"reasoning_content"`
			ToolCalls        []openai.ToolCall `json:"tool_calls"`
		} `json:"delta"`
		FinishReason string `json:"finish_reason"`
	} `json:"choices"`
	Usage *openai.Usage    `json:"usage"`
	Error *openai.APIError `json:"error"`
}

// reply gathers one stream.
type reply struct {
	output  Output
	calls   []partialCall
	bytes   int // of everything that the model produced
	hasText bool
	finish  string
	usage   *openai.Usage
}

type partialCall struct {
	index     int
	id, name  string
	arguments []byte
}

func (s server) stream(ctx context.Context, request Request, output Output, progress func()) (Response, error) {
	wanted := ctx.Err() == nil
	stream, err := s.client.CreateChatCompletionStream(ctx, s.encode(request))
	if refusal, ok := errors.AsType[*openai.APIError](err); ok && refusal.Code == "content_filter" {
		return Response{Filtered: true}, nil
	}
	r := reply{output: output}
	switch {
	case err == nil:
		defer stream.Close()
		err = r.read(stream, progress)
	case !wanted || ctx.Err() == nil: // otherwise it was given up while the model read it, and is still paid for
		return Response{}, err
	}
	response := Response{Calls: r.wholeCalls(), Filtered: r.finish == "content_filter", Usage: r.tokens(request)}
	response.Usage.Cost = s.Prices[request.Model].of(response.Usage)
	if err == nil && !r.hasText && len(r.calls) == 0 && !response.Filtered && !request.MayBeEmpty {
		err = errEmpty
	}
	return response, err
}

func (r *reply) read(stream *openai.ChatCompletionStream, progress func()) error {
	for r.bytes <= maxReplyBytes && len(r.calls) <= maxCalls {
		event, err := stream.RecvRaw()
		switch {
		case err != nil && r.finish != "":
			return nil // at worst the usage is lost
		case errors.Is(err, io.EOF):
			return errCut
		case err != nil:
			return err
		}
		before := r.bytes
		if err := r.add(event); err != nil {
			return err
		}
		if r.bytes > before {
			progress()
		}
	}
	return errRunaway
}

func (r *reply) add(event []byte) error {
	var c chunk
	if err := json.Unmarshal(event, &c); err != nil {
		return fmt.Errorf("decode the stream: %w", err)
	}
	if c.Error != nil {
		return c.Error
	}
	if c.Usage != nil {
		r.usage = c.Usage
	}
	if len(c.Choices) == 0 {
		return nil
	}
	choice := c.Choices[0]
	if choice.FinishReason != "" {
		r.finish = choice.FinishReason
	}
	r.bytes += len(choice.Delta.Reasoning) + len(choice.Delta.ReasoningContent)
	if text := choice.Delta.Content + choice.Delta.Refusal; text != "" {
		r.bytes += len(text)
		r.hasText = r.hasText || strings.TrimSpace(text) != ""
		r.output.Write(text)
	}
	for _, delta := range choice.Delta.ToolCalls {
		r.bytes += len(delta.Function.Name) + len(delta.Function.Arguments)
		call := r.callFor(delta)
		if call.name == "" {
			call.name = delta.Function.Name
		}
		call.arguments = append(call.arguments, delta.Function.Arguments...)
	}
	return nil
}

// callFor finds the call that a delta continues. Some servers give every call
// index 0, or none, so a new id also starts a new call.
func (r *reply) callFor(delta openai.ToolCall) *partialCall {
	index := 0
	if delta.Index != nil {
		index = *delta.Index
	}
	for i := len(r.calls) - 1; i >= 0; i-- {
		if call := &r.calls[i]; call.index == index && (delta.ID == "" || delta.ID == call.id) {
			return call
		}
	}
	r.calls = append(r.calls, partialCall{index: index, id: delta.ID})
	return &r.calls[len(r.calls)-1]
}

// wholeCalls replaces an id that a later request would be refused for.
func (r *reply) wholeCalls() []Call {
	const maxID = 40
	var calls []Call
	taken := map[string]bool{"": true}
	for _, call := range r.calls {
		if taken[call.id] || len(call.id) > maxID {
			call.id = NewCallID()
		}
		taken[call.id] = true
		calls = append(calls, Call{ID: call.id, Name: call.name, Arguments: string(call.arguments)})
	}
	return calls
}

// NewCallID returns an id for a call that no model made.
func NewCallID() string { return rand.Text()[:9] }

func (r *reply) tokens(request Request) dialog.Usage {
	if r.usage == nil {
		return dialog.Usage{Input: estimateTokens(request.bytes()), Output: estimateTokens(r.bytes)}
	}
	usage := dialog.Usage{Input: r.usage.PromptTokens, Output: r.usage.CompletionTokens}
	if details := r.usage.PromptTokensDetails; details != nil {
		usage.Cached = details.CachedTokens
	}
	return usage
}
