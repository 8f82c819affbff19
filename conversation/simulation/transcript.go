package simulation

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/dialog/cases"
)

// Entry is one line of a transcript.
type Entry struct {
	From string `json:"from" enum:"caller,heard,action,agent" doc:"On a call, heard is what the agent made of the caller's speech."`
	Text string `json:"text"`
}

// transcript gathers one conversation. On a call, the caller and the agent add to it from their own goroutines.
type transcript struct {
	call bool

	mu      sync.Mutex
	entries []Entry
	// waiting are the caller's moves that no turn has answered. A call keeps a turn only once it has been played, so these come early.
	waiting []timedMove
	// messages are the agent's inputs as test cases.
	messages []cases.Case
	whole    cases.Seen
	last     *conversation.Turn
	faults   []string
	usage    dialog.Usage
}

type timedMove struct {
	Move
	at time.Time
}

func (t *transcript) addMove(move Move) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waiting = append(t.waiting, timedMove{move, time.Now()})
}

func (t *transcript) addTurn(turn *conversation.Turn) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if input := turn.Input.Verbatim(); conversation.FromCaller(input.Kind) || input.Kind == dialog.NoInput {
		t.messages = append(t.messages, cases.Case{Input: input.Kind, Message: input.Text, Continues: true})
		t.addInput(dialog.Input{Kind: input.Kind, Text: input.Text, Now: turn.Input.Now})
	}
	said := shown(turn.Replies)
	if turn.Interrupted {
		said = strings.TrimSpace(turn.Played + " (interrupted)")
	}
	t.entries = append(t.entries, entriesOf(turn.Result, said)...)
	t.whole.Add(turn.Result, turn.Replies)
	t.usage.Add(turn.Result.Explain.Usage)
	t.last = turn
	if turn.Err != nil {
		t.faults = append(t.faults, turn.Err.Error())
	}
}

// addInput writes the moves that came before an input, and the input too if its words are not theirs.
func (t *transcript) addInput(input dialog.Input) {
	var last Move
	for len(t.waiting) > 0 && (!t.call || t.waiting[0].at.Before(input.Now)) {
		last, t.waiting = t.waiting[0].Move, t.waiting[1:]
		t.entries = append(t.entries, Entry{"caller", last.written()})
	}
	if heard := (Move{input.Kind, input.Text}).written(); !slices.Equal(dialog.Words(last.written()), dialog.Words(heard)) {
		t.entries = append(t.entries, Entry{"heard", heard})
	}
}

// entriesOf returns the agent's part of a turn.
func entriesOf(result dialog.Result, said string) (entries []Entry) {
	for _, run := range result.Explain.Tools {
		outcome := cmp.Or(run.Output, "{}")
		if run.Error != "" {
			outcome = "failed: " + run.Error
		}
		entries = append(entries, Entry{"action", run.Name + " " + run.Input + " → " + outcome})
	}
	if exit := result.Exit; exit != nil {
		said = strings.TrimSpace(said + " (exit: " + strings.TrimSpace(string(exit.Kind)+" "+exit.Target) + ")")
	}
	if said != "" {
		entries = append(entries, Entry{"agent", said})
	}
	return entries
}

// lines returns the transcript of a conversation that has ended.
func (t *transcript) lines() []Entry {
	entries := slices.Clone(t.entries)
	if t.last != nil && t.last.Result.Exit != nil { // the agent left before the caller could speak
		return entries
	}
	for _, move := range t.waiting {
		entries = append(entries, Entry{"caller", move.written()})
	}
	return entries
}

// seen returns what the agent did in a conversation that has ended.
func (t *transcript) seen() cases.Seen {
	if t.last != nil {
		t.whole.AddValues(t.last.Agent().EndContext(t.last.Result.State))
	}
	return t.whole
}
