package llm

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash"
	"regexp"
	"slices"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/packages/param"
)

// Thoughts is what Claude thought before it called tools, which it wants back unchanged.
type Thoughts struct {
	// Prompt is the sum of all that came before. The API refuses thoughts after any other prompt, so they are then left out.
	Prompt string    `json:"prompt"`
	Blocks []Thought `json:"blocks"`
}

// Thought is one thinking block.
type Thought struct {
	Text      string `json:"text,omitempty"`
	Signature string `json:"signature,omitempty"`
	Redacted  string `json:"redacted,omitempty"` // the whole of a block that is sent encrypted
}

// claudePrompt is a request's tools and messages as the Messages API takes them. Three prefixes are marked for
// the cache: the tools, which an agent's conversations share; the system's text; and the history before this turn's note.
type claudePrompt struct {
	tools    []anthropic.ToolUnionParam
	system   []anthropic.TextBlockParam
	messages []anthropic.MessageParam

	soFar hash.Hash         // of what has been added
	ids   map[string]string // the id sent for each call's own, the latest if several share one
	taken map[string]bool
}

var claudeID = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

func newClaudePrompt(request Request, withThoughts bool) *claudePrompt {
	p := &claudePrompt{soFar: sha256.New(), ids: map[string]string{}, taken: map[string]bool{}}
	p.note(request.Model)
	p.addTools(request)
	turnNote := slices.IndexFunc(request.Messages[min(1, len(request.Messages)):], func(m Message) bool { return m.Role == System }) + 1
	for i, message := range request.Messages {
		switch {
		case message.Role == System && i == 0:
			p.system = []anthropic.TextBlockParam{{Text: nonBlank(message.Text), CacheControl: anthropic.NewCacheControlEphemeralParam()}}
		case message.Role == System:
			if i == turnNote {
				p.markLastBlock()
			}
			p.addText(anthropic.MessageParamRoleUser, fromSystem(message.Text))
		case message.Role == Assistant:
			p.addAssistant(message, withThoughts)
		case message.Role == ToolRole:
			p.add(anthropic.MessageParamRoleUser, anthropic.NewToolResultBlock(p.ids[message.CallID], nonBlank(message.Text), false))
		default:
			p.addText(anthropic.MessageParamRoleUser, message.Text)
		}
		p.note(string(message.Role), message.Text, message.CallID)
		for _, call := range message.Calls {
			p.note(call.ID, call.Name, call.Arguments)
		}
	}
	if len(p.messages) == 0 || p.messages[len(p.messages)-1].Role != anthropic.MessageParamRoleUser {
		p.addText(anthropic.MessageParamRoleUser, "(Go on.)")
	}
	return p
}

// note adds to the prompt's sum.
func (p *claudePrompt) note(parts ...string) {
	for _, part := range parts {
		fmt.Fprint(p.soFar, len(part), ":", part)
	}
}

func (p *claudePrompt) sum() string { return hex.EncodeToString(p.soFar.Sum(nil)[:16]) }

// addTools declares the tools of the history if none is offered, since calls without any tools may be refused.
func (p *claudePrompt) addTools(request Request) {
	tools := request.Tools
	if len(tools) == 0 {
		tools = calledTools(request.Messages)
	}
	for _, tool := range tools {
		p.note(tool.Name, tool.Description, string(tool.Schema))
		description, schema := withPlainTop(tool)
		sent := anthropic.ToolParam{Name: tool.Name, InputSchema: param.Override[anthropic.ToolInputSchemaParam](schema)}
		if description != "" {
			sent.Description = anthropic.String(description)
		}
		p.tools = append(p.tools, anthropic.ToolUnionParam{OfTool: &sent})
	}
	if len(request.Tools) > 0 {
		p.tools[len(p.tools)-1].OfTool.CacheControl = anthropic.NewCacheControlEphemeralParam()
	}
}

func calledTools(messages []Message) (tools []Tool) {
	for _, message := range messages {
		for _, call := range message.Calls {
			if !slices.ContainsFunc(tools, func(tool Tool) bool { return tool.Name == call.Name }) {
				tools = append(tools, Tool{Name: call.Name, Schema: []byte(`{"type":"object"}`)})
			}
		}
	}
	return tools
}

func (p *claudePrompt) addAssistant(message Message, withThoughts bool) {
	const role = anthropic.MessageParamRoleAssistant
	if len(p.messages) == 0 {
		p.addText(anthropic.MessageParamRoleUser, opening)
	}
	if len(message.Calls) == 0 {
		p.addText(role, message.Text)
		return
	}
	if thoughts := message.Calls[0].Thoughts; withThoughts && thoughts != nil && thoughts.Prompt == p.sum() {
		for _, thought := range thoughts.Blocks {
			p.add(role, thought.block())
		}
	}
	if strings.TrimSpace(message.Text) != "" {
		p.addText(role, message.Text)
	}
	for _, call := range message.Calls {
		p.add(role, anthropic.NewToolUseBlock(p.callID(call.ID), json.RawMessage(call.validArguments()), call.Name))
	}
}

func (t Thought) block() anthropic.ContentBlockParamUnion {
	if t.Redacted != "" {
		return anthropic.NewRedactedThinkingBlock(t.Redacted)
	}
	return anthropic.NewThinkingBlock(t.Signature, t.Text)
}

// callID replaces another server's id if it has other characters or has come before, in the same way each time.
func (p *claudePrompt) callID(own string) string {
	id := own
	for n := len(p.taken); !claudeID.MatchString(id) || p.taken[id]; n++ {
		id = fmt.Sprint("call_", n)
	}
	p.ids[own], p.taken[id] = id, true
	return id
}

func (p *claudePrompt) addText(role anthropic.MessageParamRole, text string) {
	p.add(role, anthropic.NewTextBlock(nonBlank(text)))
}

func (p *claudePrompt) add(role anthropic.MessageParamRole, block anthropic.ContentBlockParamUnion) {
	if len(p.messages) == 0 || p.messages[len(p.messages)-1].Role != role {
		p.messages = append(p.messages, anthropic.MessageParam{Role: role})
	}
	last := &p.messages[len(p.messages)-1]
	last.Content = append(last.Content, block)
}

func (p *claudePrompt) markLastBlock() {
	if len(p.messages) > 0 {
		blocks := p.messages[len(p.messages)-1].Content
		*blocks[len(blocks)-1].GetCacheControl() = anthropic.NewCacheControlEphemeralParam()
	}
}
