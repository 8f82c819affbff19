package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/option"
	"github.com/anthropics/anthropic-sdk-go/packages/ssestream"

	"trunkline/internal/openaiapi"
)

const (
	anthropicURL = "https://api.anthropic.com"
	// anthropicTokens is the limit on a reply and its thinking if the entry has none, since the API needs one.
	anthropicTokens = 8192
)

// newMessages makes the one service that is used. The SDK's whole client would take credentials from the environment.
func newMessages(config Config, transport *openaiapi.Transport) *anthropic.MessageService {
	base := strings.TrimSuffix(strings.TrimRight(config.address(), "/"), "/v1") // the SDK adds the version
	return new(anthropic.NewMessageService(
		option.WithBaseURL(base), option.WithAPIKey(config.APIKey), option.WithHTTPClient(transport),
		option.WithMaxRetries(0),                                                  // package failover decides
		option.WithoutOpenTelemetry(), option.WithOpenTelemetryPropagation(false), // its spans may hold what callers said
	))
}

// openMessages asks through Anthropic's Messages API.
func (s *server) openMessages(ctx context.Context, request Request, d dialect) (eventStream, error) {
	prompt := newClaudePrompt(request, !d.noThoughts)
	params := anthropic.MessageNewParams{
		Model:     request.Model,
		MaxTokens: int64(cmp.Or(s.MaxTokens, anthropicTokens)),
		System:    prompt.system,
		Tools:     prompt.tools,
		Messages:  prompt.messages,
	}
	if len(request.Tools) == 0 && len(prompt.tools) > 0 {
		params.ToolChoice.OfNone = new(anthropic.ToolChoiceNoneParam)
	}
	if request.Format != nil {
		params.OutputConfig.Format.Schema = withoutBounds(request.Format)
	}
	setThinking(&params, d.thinking, s.ReasoningEffort)
	if request.Temperature != nil && !d.noTemperature && params.Thinking.OfAdaptive == nil {
		params.Temperature = anthropic.Float(min(*request.Temperature, 1))
	}
	stream := s.messages.NewStreaming(ctx, params)
	return &messageEvents{Stream: stream, prompt: prompt.sum()}, stream.Err()
}

// setThinking asks for the effort that is configured, or else for as little thinking as the model allows.
func setThinking(params *anthropic.MessageNewParams, least thinkingRule, effort string) {
	switch {
	case effort != "" && effort != noEffort:
		params.Thinking.OfAdaptive = new(anthropic.ThinkingConfigAdaptiveParam)
		params.OutputConfig.Effort = anthropic.OutputConfigEffort(effort)
	case least == thinkingDisabled:
		params.Thinking.OfDisabled = new(anthropic.ThinkingConfigDisabledParam)
	case least == thinkingBetweenTools:
		params.Thinking.OfBetweenTools = new(anthropic.ThinkingConfigBetweenToolsParam)
	case least == thinkingAlways:
		params.OutputConfig.Effort = anthropic.OutputConfigEffortLow
	}
}

// messageEvents is one reply of the Messages API.
type messageEvents struct {
	*ssestream.Stream[anthropic.MessageStreamEventUnion]
	prompt   string // the sum of what was asked
	thoughts []Thought
	usage    anthropic.Usage
}

func (m *messageEvents) readInto(r *reply) error {
	if !m.Next() {
		return cmp.Or(loggableAnthropic(m.Err()), io.EOF)
	}
	switch event := m.Current(); event.Type {
	case "message_start":
		m.usage = event.Message.Usage
		m.report(r)
	case "content_block_start":
		m.beginBlock(r, int(event.Index), &event.ContentBlock)
	case "content_block_delta":
		m.extendBlock(r, int(event.Index), &event.Delta)
	case "message_delta": // its counts are totals, and it may leave out those that stand
		m.usage.InputTokens = cmp.Or(event.Usage.InputTokens, m.usage.InputTokens)
		m.usage.CacheReadInputTokens = cmp.Or(event.Usage.CacheReadInputTokens, m.usage.CacheReadInputTokens)
		m.usage.CacheCreationInputTokens = cmp.Or(event.Usage.CacheCreationInputTokens, m.usage.CacheCreationInputTokens)
		m.usage.OutputTokens = event.Usage.OutputTokens
		m.report(r)
		r.filtered = event.Delta.StopReason == anthropic.StopReasonRefusal
	case "message_stop":
		r.finished = true
		if m.thoughts != nil {
			r.sealed = &Thoughts{Prompt: m.prompt, Blocks: m.thoughts}
		}
	}
	return nil
}

func (m *messageEvents) beginBlock(r *reply, index int, block *anthropic.ContentBlockStartEventContentBlockUnion) {
	switch block.Type {
	case "text":
		r.addText(block.Text)
	case "tool_use":
		r.addToCall(index, block.ID, block.Name, "")
	case "thinking", "redacted_thinking":
		m.thoughts = append(m.thoughts, Thought{Text: block.Thinking, Signature: block.Signature, Redacted: block.Data})
		r.bytes += len(block.Data) + 1
		r.watchdog.Working() // its text may be withheld
	}
}

func (m *messageEvents) extendBlock(r *reply, index int, delta *anthropic.MessageStreamEventUnionDelta) {
	switch delta.Type {
	case "text_delta":
		r.addText(delta.Text)
	case "input_json_delta":
		r.addToCall(index, "", "", delta.PartialJSON)
	case "thinking_delta", "signature_delta":
		r.addReasoning(delta.Thinking + delta.Signature)
		if last := len(m.thoughts) - 1; last >= 0 {
			m.thoughts[last].Text += delta.Thinking
			m.thoughts[last].Signature += delta.Signature
		}
	}
}

// report counts the prompt whole, as OpenAI does. Anthropic's own count of input leaves out what the cache reads and writes.
func (m *messageEvents) report(r *reply) {
	read, written := int(m.usage.CacheReadInputTokens), int(m.usage.CacheCreationInputTokens)
	r.count(int(m.usage.InputTokens)+read+written, int(m.usage.OutputTokens), &cacheTokens{CachedTokens: read, CacheWriteTokens: written})
}

// loggableAnthropic returns an error within a stream without the server's own message.
func loggableAnthropic(err error) error {
	refusal := new(openaiapi.Refusal)
	inStream, ok := errors.AsType[*anthropic.Error](err)
	switch {
	case ok:
		_ = json.Unmarshal([]byte(inStream.RawJSON()), &struct{ Error *openaiapi.Refusal }{refusal}) // without a type it is still an error
	case err == nil || !strings.HasPrefix(err.Error(), "received error while streaming"): // as the SDK quotes an event that it cannot decode
		return err
	}
	return refusal
}
