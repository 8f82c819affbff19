package scripted_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
)

// now is a Wednesday.
var now = time.Date(2027, 3, 3, 10, 0, 0, 0, time.UTC)

func build(t testing.TB, source string) *dialog.Agent {
	t.Helper()
	def, err := agentfile.Parse("agent.yaml", []byte("id: test\n"+source), nil)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
	if err != nil {
		t.Fatal(err)
	}
	return agent
}

type caller struct {
	t       testing.TB
	agent   *dialog.Agent
	result  dialog.Result
	replies []dialog.Reply
	err     error
	admit   func(context.Context) bool
}

func dial(t testing.TB, agent *dialog.Agent, channel dialog.Channel) *caller {
	c := &caller{t: t, agent: agent, result: dialog.Result{State: dialog.State{Channel: channel}}}
	return c.send(dialog.Input{Kind: dialog.Start})
}

// send runs a turn on a state that has been through JSON, as it would be stored. Card numbers stay in memory.
func (c *caller) send(input dialog.Input) *caller {
	var state dialog.State
	stored, _ := json.Marshal(c.result.State)
	if err := json.Unmarshal(stored, &state); err != nil {
		c.t.Fatal(err)
	}
	state.Cards = c.result.State.Cards
	c.replies, input.Now = nil, now
	emit := func(r dialog.Reply) { c.replies = append(c.replies, r) }
	c.result, c.err = c.agent.Turn(c.t.Context(), dialog.Turn{State: state, Input: input, Emit: emit, AdmitModel: c.admit})
	return c
}

func (c *caller) say(text string) *caller { return c.send(dialog.Input{Kind: dialog.Text, Text: text}) }

// heard returns the last replies, and then any exit in brackets.
func (c *caller) heard() string {
	heard := strings.ReplaceAll(dialog.Transcript(c.replies), "\n", " | ")
	if exit := c.result.Exit; exit != nil {
		heard += fmt.Sprintf(" [%s]", strings.TrimSpace(string(exit.Kind)+" "+exit.Target))
	}
	return heard
}

func (c *caller) understood() string {
	understood := c.result.Explain.Intent
	for _, name := range slices.Sorted(maps.Keys(c.result.Explain.Slots)) {
		understood += " " + name + "=" + c.result.Explain.Slots[name]
	}
	return understood
}

// talk plays transcripts. A blank line starts a new conversation, and each other line begins with a mark:
//
//	>  the caller's words    #  keys    @  a button's payload    .  silence
//	<  all that the agent says then    =  the intent and slots that it understood
func talk(t *testing.T, agent *dialog.Agent, channel dialog.Channel, transcript string) {
	t.Helper()
	kinds := map[string]dialog.InputKind{">": dialog.Text, "#": dialog.Keys, "@": dialog.Payload, ".": dialog.NoInput}
	c, last := dial(t, agent, channel), ""
	for line := range strings.Lines(strings.TrimSpace(transcript)) {
		mark, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch {
		case mark == "":
			c = dial(t, agent, channel)
		case mark == "<" && c.heard() != text:
			t.Errorf("after %q\n got: %s\nwant: %s", last, c.heard(), text)
		case mark == "=" && c.understood() != text:
			t.Errorf("after %q\n got: %s\nwant: %s", last, c.understood(), text)
		case kinds[mark] != "":
			c.send(dialog.Input{Kind: kinds[mark], Text: text})
			last = text
		}
	}
}
