package autonomous

import (
	"context"
	"errors"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/autonomous/tool"
)

// The tools that the engine itself provides.
const (
	endTool      = "end_conversation"
	escalateTool = "escalate_to_human_agent"
	refuseTool   = "refuse_request"
	saveTool     = "save_value"
	languageTool = "set_language"
)

func builtinNames() []string {
	return []string{endTool, escalateTool, refuseTool, saveTool, languageTool}
}

// builtin is one of those tools, or a path.
type builtin struct {
	offer
	open func(x *exchange) bool // nil if it is always offered
}

func (e *Engine) addBuiltins() error {
	var failure error
	add := func(name, description string, inputs map[string]any, open func(*exchange) bool, use func(*exchange, map[string]any) string) {
		schema, err := tool.NewSchema(inputs, nil)
		failure = errors.Join(failure, err)
		e.builtins = append(e.builtins, builtin{offer{name: name, Offer: tool.Offer{Description: description, Schema: schema}, use: use}, open})
	}
	for _, entry := range e.def.Paths {
		if name, path := entry.Key, entry.Value; name != otherPath {
			add(name, path.description(), anyInputs(), path.isOpen, func(x *exchange, _ map[string]any) string { return x.choosePath(name, path) })
		}
	}
	if e.def.Exits.End.Enabled {
		add(endTool, "End the conversation, once the caller says goodbye or needs nothing more.", anyInputs(), nil, (*exchange).end)
	}
	add(escalateTool, "Hand the caller to a person, when they ask for one or you cannot help.", anyInputs(), (*exchange).canEscalate, (*exchange).escalate)
	reasons := []string{"rule_breaking", "off_topic"}
	if e.def.Guardrails.AllowOffTopic {
		reasons = reasons[:1]
	}
	add(refuseTool, "Refuse a request, and say nothing yourself. Greetings, thanks and unclear words are not to be refused.", choice("reason", reasons), nil, (*exchange).decline)
	if len(e.def.Remember) > 0 {
		inputs, description := choice("name", e.def.Remember.Keys()), "Save one of these values as soon as you learn it."
		inputs["properties"].(map[string]any)["value"] = map[string]any{"type": "string", "maxLength": maxOutputRunes}
		inputs["required"] = []string{"name", "value"}
		for _, entry := range e.def.Remember {
			description += "\n" + entry.Key + ": " + entry.Value
		}
		add(saveTool, description, inputs, nil, (*exchange).save)
	}
	if len(e.languages) > 1 {
		add(languageTool, "Switch speech and standard messages to the caller's language, before you answer in it.", choice("language", e.languages), nil, (*exchange).setLanguage)
	}
	return failure
}

// anyInputs is for an exit, which must not fail because the model added a remark.
func anyInputs() map[string]any { return map[string]any{"additionalProperties": true} }

func choice(name string, values []string) map[string]any {
	return map[string]any{"properties": map[string]any{name: map[string]any{"type": "string", "enum": values}}, "required": []string{name}}
}

func (x *exchange) save(inputs map[string]any) string {
	put(&x.turn.State.Context, inputs["name"].(string), inputs["value"].(string))
	return "saved"
}

func (x *exchange) setLanguage(inputs map[string]any) string {
	x.turn.State.Language = inputs["language"].(string)
	x.turn.Speaker.SetLanguage(x.turn.State.Language)
	return "switched"
}

func (x *exchange) decline(inputs map[string]any) string {
	x.closeWith(func() { x.refuse(inputs["reason"].(string)) })
	return "refused"
}

// refuse answers an attempt to break the rules, and leaves when there have been too many.
func (x *exchange) refuse(rule string) {
	x.result.Explain.Rule = "guardrail:" + rule
	x.memory.Strikes++
	if x.memory.Strikes != x.def.Guardrails.Attempts {
		x.sayRefusal(rule)
		return
	}
	x.memory.Strikes = 0
	if x.canEscalate() {
		x.handOver("guardrails")
		return
	}
	x.standard(dialog.GoodbyeResponse)
	x.result.Exit = &dialog.Exit{Kind: dialog.End, Reason: "guardrails"}
}

func (x *exchange) sayRefusal(rule string) {
	if rule == "off_topic" {
		x.sayOr(x.def.Guardrails.OffTopicResponse, "off_topic", nil)
	} else {
		x.sayOr(x.def.Guardrails.Response, "blocked", nil)
	}
}

func (x *exchange) closeWith(last func()) {
	x.closing = func(context.Context) error {
		last()
		return nil
	}
}

func (p Path) description() string {
	text := "Leave the conversation by this path when: " + p.When + "\n" + p.Instructions
	if p.Flow != "" {
		text = "Hand the caller to a scripted flow, which asks its own questions and gives you its result, when: " + p.When + "\n" + p.Instructions
	}
	if p.Mute {
		text += "\nSay nothing when you take it."
	}
	return strings.TrimSpace(text)
}
