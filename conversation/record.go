package conversation

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/store"
)

// CallDetails is the part of a record that is encrypted. Only calls have more than Context.
type CallDetails struct {
	CallID    string            `json:"call_id,omitempty"`
	Trunk     string            `json:"trunk,omitempty"`
	Quality   *media.Quality    `json:"quality,omitempty"`
	Transfers []TransferAttempt `json:"transfers,omitempty"`
	// Context is the end context.
	Context map[string]string `json:"context,omitempty"`
}

// TransferAttempt is one try at sending the caller elsewhere.
type TransferAttempt struct {
	To      string        `json:"to"`
	Outcome phone.Outcome `json:"outcome"`
}

// DetailsOf reads a record's details. They are empty if it has none.
func DetailsOf(record store.Conversation) (details CallDetails) {
	_ = json.Unmarshal(record.Details, &details)
	return details
}

// Save writes the conversation's record as it stands.
func (c *Conversation) Save() {
	c.Record.Details, _ = json.Marshal(c.Details) // plain data cannot fail
	c.Records.Save(store.Update{Conversations: []store.Conversation{c.Record}})
}

// Keep counts and records a turn that has run. The owner takes up the turn's State and follows its Exit.
func (c *Conversation) Keep(t *Turn) {
	if t.Err != nil {
		c.Log.Error("the agent failed", "error", t.Err)
	}
	if t.redactor != nil {
		c.accept(t.Input, *t.redactor)
	}
	if t.Result.Heard == dialog.Hidden {
		c.Redactor = dialog.Redactor{}
	}
	switch t.Input.Kind {
	case dialog.Text, dialog.Keys, dialog.Payload:
		c.Hops, c.toolReports = 0, 0
		c.Answers++
	}
	c.noteService(t)
	c.noteSurvey(t)
	c.noteModelUse(t)
	if t.Result.Explain.Rule != dialog.SurveyReason {
		c.EndContext = nil
		if exit := t.Result.Exit; exit != nil && exit.Kind != dialog.ToAgent {
			c.EndContext = exit.Context
		}
	}
	c.misses.note(t)
	t.Result.Explain.Usage = c.usage.take()
	t.Timings.Dialog = cmp.Or(t.Timings.Dialog, t.FirstReply)
	explanation, _ := json.Marshal(&t.Result.Explain) // plain data cannot fail
	kind, heard := t.heard()
	c.saveTurn(live.Agent, describe(store.Turn{
		At: t.Input.Now, Kind: kind, Heard: heard, Said: t.Said(), Interrupted: t.Interrupted,
		Intent: t.Result.Explain.Intent, Explanation: explanation, Timings: t.Timings,
	}, c.Agent.Profile(), t))
	if c.Host.Watch != nil {
		c.Host.Watch(t)
	}
}

// KeepUnanswered records a caller's received words that no agent will read.
func (c *Conversation) KeepUnanswered(text string) {
	c.saveTurn(live.Caller, store.Turn{At: time.Now(), Kind: string(live.Caller), Heard: Shown(c.State, text)})
	c.State.Expect.Listen.Secure = false // only the answer to the question is secret
}

// KeepAside records what an operator or the gateway said, outside any turn of the agent. name is the operator's.
func (c *Conversation) KeepAside(from live.Speaker, name string, replies ...dialog.Reply) {
	c.saveTurn(from, store.Turn{At: time.Now(), Kind: string(from), Operator: name, Said: Transcript(replies)})
}

// KeepFault records what went wrong outside any turn of the agent, and marks the conversation as having had a fault.
func (c *Conversation) KeepFault(text string) {
	turn := c.recordTurn(store.Turn{At: time.Now(), Kind: string(live.System), Said: text, Failed: true})
	c.Live.Add(live.Line{From: live.System, Text: turn.Said, Fault: true})
}

// ChargeSpeech adds what a speech provider has cost to the next turn that is recorded. It is safe for concurrent use.
func (c *Conversation) ChargeSpeech(cost float64) { c.speechUsage.add(dialog.Usage{Cost: cost}) }

func (c *Conversation) saveTurn(saidBy live.Speaker, turn store.Turn) {
	turn = c.recordTurn(turn)
	c.Live.AddLine(live.Caller, "", turn.Heard)
	c.Live.AddLine(saidBy, turn.Operator, turn.Said)
}

// recordTurn numbers and saves a turn, and returns it as it was saved.
func (c *Conversation) recordTurn(turn store.Turn) store.Turn {
	c.Turns++
	turn.Conversation, turn.Number, turn.Agent = c.ID(), c.Turns, c.Agent.ID()
	turn.SpeechCost = c.speechUsage.take().Cost
	turn.Cost += turn.SpeechCost
	turn = c.screenTurn(turn)
	c.Records.Save(store.Update{Turns: []store.Turn{turn}})
	return turn
}

// lowConfidence is the score below which a match is shown to the agent's authors.
const lowConfidence = 0.6

// describe adds to a turn's record what curation and analytics ask of it.
func describe(turn store.Turn, profile *dialog.Profile, t *Turn) store.Turn {
	explain, exit := t.Result.Explain, t.Result.Exit
	turn.Responses, turn.Cost = explain.Responses, explain.Usage.Cost
	turn.Handover = exit != nil && (exit.Kind == dialog.Handover || exit.Kind == dialog.Transfer) || t.refusedPerson()
	for _, mark := range explain.Steps {
		turn.Steps = append(turn.Steps, store.StepMark(mark))
	}
	turn.Failed = t.Err != nil || exit != nil && exit.Failed ||
		slices.ContainsFunc(explain.Tools, func(run dialog.ToolRun) bool { return run.Error != "" })
	turn.Understood, turn.Variables = understanding(explain), reportable(profile.Reportable, t)
	return turn
}

// ExplanationOf returns what the agent recorded of how it took a turn. It is empty for a turn that no agent took.
func ExplanationOf(turn store.Turn) (explanation dialog.Explanation) {
	_ = json.Unmarshal(turn.Explanation, &explanation) // fails only if there is none
	return explanation
}

func understanding(explain dialog.Explanation) store.Understanding {
	switch {
	case explain.Intent == "":
		return ""
	case explain.Intent == dialog.FallbackResponse:
		return store.Fallback
	case len(explain.Partial) > 0:
		return store.Partial
	case explain.Confidence < lowConfidence:
		return store.Unsure
	}
	return store.Matched
}

// reportable returns the values that a turn leaves under the given names.
func reportable(names []string, t *Turn) map[string]string {
	if len(names) == 0 {
		return nil
	}
	result := t.Result
	var end map[string]string
	if result.Exit != nil {
		end = result.Exit.Context
	}
	values := map[string]string{}
	for _, name := range names {
		value := strings.TrimSpace(cmp.Or(end[name], result.Explain.Slots[name], result.State.Context[name]))
		if value != "" && value != dialog.Hidden {
			values[name] = t.Input.Redact(value) // the context also holds what actions have returned
		}
	}
	return values
}
