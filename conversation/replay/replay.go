// Package replay puts stored conversations to an agent's draft, and finds where it would answer otherwise than the published agent.
//
// Both are replayed, with the same messages and the same answers from actions. A record lacks secure entries and the start context,
// so a replay can stray from what really happened; the two then stray alike, and that is no difference.
// Nothing is sent or stored, and the package starts no goroutines.
package replay

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"trunkline/conversation"
	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/store"
)

// Versions are the agents as they are published, and as they would be with the draft.
type Versions struct {
	Published, Draft map[string]*dialog.Agent
	// Mocks answer for actions that a conversation has no answer of.
	Mocks action.Mocks
}

// Answer is what an agent did with one message. It holds no secure value.
type Answer struct {
	Said    string   `json:"said"`
	Intent  string   `json:"intent,omitempty"`
	Actions []string `json:"actions,omitempty"`
	Exit    string   `json:"exit,omitempty"`

	inputs []map[string]any // of each action
	// place is the same for answers that leave the caller with the same question.
	place string
	// improvised says that a language model had a part in the words, which then differ each time.
	improvised bool
	unanswered bool // an action had no answer in the record
}

// Difference is a message that the two versions answer differently.
type Difference struct {
	Turn      int    `json:"turn"`
	Heard     string `json:"heard"`
	Published Answer `json:"published"`
	Draft     Answer `json:"draft"`
	Wording   bool   `json:"wording" doc:"Only the words differ."`
	Unmocked  bool   `json:"unmocked,omitempty" doc:"The draft calls an action that neither the conversation nor the mocks have an answer for, so it failed."`
}

// Compare replays a conversation until the versions part ways, since the caller's later messages would not fit the draft.
// It reports false if it stopped for a message that the record does not have in full.
func (v Versions) Compare(ctx context.Context, record store.Conversation, turns []store.Turn) (differences []Difference, whole bool) {
	published, draft := open(v.Published, record, turns, v.Mocks), open(v.Draft, record, turns, v.Mocks)
	for i, turn := range turns {
		if i > 0 && followsByItself(turn) {
			continue
		}
		if published.chat.Over() || ctx.Err() != nil {
			break
		}
		input, known := inputOf(turn, published.chat)
		if !known {
			return differences, !isMessage(turn)
		}
		was, now := published.answer(ctx, i, input), draft.answer(ctx, i, input)
		alike := was.actsLike(now)
		if !alike || was.Said != now.Said && !was.improvised && !now.improvised {
			differences = append(differences, Difference{turn.Number, turn.Heard, was, now, alike, now.unanswered && !was.unanswered})
		}
		if !alike {
			break
		}
	}
	return differences, true
}

// actsLike reports whether two answers differ at most in their words. An input that only one action has is no difference.
func (a Answer) actsLike(b Answer) bool {
	agree := func(x, y map[string]any) bool {
		for name, value := range x {
			if other, both := y[name]; both && action.Text(value) != action.Text(other) {
				return false
			}
		}
		return true
	}
	return a.Intent == b.Intent && a.Exit == b.Exit && a.place == b.place && slices.Equal(a.Actions, b.Actions) &&
		(a.improvised || slices.EqualFunc(a.inputs, b.inputs, agree))
}

// player replays one conversation to one version.
type player struct {
	chat    *rehearsal.Chat
	results *results
}

func open(agents map[string]*dialog.Agent, record store.Conversation, turns []store.Turn, mocks action.Mocks) player {
	state := dialog.State{Conversation: record.ID, Channel: dialog.Channel(record.Channel), Context: map[string]string{}} // the id chooses among variants
	if record.IsCall() {
		state.Channel = dialog.Voice
	} else if !state.Channel.Valid() {
		state.Channel = dialog.Web
	}
	if record.Caller != "" {
		state.Context["caller"] = record.Caller
	}
	if len(turns) > 0 {
		state.Language = conversation.ExplanationOf(turns[0]).Language
	}
	return player{rehearsal.ForCases(agents[record.Agent], agents)(state), newResults(turns, agents, mocks)}
}

func (p player) answer(ctx context.Context, turn int, input dialog.Input) Answer {
	var replies []dialog.Reply
	result, _ := p.chat.Play(action.WithMock(ctx, p.results.mockFor(turn)), input, func(reply dialog.Reply) { replies = append(replies, reply) }) // a fault shows in the words and the exit
	a := Answer{Said: conversation.Transcript(replies), Intent: result.Explain.Intent, improvised: result.Explain.Usage.Output > 0, place: result.Explain.Path}
	if field := situationOf(p.chat, input.Now).Field; field != nil {
		a.place = field.Name
	}
	if result.Exit != nil {
		a.Exit = strings.TrimSpace(string(result.Exit.Kind) + " " + result.Exit.Target)
	}
	for _, run := range result.Explain.Tools {
		a.Actions, a.inputs = append(a.Actions, run.Name), append(a.inputs, objectOf(run.Input))
		a.unanswered = a.unanswered || strings.Contains(run.Error, action.ErrNoMock.Error())
	}
	return a
}

// objectOf returns nil for JSON that was cut short.
func objectOf(text string) (object map[string]any) {
	_ = json.Unmarshal([]byte(text), &object)
	return object
}
