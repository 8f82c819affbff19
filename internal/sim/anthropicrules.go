package sim

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// messagesRequest has the fields of the Messages API that the product may send. Any other is refused.
type messagesRequest struct {
	Model       string
	MaxTokens   int `json:"max_tokens"`
	Stream      bool
	Temperature *float64
	System      []contentBlock
	Tools       []contentBlock
	ToolChoice  struct{ Type string } `json:"tool_choice"`
	Thinking    struct{ Type string }
	Messages    []struct {
		Role    string
		Content []contentBlock
	}
	Output struct {
		Effort string
		Format struct {
			Type   string
			Schema json.RawMessage
		}
	} `json:"output_config"`
}

// contentBlock is a tool, or a block of any type.
type contentBlock struct {
	Type, Text, ID, Name, Description string
	Thinking, Signature               string
	Input                             json.RawMessage
	Schema                            json.RawMessage `json:"input_schema"`
	CallID                            string          `json:"tool_use_id"`
	Content                           []contentBlock
	IsError                           bool                   `json:"is_error"`
	Cache                             *struct{ Type string } `json:"cache_control"`
}

// prefix is a prompt up to the end of one of its blocks.
type prefix struct {
	hash   string
	tokens int
	marked bool
	last   contentBlock
}

// prefixes starts with the empty prompt, and then takes the tools, the system's blocks and those of the messages.
func (m messagesRequest) prefixes() []prefix {
	blocks := slices.Concat(m.Tools, m.System)
	for _, message := range m.Messages {
		blocks = append(blocks, message.Content...)
	}
	all := []prefix{{hash: m.Model}}
	for _, block := range blocks {
		before, marked := all[len(all)-1], block.Cache != nil
		block.Cache = nil
		text, _ := json.Marshal(block) // it came from JSON
		size := len(block.Text) + len(block.Description) + len(block.Schema) + len(block.Input)
		all = append(all, prefix{fmt.Sprintf("%x", sha256.Sum256(append(text, before.hash...))), before.tokens + size/4 + 1, marked, block})
	}
	return all
}

func (m messagesRequest) is(model string) bool { return strings.HasPrefix(m.Model, "claude-"+model) }

func (m messagesRequest) shortestCached() int {
	if m.is("haiku-4-5") {
		return 4096
	}
	return 512
}

func (m messagesRequest) thinks() bool {
	return !m.is("haiku-4-5") && m.Thinking.Type != "disabled"
}

// problem returns the message with which the service would refuse the request.
func (m messagesRequest) problem() string {
	return cmp.Or(m.settingsProblem(), m.toolsProblem(), m.blocksProblem(), m.historyProblem())
}

var unsupportedKeyword = regexp.MustCompile(`"(maxItems|minimum|maximum|multipleOf|minLength|maxLength)":\d`)

func (m messagesRequest) settingsProblem() string {
	thinking := []string{"", "adaptive"}
	switch {
	case m.is("haiku-4-5"):
		thinking = []string{"", "disabled"}
	case m.is("haiku-5-5"):
		thinking = append(thinking, "disabled")
	case m.is("sonnet-5-5"):
		thinking = append(thinking, "between_tools")
	}
	switch {
	case !m.Stream || m.MaxTokens < 1:
		return "max_tokens: Field required"
	case !slices.Contains(thinking, m.Thinking.Type):
		return fmt.Sprintf("thinking.type: %q is not supported for this model", m.Thinking.Type)
	case m.Temperature != nil && (!m.is("haiku-4-5") || *m.Temperature > 1):
		return "temperature: is not supported for this model, or is out of range"
	case !slices.Contains([]string{"", "low", "medium", "high", "xhigh", "max"}, m.Output.Effort) || (m.is("haiku-4-5") && m.Output.Effort != ""):
		return "output_config.effort: is not supported"
	case unsupportedKeyword.Match(m.Output.Format.Schema):
		return "output_config.format.schema: a property is not supported"
	}
	return ""
}

func (m messagesRequest) toolsProblem() string {
	if m.ToolChoice.Type != "" && (len(m.Tools) == 0 || m.ToolChoice.Type == "any" || m.ToolChoice.Type == "tool") {
		return "tool_choice: is not supported here"
	}
	for _, tool := range m.Tools {
		var schema struct {
			Type                string
			OneOf, AllOf, AnyOf []any
		}
		if json.Unmarshal(tool.Schema, &schema) != nil || schema.Type != "object" || !toolName.MatchString(tool.Name) {
			return "tools: a name and an input_schema of type object are required"
		}
		if len(schema.OneOf)+len(schema.AllOf)+len(schema.AnyOf) > 0 {
			return "tools: input_schema does not support oneOf, allOf, or anyOf at the top level"
		}
	}
	return ""
}

func (m messagesRequest) blocksProblem() string {
	marks, prefixes := 0, m.prefixes()
	for i, p := range prefixes[1:] {
		if p.marked {
			marks++
		}
		switch block := p.last; {
		case marks > 4 || (p.marked && block.Type == "thinking"):
			return "cache_control: at most 4 blocks may have it, and no thinking block"
		case block.Type == "text" && strings.TrimSpace(block.Text) == "":
			return "messages: text content blocks must contain non-whitespace text"
		case block.Type == "thinking" && block.Signature != prefixes[i].hash:
			return "messages: the thinking block is bound to a different conversation"
		case block.Type == "tool_use" && (!toolName.MatchString(block.ID) || !strings.HasPrefix(string(block.Input), "{")):
			return "messages: a tool_use needs an id that matches the pattern, and an object as its input"
		case block.Type == "tool_use" && len(m.Tools) == 0:
			return "tools: must be defined when messages hold tool_use blocks"
		}
	}
	return ""
}

func (m messagesRequest) historyProblem() string {
	if len(m.Messages) == 0 || m.Messages[0].Role != "user" || m.Messages[len(m.Messages)-1].Role != "user" {
		return "messages: must begin and end with the user's"
	}
	var used, unanswered []string
	for _, message := range m.Messages {
		if (message.Role != "user" && message.Role != "assistant") || len(message.Content) == 0 {
			return "messages: each needs content, and the role user or assistant"
		}
		for _, block := range message.Content {
			at := slices.Index(unanswered, block.CallID)
			switch {
			case block.Type == "tool_use" && slices.Contains(used, block.ID):
				return "messages: tool_use ids must be unique"
			case block.Type == "tool_use":
				used, unanswered = append(used, block.ID), append(unanswered, block.ID)
			case block.Type == "tool_result" && at >= 0:
				unanswered = slices.Delete(unanswered, at, at+1)
			case block.Type == "tool_result" || len(unanswered) > 0:
				return "messages: each tool_use must have its tool_result at the start of the next message"
			}
		}
	}
	if len(unanswered) > 0 {
		return "messages: a tool_use has no tool_result"
	}
	return ""
}

// asChat returns the chat request that says the same, so that all the simulated models share their script.
func (m messagesRequest) asChat(raw []byte) ChatRequest {
	chat := ChatRequest{Model: m.Model, ReasoningEffort: m.Output.Effort, Temperature: m.Temperature, MaxTokens: m.MaxTokens, Raw: string(raw)}
	chat.Format.JSON.Schema = m.Output.Format.Schema
	for _, tool := range m.Tools {
		if m.ToolChoice.Type != "none" {
			chat.Tools = append(chat.Tools, ChatTool{Function{tool.Name, tool.Description, tool.Schema}})
		}
	}
	for _, block := range m.System {
		chat.Messages = append(chat.Messages, ChatMessage{Role: "system", Content: block.Text})
	}
	for _, message := range m.Messages {
		for _, block := range message.Content {
			switch block.Type {
			case "text":
				chat.Messages = append(chat.Messages, ChatMessage{Role: message.Role, Content: block.Text})
			case "tool_use":
				chat.Messages = append(chat.Messages, ChatMessage{Role: message.Role, Calls: []ChatCall{{ID: block.ID, Function: Call{block.Name, string(block.Input)}}}})
			case "tool_result":
				result := ChatMessage{Role: "tool", CallID: block.CallID}
				for _, part := range block.Content {
					result.Content += part.Text
				}
				chat.Messages = append(chat.Messages, result)
			}
		}
	}
	return chat
}
