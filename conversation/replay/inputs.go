package replay

import (
	"slices"
	"strings"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/dialog/scripted"
	"trunkline/store"
)

// followsByItself reports whether a stored turn came of the one before, and not of the caller.
func followsByItself(turn store.Turn) bool {
	kind := dialog.InputKind(turn.Kind)
	return kind == dialog.Start || kind == dialog.Survey || kind == dialog.Event && turn.Heard == dialog.ReadyEvent
}

// isMessage reports whether a stored turn is an agent's answer to the caller.
func isMessage(turn store.Turn) bool { return turn.Heard != "" && len(turn.Explanation) > 0 }

// inputOf returns the input of a stored turn, or false if it cannot be made again.
func inputOf(turn store.Turn, chat *rehearsal.Chat) (dialog.Input, bool) {
	input := dialog.Input{Kind: dialog.InputKind(turn.Kind), Text: turn.Heard, Now: turn.At}
	if !slices.Contains([]dialog.InputKind{dialog.Start, dialog.Text, dialog.Keys, dialog.Payload, dialog.Event, dialog.NoInput}, input.Kind) {
		return input, false
	}
	if turn.Heard == dialog.Hidden || strings.Contains(turn.Heard, entity.CardMark) {
		input.Text = standIn(turn, chat)
		return input, input.Text != ""
	}
	for _, choice := range chat.State().Progress.Choices { // the record has a button's title
		if input.Kind == dialog.Payload && choice.Title == turn.Heard && choice.Payload != "" {
			input.Text = choice.Payload
		}
	}
	return input, true
}

// standIn makes up a secure entry. Whether it was right is up to the recorded answer of the action that checks it.
func standIn(turn store.Turn, chat *rehearsal.Chat) string {
	situation := situationOf(chat, turn.At)
	switch {
	case !chat.State().Expect.Listen.Secure:
		return ""
	case situation.Field == nil, conversation.ExplanationOf(turn).Rule == "retry": // the entry was not understood then either
		return "0"
	case len(situation.Members) > 0:
		return situation.Members[0]
	}
	env := entity.Env{Language: chat.State().Language, Now: turn.At, Catalog: chat.Agent().Catalog()}
	for _, sample := range situation.Field.Finder.Samples(env) {
		if example, ok := situation.Field.Finder.Example(sample, env); ok {
			return example.Words
		}
	}
	return ""
}

// situationOf is empty for an autonomous agent.
func situationOf(chat *rehearsal.Chat, now time.Time) scripted.Situation {
	if engine, ok := chat.Agent().Engine().(*scripted.Engine); ok {
		return engine.Situation(chat.State(), now)
	}
	return scripted.Situation{}
}
