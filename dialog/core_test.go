package dialog

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"trunkline/internal/yamlfile"
)

// engineFunc is an engine that answers everything but Start with a function.
type engineFunc func(Turn, *Result) error

func (f engineFunc) Turn(_ context.Context, turn Turn) (Result, error) {
	result := Result{State: turn.State}
	if turn.Input.Kind == Start {
		return result, nil
	}
	err := f(turn, &result)
	return result, err
}

func (engineFunc) Judge(State, string) Completeness { return Unsure }

type call struct {
	t       *testing.T
	agent   *Agent
	result  Result
	replies []Reply
	err     error
}

func readProfile(source string) (Profile, error) {
	profile := DefaultProfile()
	file := yamlfile.Parse("a.yaml", []byte("id: a\n"+source))
	file.Decode(&profile)
	profile.Check(nil, file.Report)
	return profile, file.Err()
}

func start(t *testing.T, source string, state State, engine engineFunc) *call {
	t.Helper()
	profile, err := readProfile(source)
	if err != nil {
		t.Fatal(err)
	}
	c := &call{t: t, agent: NewAgent(profile, engine), result: Result{State: state}}
	c.send(Start, "")
	return c
}

// send runs a turn on a state that has been through JSON, as it would on another node.
func (c *call) send(kind InputKind, text string) *call {
	var state State
	stored, _ := json.Marshal(c.result.State)
	if err := json.Unmarshal(stored, &state); err != nil {
		c.t.Fatal(err)
	}
	c.replies = nil
	emit := func(r Reply) { c.replies = append(c.replies, r) }
	c.result, c.err = c.agent.Turn(c.t.Context(), Turn{State: state, Input: Input{Kind: kind, Text: text}, Emit: emit})
	return c
}

func (c *call) hears(want string, exit ExitKind) {
	c.t.Helper()
	var got ExitKind
	if c.result.Exit != nil {
		got = c.result.Exit.Kind
	}
	if said := Transcript(c.replies); said != want || got != exit {
		c.t.Errorf("got %q with exit %q, want %q with exit %q", said, got, want, exit)
	}
}

var (
	onCall   = State{Channel: Voice}
	noTarget = State{Channel: Voice, Context: map[string]string{"handover": "none"}}
)

func TestSilenceAsksAgainAndThenEnds(t *testing.T) {
	c := start(t, "welcome: Hello there. Is this for Dr. Lee?", onCall, nil)
	c.send(NoInput, "").hears("Sorry, I didn't hear anything. Is this for Dr. Lee?", "")
	c.send(NoInput, "").hears("Sorry, I didn't hear anything. Is this for Dr. Lee?", "")
	c.send(NoInput, "").hears("I still can't hear you, so I'll end the call. Goodbye.", End)
	if c.result.State.Turn != 4 {
		t.Errorf("counted %d turns", c.result.State.Turn)
	}
}

func TestSilenceHandsOverOnlyOnce(t *testing.T) {
	c := start(t, "listen: {no_input: {retries: 0, then: handover}}", onCall, nil)
	c.send(NoInput, "").hears("Let me put you through to a person.", Handover)
	c.send(HandoverFailed, "busy").hears("Sorry, I couldn't put you through. How else can I help?", "")
	c.send(NoInput, "").hears("I still can't hear you, so I'll end the call. Goodbye.", End)
}

func TestNoTransferIsPromisedWithoutATarget(t *testing.T) {
	engine := func(turn Turn, result *Result) error {
		turn.Speaker.Announce("person", Plain("Hold on."), nil)
		result.Exit = &Exit{Kind: Handover}
		return nil
	}
	start(t, "", onCall, engine).send(Text, "a person").hears("Hold on.", Handover)
	start(t, "", noTarget, engine).send(Text, "a person").hears("Sorry, there is no person available right now. How else can I help?", "")
}

func TestAFailedEngineStillSpeaks(t *testing.T) {
	broken := errors.New("broken")
	engine := func(_ Turn, result *Result) error {
		*result = Result{}
		return broken
	}
	c := start(t, "", onCall, engine).send(Text, "hello")
	c.hears("Sorry, something went wrong on my side. Let me put you through to a person.", Handover)
	if !errors.Is(c.err, broken) || !c.result.Exit.Failed || c.result.State.Channel != Voice {
		t.Errorf("got %+v, %v", c.result, c.err)
	}
	start(t, "", noTarget, engine).send(Text, "hello").hears("Sorry, something went wrong on my side. Thank you, and goodbye.", End)
}

func TestAPromptsSettingsLieOverTheAgents(t *testing.T) {
	c := start(t, "listen: {barge_in: false, no_input: 8s, terminator: none}", onCall, func(turn Turn, result *Result) error {
		turn.Emit(Reply{Type: TextReply, Text: "Your PIN?"})
		result.Listen = &Listen{Input: "keys", Secure: new(true), NoInput: Silence{Response: Plain("Still there?")}}
		return nil
	})
	want := Listening{Keys: true, Secure: true, TypeAhead: true, NoInput: 8 * time.Second, KeyGap: 3 * time.Second, MaxKeys: 32}
	if got := c.send(Text, "pay").result.State.Expect.Listen; got != want {
		t.Errorf("got %+v", got)
	}
	c.send(NoInput, "").hears("Still there? Your PIN?", "")
	c.send(Text, "one two").hears("Please use your keypad for this. Your PIN?", "")
	if c.result.Heard != Hidden || c.send(Keys, "1234").result.Heard != Hidden {
		t.Errorf("heard %q", c.result.Heard)
	}
}

func TestRepeatedResponsesHandOver(t *testing.T) {
	c := start(t, "handover: {repeated_responses: 3}", onCall, func(turn Turn, _ *Result) error {
		turn.Emit(Reply{Type: TextReply, Text: "Nine to five."})
		return nil
	})
	c.send(Text, "when").hears("Nine to five.", "")
	c.send(Text, "when").hears("Nine to five.", "")
	c.send(Text, "when").hears("Nine to five. Let me put you through to a person.", Handover)
}

func TestLimitsAreExplained(t *testing.T) {
	c := start(t, "", onCall, nil)
	c.send(Text, strings.Repeat("a", MaxInput+1)).hears("Sorry, that is too long for me. Please keep it under 16000 characters. Hello, how can I help?", "")
	c.send(TimeUp, "").hears("Sorry, this call has reached its time limit. Please call again. Goodbye.", End)
}

func TestWhatACallPreparesFor(t *testing.T) {
	agent := start(t, "welcome: Hi.\nvoices: {piper: a}\nlanguages: [{language: es-ES, voices: {piper: b}}]", onCall, nil).agent
	if got := agent.Prompts("")[:3]; got[0] != "Hi." || got[1] != agent.Apology("en") {
		t.Errorf("prompts are %q", got)
	}
	if got := agent.Prompts("es")[0]; got != "Hola, ¿en qué puedo ayudarle?" {
		t.Errorf("the Spanish welcome is %q", got)
	}
	if agent.Voices("")["piper"] != "a" || agent.Voices("es")["piper"] != "b" || agent.Comfort("").After != 1500*time.Millisecond {
		t.Errorf("got %v, %v, %v", agent.Voices(""), agent.Voices("es"), agent.Comfort(""))
	}
	if off := start(t, "comfort: off", onCall, nil).agent.Comfort(""); off.Statements != nil {
		t.Errorf("comfort is %v", off)
	}
}
