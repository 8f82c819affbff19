package autonomous

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/llm"
	"trunkline/internal/clause"
)

// Engine implements [dialog.Engine].
type Engine struct {
	def   *Definition
	model *llm.Chain
}

// New returns the engine for a definition that has passed Check.
func New(def *Definition, model *llm.Chain) *Engine { return &Engine{def: def, model: model} }

// Judge has no view: the model may have asked anything.
func (*Engine) Judge(dialog.State, string) dialog.Completeness { return dialog.Unsure }

// Turn implements [dialog.Engine].
func (e *Engine) Turn(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
	result := dialog.Result{State: turn.State}
	if turn.Input.Kind == dialog.Start {
		return result, nil
	}
	var history []llm.Message
	if turn.State.Memory != nil {
		if err := json.Unmarshal(turn.State.Memory, &history); err != nil {
			return result, err
		}
	}
	if turn.Input.Interrupted && len(history) > 0 {
		history[len(history)-1].Text = turn.Input.Played
	}
	if turn.Input.Aside != "" {
		history = append(history, llm.Message{Role: llm.Assistant, Text: turn.Input.Aside})
	}
	history = append(history, llm.Message{Role: llm.User, Text: turn.Input.Text})
	system := llm.Message{Role: llm.System, Text: e.def.Goal + "\n\n" + e.def.Instructions}
	out := &output{emit: turn.Emit}
	_, err := e.model.Stream(ctx, llm.Request{Model: e.def.Model, Messages: slices.Insert(slices.Clone(history), 0, system)}, out)
	if err == nil {
		out.say(out.splitter.Flush())
	}
	result.State.Memory, _ = json.Marshal(append(history, llm.Message{Role: llm.Assistant, Text: out.said}))
	return result, err
}

type output struct {
	emit     func(dialog.Reply)
	splitter clause.Splitter
	said     string
}

func (o *output) Write(delta string) { o.say(o.splitter.Write(delta)) }

func (o *output) Restart() string {
	o.splitter.Flush()
	return o.said
}

func (o *output) say(clauses []string) {
	for _, text := range clauses {
		if strings.TrimSpace(text) != "" {
			o.emit(dialog.Reply{Type: dialog.TextReply, Text: text, Continues: o.said != ""})
			o.said += text
		}
	}
}
