package conversation

import (
	"fmt"
	"slices"
	"strings"

	"trunkline/dialog"
)

// This file writes out what was said and shown, for the record.

// formKind is the kind of a stored turn in which the caller sent a form.
const formKind = "form"

// Said returns the agent's words as they may be stored. Of an interrupted turn that is what was played, unless it holds a secret.
func (t *Turn) Said() string {
	hasSecret := func(reply dialog.Reply) bool { return reply.Stored != "" }
	if t.Interrupted && !slices.ContainsFunc(t.Replies, hasSecret) {
		return t.Played
	}
	return Transcript(t.Replies)
}

// Transcript returns replies as text that may be stored, with the cards, choices, fields and links that they show.
func Transcript(replies []dialog.Reply) string {
	stored := make([]dialog.Reply, len(replies))
	for i, reply := range replies {
		stored[i] = reply.Record()
		if reply.Type != dialog.TextReply && !reply.Continues {
			stored[i].Text = stored[i].PlainText()
		}
	}
	return dialog.Transcript(stored)
}

// answeredFields returns the fields of the form that the input sends, if the last turn showed it.
func (t *Turn) answeredFields() []dialog.Field {
	for _, said := range t.Before.Progress.Last {
		if fields := said.AllFields(); t.Input.Kind == dialog.Event && len(fields) > 0 && said.Name == t.Input.Text {
			return fields
		}
	}
	return nil
}

// submitsForm reports whether the input is a completed form, or another event that an intent has taken up.
func (t *Turn) submitsForm() bool {
	return t.Input.Kind == dialog.Event && (t.Result.Explain.Intent != "" && len(t.Input.Data) > 0 || t.answeredFields() != nil)
}

// heard returns the kind of the input and its words as they may be stored. A form has a line for each answer, unless one was secure.
func (t *Turn) heard() (kind, words string) {
	if !t.submitsForm() {
		return string(t.Input.Kind), t.Result.Heard
	}
	lines := []string{t.Result.Heard}
	for _, field := range t.answeredFields() {
		value, given := t.Input.Data[field.Name]
		if field.Type == "password" {
			value = dialog.Hidden
		}
		if given && t.Result.Heard != dialog.Hidden && !t.Before.Expect.Listen.Secure {
			lines = append(lines, fmt.Sprintf("%s: %v", field.Label, value))
		}
	}
	return formKind, strings.Join(lines, "\n")
}
