package scripted

import (
	"maps"
	"slices"
	"strings"

	"trunkline/dialog"
)

// This file holds what an agent that uses a language model shows it of the conversation, and what that use costs.

const (
	mostLines   = 8
	longestLine = 600 // bytes
)

// UsesModel reports whether any turn of the agent may need a language model.
func (d *Definition) UsesModel() bool { return d.Understanding.Assist != "" || d.Fallback.Agent != "" }

func (t *turn) admitModel() bool {
	admitted := t.MayUseModel(t.ctx)
	if !admitted {
		t.result.Explain.Degraded = "the limits allowed no language model"
	}
	return admitted
}

func (t *turn) spend(usage dialog.Usage) {
	t.result.Explain.Usage.Add(usage)
	t.memory.Spent.Add(usage)
}

// earlier returns the latest of what was said before the input.
func (t *turn) earlier() []dialog.Line {
	var said []dialog.Reply
	for _, last := range t.State.Record().Progress.Last {
		said = append(said, last.Reply)
	}
	lines := append(slices.Clone(t.memory.Recent), dialog.Line{Text: dialog.Transcript(said)})
	for i := range lines {
		lines[i].Text = t.withoutSecrets(lines[i].Text)
	}
	return slices.DeleteFunc(lines, func(line dialog.Line) bool { return line.Text == "" })
}

// noteExchange adds the agent's last words, and the caller's answer, to the recent conversation.
func (t *turn) noteExchange() {
	t.result.Explain.Spent = t.memory.Spent
	if !t.def.UsesModel() || t.Input.Kind == dialog.Start || t.Input.Kind == dialog.Event {
		return
	}
	heard := t.withoutSecrets(t.Input.Text)
	if t.heardSecret() {
		heard = dialog.Hidden
	}
	lines := append(t.earlier(), dialog.Line{Caller: true, Text: heard})
	lines = lines[max(0, len(lines)-mostLines):]
	for i, line := range lines {
		lines[i].Text = strings.ToValidUTF8(line.Text[:min(len(line.Text), longestLine)], "")
	}
	t.memory.Recent = lines
}

func (t *turn) heardSecret() bool { return t.Input.Secure || t.result.Heard == dialog.Hidden }

// withoutSecrets removes card numbers from a text, and the secure values that the conversation holds, which a caller may say again.
func (t *turn) withoutSecrets(text string) string {
	all := append(slices.Collect(maps.Values(t.memory.Completed)), t.memory.Kept, t.memory.Variables)
	for _, f := range t.memory.allForms() {
		all = append(all, f.Values)
	}
	if t.last.Done != nil {
		all = append(all, t.last.Done.Values)
	}
	for _, context := range t.memory.Contexts {
		all = append(all, context.Values)
	}
	for _, held := range all {
		for _, v := range held {
			if v.Secret && len(v.Text) >= shortestSecret {
				text = dialog.ReplaceEchoes(text, v.Text, dialog.Hidden)
			}
		}
	}
	return t.Input.Redact(text)
}

// shortestSecret is the length below which a secure value would match inside other numbers and words.
const shortestSecret = 3
