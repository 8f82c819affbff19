package call_test

import (
	"context"
	"math"
	"testing"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/call"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/dialog/builtin"
)

const (
	callee = "+15550123"
	// These are the lengths of the standard responses, in the stage's voice.
	introductionTime, messageTime = 6 * wordTime, 12 * wordTime
	mailboxGreeting               = "Sorry, I can't take your call. Please leave a message after the tone."
)

// callingOut runs a test in an office whose agent can place calls.
func callingOut(t *testing.T, test func(*office)) {
	callees := builtin.NewCallees(builtin.Source{})
	if err := callees.Learn(t.Context(), "en"); err != nil {
		t.Fatal(err)
	}
	inOffice(t, nil, func(o *office) {
		o.host.Callees, o.answer = callees, o.says("you said")
		test(o)
	})
}

// pickUp starts an outbound call at its answer.
func (s *stage) pickUp(noMessage bool) {
	s.connect(func(ctx context.Context, far phone.Call) {
		s.calls.ServeOutbound(ctx, s.host, call.Outbound{Agent: "test", Number: callee, NoMessage: noMessage}, phone.Offer{}, far)
	})
	time.Sleep(300 * ms)
}

func (s *stage) beep() {
	pcm := make([]int16, 3200)
	for i := range pcm {
		pcm[i] = int16(6000 * math.Sin(2*math.Pi*float64(i)/8))
	}
	s.line.send(pcm)
	time.Sleep(400 * ms)
}

func (s *stage) expectSilence() {
	s.t.Helper()
	if sounds := s.line.sounds(); len(sounds) > 0 {
		s.t.Errorf("the agent spoke: %v", sounds)
	}
}

// expectSpeech waits, and checks that the agent began in time and said at least so much.
func (s *stage) expectSpeech(within, length time.Duration) {
	s.t.Helper()
	s.line.sounds()
	time.Sleep(within + length + 200*ms)
	if sounds := s.line.sounds(); len(sounds) == 0 || sounds[0].at > within || total(sounds) < length-100*ms {
		s.t.Errorf("want %v of speech within %v, got %v", length, within, sounds)
	}
}

func (o *office) expectListed(want bool) {
	o.t.Helper()
	time.Sleep(time.Second)
	if listed, err := o.host.Services.Store.Lists.Has(o.t.Context(), conversation.DoNotCall, callee); err != nil || listed != want {
		o.t.Errorf("on the do-not-call list: %v, %v", listed, err)
	}
}

// greetAsPerson returns once the agent has said its welcome.
func (s *stage) greetAsPerson() {
	s.t.Helper()
	s.say("Hello?", 500*ms)
	s.expectSpeech(700*ms, introductionTime+2*wordTime)
	time.Sleep(time.Second)
}

func TestAPersonHearsAtOnceThatTheCallIsAutomated(t *testing.T) {
	callingOut(t, func(o *office) {
		o.pickUp(false)
		o.greetAsPerson()
		o.say("Yes, that suits me.", time.Second)
		time.Sleep(3 * time.Second)
		o.expectTurns(" > Hello, this is an automated call.", " > Hello there.", "Yes, that suits me. > you said")
		o.expectOutcome(conversation.Handled, conversation.CallerLeft)
		o.expectListed(false)
	})
}

func TestASilentCalleeIsSpokenTo(t *testing.T) {
	callingOut(t, func(o *office) {
		o.pickUp(false)
		o.expectSpeech(1900*ms, introductionTime+2*wordTime)
	})
}

func TestAMessageWaitsForTheBeep(t *testing.T) {
	for name, down := range map[string]bool{"by its words": false, "with no recogniser": true} {
		t.Run(name, func(t *testing.T) {
			callingOut(t, func(o *office) {
				o.pickUp(false)
				time.Sleep(200 * ms)
				o.locked(func() { o.down = down })
				o.say(mailboxGreeting, 3*time.Second)
				time.Sleep(900 * ms)
				o.locked(func() { o.down = false })
				o.beep()
				o.expectSilence()
				o.expectSpeech(500*ms, messageTime)
				<-o.done
				o.expectOutcome(conversation.Machine, "message_left")
			})
		})
	}
}

func TestAMessageThatBeganTooSoonIsSaidAgain(t *testing.T) {
	callingOut(t, func(o *office) {
		o.pickUp(false)
		o.say(mailboxGreeting, 3*time.Second)
		o.expectSpeech(2700*ms, 600*ms) // some mailboxes have no beep
		o.beep()
		o.expectSpeech(300*ms, messageTime)
		<-o.done
		o.expectOutcome(conversation.Machine, "message_left")
	})
}

func TestAMailboxThatBeginsLikeAPerson(t *testing.T) {
	callingOut(t, func(o *office) {
		o.pickUp(true)
		o.say("Hi, this is Sam.", 800*ms)
		time.Sleep(900 * ms)
		o.say(mailboxGreeting, 3*time.Second)
		time.Sleep(500 * ms)
		o.beep()
		<-o.done
		o.expectOutcome(conversation.Machine, "no_message")
		if o.hasSaid("Hello there") || o.hasSaid("missed") {
			t.Errorf("the agent said %q", o.spoken)
		}
	})
}

func TestAPersonPicksUpOverTheirMailbox(t *testing.T) {
	callingOut(t, func(o *office) {
		o.pickUp(false)
		o.say(mailboxGreeting, 3*time.Second)
		time.Sleep(1600 * ms)
		o.say("Hello? Hello?", 700*ms)
		o.expectSpeech(1400*ms, introductionTime+2*wordTime)
		o.expectOutcome(conversation.Abandoned, conversation.CallerLeft)
	})
}

func TestAScreenerIsAnswered(t *testing.T) {
	screen := func(o *office) {
		o.pickUp(false)
		o.say("If you record your name and reason for calling, I'll see if this person is available.", 3*time.Second)
		o.expectSilence()
		o.expectSpeech(1200*ms, 17*wordTime)
		o.say("Thanks. Please stay on the line.", 1400*ms)
		o.line.sounds()
		time.Sleep(15 * time.Second)
		o.expectSilence()
	}
	t.Run("and a person follows", func(t *testing.T) {
		callingOut(t, func(o *office) {
			screen(o)
			o.greetAsPerson()
			o.expectOutcome(conversation.Abandoned, conversation.CallerLeft)
		})
	})
	t.Run("and a mailbox follows", func(t *testing.T) {
		callingOut(t, func(o *office) {
			screen(o)
			o.say(mailboxGreeting, 3*time.Second)
			o.beep()
			<-o.done
			o.expectOutcome(conversation.Machine, "message_left")
		})
	})
	t.Run("and nobody follows", func(t *testing.T) {
		callingOut(t, func(o *office) {
			screen(o)
			<-o.done
			o.expectOutcome(conversation.Machine, "screened")
		})
	})
}

func TestStopCallingMeIsHeededAtAnyPoint(t *testing.T) {
	for name, c := range map[string]struct{ greets, hangsUp bool }{
		"as a greeting": {}, "as a greeting, hanging up": {hangsUp: true}, "to the agent": {greets: true}, "to the agent, hanging up": {true, true},
	} {
		t.Run(name, func(t *testing.T) {
			callingOut(t, func(o *office) {
				o.pickUp(false)
				if c.greets {
					o.greetAsPerson()
				}
				o.say("Stop calling me.", time.Second)
				if c.hangsUp {
					o.hangUp()
				}
				<-o.done
				o.expectOutcome(conversation.Handled, conversation.DoNotCall)
				o.expectListed(true)
				if o.hasSaid("will not call you") == c.hangsUp || len(o.inputs) > 0 {
					t.Errorf("the agent said %q, and its engine got %v", o.spoken, o.inputs)
				}
			})
		})
	}
}

func TestACallerWhoRingsToStopTheCallsStaysOnTheLine(t *testing.T) {
	callingOut(t, func(o *office) {
		o.dial()
		o.say("Stop calling me.", time.Second)
		time.Sleep(4 * time.Second)
		o.say("And my balance?", time.Second)
		time.Sleep(3 * time.Second)
		o.expectTurns("Stop calling me. > Understood. We will not call you again.", "And my balance? > you said")
		o.expectListed(true)
	})
}

func TestAnAgentCanListItsCallee(t *testing.T) {
	callingOut(t, func(o *office) {
		o.answer = o.exits(dialog.Exit{Kind: dialog.End, Context: map[string]string{"do_not_call": "true"}})
		o.pickUp(false)
		o.greetAsPerson()
		o.line.press("9#")
		<-o.done
		o.expectListed(true)
	})
}
