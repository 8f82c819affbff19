package call_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"trunkline/conversation/command"
	"trunkline/conversation/phone"
	"trunkline/internal/refusal"
)

// speaks says words on a line, and waits until they have been recognised.
func (o *office) speaks(l *line, words string) {
	o.locked(func() { o.words = words })
	l.send(o.speech[:8000])
	time.Sleep(2500 * ms)
}

// expectTranscript ends the call, and compares what was stored after the handover.
func (o *office) expectTranscript(want ...string) {
	o.t.Helper()
	o.end()
	var got []string
	for _, turn := range o.turns[2:] {
		got = append(got, strings.TrimSpace(turn.Kind+" "+turn.Operator)+": "+turn.Heard+turn.Said)
	}
	if !slices.Equal(got, want) {
		o.t.Errorf("the transcript:\n got %q\nwant %q", got, want)
	}
}

// withOperator runs a test once Ada has the call.
func withOperator(t *testing.T, transcribed bool, test func(o *office, operator *farEnd)) {
	inOffice(t, nil, func(o *office) {
		o.host.TranscribeOperatorCalls = transcribed
		o.sit(ada)
		o.askForAPerson()
		test(o, o.takeCall(ada, o.id()))
	})
}

func TestAnOperatorsCallIsNotTranscribedByDefault(t *testing.T) {
	withOperator(t, false, func(o *office, operator *farEnd) {
		o.speaks(o.line, "hello")
		o.speaks(operator.line, "good morning")
		o.expectTranscript()
	})
}

func TestTheTranscriptHasEachSpeakerButNoHoldAndNoWhisper(t *testing.T) {
	withOperator(t, true, func(o *office, operator *farEnd) {
		o.speaks(o.line, "my parcel is late")
		o.speaks(operator.line, "let me look")
		o.line.press("1234#")

		o.must(o.Hold(o.t.Context(), ada, o.id(), true))
		o.speaks(o.line, "muttered on hold")
		o.speaks(operator.line, "said to a colleague")
		o.must(o.Hold(o.t.Context(), ada, o.id(), false))
		o.held <- true
		o.speaks(o.line, "the caller's own music")
		o.held <- false
		operator.held <- true
		o.speaks(o.line, "muttered while the operator's phone holds")
		operator.held <- false

		o.must(o.connect(o.Whisper, boss, o.id()))
		o.speaks(o.far("browser").line, "offer a refund")
		o.speaks(operator.line, "I can refund it")
		o.must(o.connect(o.Join, boss, o.id()))
		supervisor := o.far("browser")
		o.speaks(supervisor.line, "I approve that")
		supervisor.hangUp(nil)

		o.locked(func() { o.words = "thanks, goodbye" })
		o.line.send(o.speech[:8000])
		time.Sleep(time.Second) // and they hang up with no pause
		o.expectTranscript("caller: my parcel is late", "operator Ada: let me look", "operator Ada: I can refund it",
			"system: Boss joined the call.", "operator Boss: I approve that", "system: Boss left the call.", "caller: thanks, goodbye")
	})
}

func TestTheTranscriptHasNoCardNumberFromEitherSide(t *testing.T) {
	groups := []string{"4539", "1488", "0343", "6467"}
	for name, speakers := range map[string][]string{"given": {"caller"}, "read out": {"operator"}, "repeated": {"caller", "operator"}} {
		t.Run(name, func(t *testing.T) {
			withOperator(t, true, func(o *office, operator *farEnd) {
				lines := map[string]*line{"caller": o.line, "operator": operator.line}
				for _, group := range groups {
					for _, speaker := range speakers {
						o.speaks(lines[speaker], group)
					}
				}
				result, err := o.Cluster.Send(o.t.Context(), command.Command{Verb: command.Inspect, ID: o.id(), Who: ada})
				o.must(err)
				o.end()
				var kept string
				for _, line := range result.Detail.Lines {
					kept += line.Text + "|"
				}
				for _, turn := range o.turns {
					kept += turn.Heard + turn.Said + "|"
				}
				if len(o.turns) != 2+len(groups)*len(speakers) || slices.ContainsFunc(groups[:3], func(group string) bool { return strings.Contains(kept, group) }) {
					o.t.Errorf("kept %s", kept)
				}
			})
		})
	}
}

func TestACallersEchoIsNotTakenForTheirWords(t *testing.T) {
	withOperator(t, true, func(o *office, operator *farEnd) {
		o.line.mu.Lock()
		o.line.echo = 0.1
		o.line.mu.Unlock()
		o.locked(func() { o.words = "good morning" })
		operator.send(o.speech[:24000])
		time.Sleep(5 * time.Second)
		o.expectTranscript("operator Ada: good morning")
	})
}

func TestACallOutlastsItsRecogniser(t *testing.T) {
	withOperator(t, true, func(o *office, operator *farEnd) {
		o.locked(func() { o.down = true })
		o.speaks(o.line, "lost")
		o.speaks(operator.line, "lost too")
		o.expectJoined(o.line, operator.line)
		time.Sleep(time.Minute)
		o.locked(func() { o.down = false })
		o.speaks(o.line, "are you there")
		o.expectTranscript("system: Some speech could not be transcribed.", "caller: are you there")
	})
}

func TestASupervisorWhoLosesThePermissionIsCutOff(t *testing.T) {
	withOperator(t, false, func(o *office, operator *farEnd) {
		var permitted atomic.Bool
		o.calls.MayListen = func(context.Context, string) bool { return permitted.Load() }
		for _, takePart := range []func(context.Context, command.Person, string, phone.Description) (phone.Description, error){o.Listen, o.Whisper, o.Join} {
			permitted.Store(true)
			o.must(o.connect(takePart, boss, o.id()))
			supervisor := o.far("browser")
			time.Sleep(5 * time.Second)
			before := supervisor.ctx.Err()
			permitted.Store(false)
			time.Sleep(3 * time.Second)
			if after := supervisor.ctx.Err(); before != nil || after == nil {
				t.Errorf("the supervisor's leg had ended with %v before, and with %v after", before, after)
			}
			o.expectJoined(o.line, operator.line)
		}
	})
}

func TestWhoHearsASupervisor(t *testing.T) {
	withOperator(t, false, func(o *office, operator *farEnd) {
		other := command.Person{ID: "chief", Name: "Chief", Supervisor: true}
		if !errors.Is(o.connect(o.Whisper, bob, o.id()), refusal.NotYours) || !errors.Is(o.connect(o.Join, bob, o.id()), refusal.NotYours) {
			t.Error("an operator may whisper or join")
		}
		o.must(o.connect(o.Whisper, boss, o.id()))
		whisperer := o.far("browser")
		o.expectJoined(o.line, operator.line)
		o.expectJoined(whisperer.line, operator.line)
		if !hears(whisperer.line, o.line) || hears(o.line, whisperer.line) {
			t.Error("the supervisor misses the caller, or the caller hears a whisper")
		}
		if err := o.connect(o.Join, other, o.id()); err == nil || !strings.Contains(err.Error(), "Boss is in the call") {
			t.Errorf("a second supervisor got %v", err)
		}

		o.must(o.connect(o.Join, boss, o.id()))
		joined := o.far("browser")
		o.expectJoined(o.line, joined.line)
		o.expectJoined(operator.line, joined.line)
		o.expectJoined(o.line, operator.line)

		o.must(o.Hold(o.t.Context(), ada, o.id(), true))
		o.expectJoined(operator.line, joined.line)
		if hears(o.line, joined.line) || hears(joined.line, o.line) {
			t.Error("a held caller and the supervisor hear each other")
		}
		operator.hangUp(nil)
		time.Sleep(time.Second)
		if whisperer.ctx.Err() == nil || joined.ctx.Err() == nil || o.connect(o.Join, boss, o.id()) == nil {
			t.Error("a supervisor has a leg without an operator")
		}
	})
}
