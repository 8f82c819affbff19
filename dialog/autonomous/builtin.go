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
	open func(r *run) bool // nil if it is always offered
}

func (e *Engine) addBuiltins() error {
	var failure error
	add := func(name, description string, inputs map[string]any, open func(*run) bool, use func(*run, map[string]any) string) {
		schema, err := tool.NewSchema(inputs, nil)
		failure = errors.Join(failure, err)
		e.builtins = append(e.builtins, builtin{offer{name: name, Offer: tool.Offer{Description: description, Schema: schema}, use: use}, open})
	}
	for _, entry := range e.def.Paths {
		if name, path := entry.Key, entry.Value; name != otherPath {
			add(name, path.description(), anyInputs(), path.isOpen, func(r *run, _ map[string]any) string { return r.choosePath(name, path) })
		}
	}
	if e.def.Exits.End.Enabled {
		add(endTool, "End the conversation, once the caller says goodbye or needs nothing more.", anyInputs(), nil, (*run).end)
	}
	add(escalateTool, "Hand the caller to a person, when they ask for one or you cannot help.", anyInputs(), (*run).canEscalate, (*run).escalate)
	reasons := []string{"rule_breaking", "off_topic"}
	if e.def.Guardrails.AllowOffTopic {
		reasons = reasons[:1]
	}
	add(refuseTool, "Refuse a request, and say nothing yourself. Greetings, thanks and unclear words are not to be refused.", choice("reason", reasons), nil, (*run).decline)
	if len(e.def.Remember) > 0 {
		inputs, description := choice("name", e.def.Remember.Keys()), "Save one of these values as soon as you learn it."
		inputs["properties"].(map[string]any)["value"] = map[string]any{"type": "string", "maxLength": maxOutputRunes}
		inputs["required"] = []string{"name", "value"}
		for _, entry := range e.def.Remember {
			description += "\n" + entry.Key + ": " + entry.Value
		}
		add(saveTool, description, inputs, nil, (*run).save)
	}
	if len(e.languages) > 1 {
		add(languageTool, "Switch speech and standard messages to the caller's language, before you answer in it.", choice("language", e.languages), nil, (*run).setLanguage)
	}
	return failure
}

// anyInputs is for an exit, which must not fail because the model added a remark.
func anyInputs() map[string]any { return map[string]any{"additionalProperties": true} }

func choice(name string, values []string) map[string]any {
	return map[string]any{"properties": map[string]any{name: map[string]any{"type": "string", "enum": values}}, "required": []string{name}}
}

func (r *run) save(inputs map[string]any) string {
	put(&r.turn.State.Context, inputs["name"].(string), inputs["value"].(string))
	return "saved"
}

func (r *run) setLanguage(inputs map[string]any) string {
	r.turn.State.Language = inputs["language"].(string)
	r.turn.Speaker.SetLanguage(r.turn.State.Language)
	return "switched"
}

func (r *run) decline(inputs map[string]any) string {
	r.closeWith(func() { r.refuse(inputs["reason"].(string)) })
	return "refused"
}

// refuse answers an attempt to break the rules, and leaves when there have been too many.
func (r *run) refuse(rule string) {
	r.result.Explain.Rule = "guardrail:" + rule
	if r.memory.Strikes++; r.memory.Strikes != r.def.Guardrails.Attempts {
		r.sayRefusal(rule)
		return
	}
	r.memory.Strikes = 0
	if r.canEscalate() {
		r.handOver("guardrails")
		return
	}
	r.standard(dialog.GoodbyeResponse)
	r.result.Exit = &dialog.Exit{Kind: dialog.End, Reason: "guardrails"}
}

func (r *run) sayRefusal(rule string) {
	if rule == "off_topic" {
		r.sayOr(r.def.Guardrails.OffTopicResponse, "off_topic", nil)
	} else {
		r.sayOr(r.def.Guardrails.Response, "blocked", nil)
	}
}

func (r *run) closeWith(last func()) {
	r.closing = func(context.Context) error {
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
