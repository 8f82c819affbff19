package call_test

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/store"
	"trunkline/stt"
)

const twentyWords = "red tan sky sea oak elm ash fir yew bay. Red tan sky sea oak elm ash fir yew end."

func TestAReplyIsReadyWhenTheTurnIsTaken(t *testing.T) {
	onStage(t, func(s *stage) {
		s.dial()
		s.say("opening hours", time.Second)
		s.line.sounds()
		time.Sleep(2 * time.Second)
		if sounds := s.line.sounds(); len(sounds) != 1 || sounds[0].at > 640*ms {
			t.Errorf("got %v", sounds)
		}
		s.expectTurns("opening hours > you said")
		if d := s.turns[1].Timings; d.EndOfTurn != 560*ms || d.Recognition > 160*ms || d.Synthesis != 120*ms || d.FirstPacket > 620*ms {
			t.Errorf("got %+v", d)
		}
		s.expectOutcome(conversation.Handled, "caller_left")
	})
}

func TestAWrongGuessLeavesNoTraceAndCausesNoEffect(t *testing.T) {
	onStage(t, func(s *stage) {
		var paid []string
		s.answer = func(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
			if err := turn.Commit(ctx); err != nil {
				return dialog.Result{Explain: dialog.Explanation{Usage: dialog.Usage{Cost: 1}}}, err
			}
			paid = append(paid, turn.Input.Text)
			return s.says("paid")(ctx, turn)
		}
		s.dial()
		s.say("pay fifty", time.Second)
		time.Sleep(300 * ms)
		s.say("pay fifty five", time.Second)
		time.Sleep(2 * time.Second)
		s.expectTurns("pay fifty five > paid")
		if len(s.inputs) < 2 || !slices.Equal(paid, []string{"pay fifty five"}) {
			t.Errorf("guessed %v, paid %q", s.inputs, paid)
		}
		if cost := s.turns[1].Cost; cost != float64(len(s.inputs)-1) {
			t.Errorf("%d wrong guesses cost %v", len(s.inputs)-1, cost)
		}
	})
}

func TestACallerWhoGoesOnMakesOneTurn(t *testing.T) {
	onStage(t, func(s *stage) {
		s.answer = s.says(twentyWords)
		s.dial()
		s.say("I lost my card.", time.Second)
		time.Sleep(700 * ms)
		s.say("on Monday", 600*ms)
		time.Sleep(6 * time.Second)
		s.expectTurns("I lost my card on Monday > " + twentyWords)
	})
}

func TestATurnThatActedIsNeverUndone(t *testing.T) {
	onStage(t, func(s *stage) {
		s.answer = func(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
			if err := turn.Commit(ctx); err != nil {
				return dialog.Result{}, err
			}
			time.Sleep(1300 * ms) // the effect goes on through the interruption
			turn.State.Context = map[string]string{"paid": turn.State.Context["paid"] + "x"}
			return s.says(turn.State.Context["paid"])(ctx, turn)
		}
		s.dial()
		s.say("pay it", time.Second)
		time.Sleep(700 * ms)
		s.say("and the other one", 600*ms)
		time.Sleep(4 * time.Second)
		s.expectTurns("pay it > ", "and the other one > xx")
	})
}

func TestAnInterruptionKeepsOnlyWhatWasPlayed(t *testing.T) {
	onStage(t, func(s *stage) {
		s.answer = s.says(twentyWords)
		s.dial()
		s.say("count", time.Second)
		time.Sleep(1500 * ms)
		s.line.sounds()
		s.say("stop that", 600*ms)
		if sounds := s.line.sounds(); len(sounds) != 1 || sounds[0].length > 120*ms {
			t.Errorf("got %v", sounds)
		}
		time.Sleep(6 * time.Second)
		s.expectTurns("count > red tan sky sea oak", "stop that > "+twentyWords)
		if last := s.inputs[len(s.inputs)-1]; !last.Interrupted || last.Played != "red tan sky sea oak" {
			t.Errorf("the agent was told %+v", last)
		}
	})
}

func TestABackchannelLosesNoneOfTheReply(t *testing.T) {
	onStage(t, func(s *stage) {
		s.answer = s.says(twentyWords)
		s.dial()
		s.say("count", time.Second)
		time.Sleep(1500 * ms)
		s.say("uh huh", 400*ms)
		time.Sleep(5 * time.Second)
		if sounds := s.line.sounds(); len(sounds) != 2 || total(sounds) != 20*wordTime {
			t.Errorf("got %v", sounds)
		}
		s.expectTurns("count > " + twentyWords)
	})
}

func TestAYesOverAReadBackLetsTheQuestionBeAsked(t *testing.T) {
	const prompt = twentyWords + " Shall I book it?"
	for _, yes := range []string{"yes", "yes please", "yes that is right please go ahead"} {
		t.Run(yes, func(t *testing.T) {
			onStage(t, func(s *stage) {
				s.answer = func(_ context.Context, turn dialog.Turn) (dialog.Result, error) {
					turn.Emit(dialog.Reply{Type: dialog.TextReply, Text: prompt, Question: true})
					turn.State.Expect = dialog.Expect{YesNo: true, Consent: true}
					return dialog.Result{State: turn.State}, nil
				}
				s.dial()
				s.say("book it", time.Second)
				time.Sleep(2 * time.Second)
				s.say(yes, 600*ms)
				time.Sleep(13 * time.Second)
				s.expectTurns("book it > "+prompt, " > Shall I book it?")
			})
		})
	}
}

func TestAnEchoingLineCanStillBeInterrupted(t *testing.T) {
	onStage(t, func(s *stage) {
		s.line.echo = 0.15
		s.answer, s.words = s.says(twentyWords), "hello there"
		s.dial()
		time.Sleep(time.Second)
		s.say("count", time.Second)
		s.line.sounds()
		time.Sleep(6 * time.Second)
		if sounds := s.line.sounds(); len(sounds) != 1 {
			t.Errorf("the agent stopped for its own echo: %v", sounds)
		}
		s.say("again", time.Second)
		time.Sleep(1500 * ms)
		s.say("stop that", 600*ms)
		time.Sleep(400 * ms)
		if s.end(); len(s.turns) != 3 || !s.turns[2].Interrupted {
			t.Errorf("got %+v", s.turns)
		}
	})
}

func TestComfortRotatesAndNeverOverlapsTheReply(t *testing.T) {
	onStage(t, func(s *stage) {
		s.profile.Comfort.Every = 2 * time.Second
		s.profile.Comfort.Statements = dialog.Plain("Just a moment now.", "Still looking it up.")
		s.answer = func(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
			time.Sleep(5300 * ms) // ready in the middle of the second statement
			return s.says("found it")(ctx, turn)
		}
		s.dial()
		s.say("look it up", time.Second)
		time.Sleep(8 * time.Second)
		if sounds := s.line.sounds(); len(sounds) != 2 || total(sounds) != 10*wordTime || !s.hasSaid("Just a moment now. Still looking it up.") {
			t.Errorf("played %v of %q", sounds, s.spoken)
		}
	})
}

func TestABackgroundToolIsReportedInALull(t *testing.T) {
	onStage(t, func(s *stage) {
		ready := make(chan struct{})
		s.answer = func(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
			if turn.Input.Text == dialog.ReadyEvent {
				return s.says("found it")(ctx, turn)
			}
			result, err := s.says("looking")(ctx, turn)
			result.Ready = ready
			return result, err
		}
		s.dial()
		s.say("look it up", time.Second)
		time.Sleep(2 * time.Second)
		time.AfterFunc(500*ms, func() { close(ready) })
		s.say("are you there", time.Second)
		time.Sleep(3 * time.Second)
		s.expectTurns("look it up > looking", "are you there > looking", dialog.ReadyEvent+" > found it")
	})
}

func TestAGoodbyePlaysOut(t *testing.T) {
	onStage(t, func(s *stage) {
		s.answer = func(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
			turn.Emit(dialog.Reply{Type: dialog.TextReply, Text: twentyWords})
			return s.exits(dialog.Exit{Kind: dialog.End, Reason: "goodbye"})(ctx, turn)
		}
		s.dial()
		s.say("bye", 600*ms)
		time.Sleep(1500 * ms)
		s.say("bye now", 600*ms)
		<-s.done
		if sounds := s.line.sounds(); len(sounds) != 1 || total(sounds) != 20*wordTime {
			t.Errorf("got %v", sounds)
		}
		s.expectOutcome(conversation.Handled, "goodbye")
	})
}

func TestASilentCallerIsAskedAgainAndThenLetGo(t *testing.T) {
	onStage(t, func(s *stage) {
		s.dial()
		<-s.done
		if sounds := s.line.sounds(); len(sounds) != 3 {
			t.Errorf("got %v", sounds)
		}
		s.expectOutcome(conversation.Abandoned, "no_input")
	})
}

func TestHoldStopsTheAgentAndItsTimers(t *testing.T) {
	onStage(t, func(s *stage) {
		s.answer = s.says(twentyWords)
		s.dial()
		s.say("count", time.Second)
		time.Sleep(1500 * ms)
		s.held <- true
		time.Sleep(time.Minute)
		s.held <- false
		time.Sleep(5 * time.Second)
		if sounds := s.line.sounds(); len(sounds) != 2 || total(sounds) != 20*wordTime {
			t.Errorf("got %v", sounds)
		}
		s.expectTurns("count > " + twentyWords)
	})
}

func TestALongCallIsEndedPolitely(t *testing.T) {
	onStage(t, func(s *stage) {
		s.profile.MaxCallLength = 3 * time.Second
		s.dial()
		<-s.done
		if len(s.line.sounds()) != 1 {
			t.Error("nothing was said")
		}
		s.expectOutcome(conversation.Handled, "time_up")
	})
}

func TestHandover(t *testing.T) {
	for _, c := range []struct {
		to      string
		outcome phone.Outcome
		want    conversation.Outcome
		turns   int
	}{
		{"sip:desk@pbx.example", phone.Answered, conversation.Escalated, 2},
		{"sip:desk@pbx.example", phone.Busy, conversation.Abandoned, 3},
		{"", phone.Answered, conversation.Abandoned, 2},
	} {
		t.Run(fmt.Sprint(c.to, c.outcome), func(t *testing.T) {
			onStage(t, func(s *stage) {
				s.host.Handover.To, s.refer = c.to, c.outcome
				s.answer = s.exits(dialog.Exit{Kind: dialog.Handover, Reason: "asked", Context: map[string]string{"topic": "card"}})
				s.dial()
				s.say("a person", time.Second)
				time.Sleep(8 * time.Second)
				if record := s.end(); record.Outcome != string(c.want) || len(s.turns) != c.turns || s.turns[c.turns-1].Said == "" {
					t.Errorf("got %s after %+v", record.Outcome, s.turns)
				}
				if c.to != "" && (len(s.referred) != 1 || s.referred[0].To != c.to || s.referred[0].Context["topic"] != "card") {
					t.Errorf("referred %+v", s.referred)
				}
			})
		})
	}
}

// colleague answers a dialled call, presses a key after the briefing, speaks, and hangs up.
type colleague struct {
	s   *stage
	key string
}

func (d colleague) Dial(ctx context.Context, _ phone.Transfer, serve phone.Serve) phone.Outcome {
	time.Sleep(6 * time.Second)
	ctx, hangUp := context.WithTimeout(ctx, time.Minute)
	defer hangUp()
	leg := newLine(d.s.t)
	go func() {
		time.Sleep(4 * time.Second)
		leg.press(d.key)
		d.s.line.sounds()
		leg.send(d.s.speech[:8000])
	}()
	serve(ctx, phone.Call{Line: leg})
	return phone.Answered
}

func TestABridgedTransferIsBriefedAndAccepted(t *testing.T) {
	for key, want := range map[string]phone.Outcome{"1": phone.Answered, "": phone.Declined} {
		t.Run(string(want), func(t *testing.T) {
			onStage(t, func(s *stage) {
				s.host.Dialer = colleague{s, key}
				s.host.Handover = conversation.Target{To: "tel:+15550199", Briefing: "A call about a ${topic}.", AcceptKey: "1", Timeout: 30 * time.Second}
				s.answer = s.exits(dialog.Exit{Kind: dialog.Handover, Context: map[string]string{"topic": "lost card"}})
				s.dial()
				s.say("a person", time.Second)
				<-s.done
				if !s.hasSaid("A call about a lost card. Press one to take the call.") || !strings.Contains(string(s.record.Details), `"outcome":"`+string(want)) {
					t.Errorf("said %q, recorded %s", s.spoken, s.record.Details)
				}
				if heard := total(s.line.sounds()); want == phone.Answered && (heard < 600*ms || heard > 1100*ms) {
					t.Errorf("the caller heard %v of the desk's second", heard)
				}
			})
		})
	}
}

func TestAFarEndThatTakesItsCallerBackIsToldWhatToDo(t *testing.T) {
	for want, prepare := range map[string]func(*stage){
		"escalated asked handover loans ":        func(*stage) {},
		"escalated speech_failed handover  ":     func(s *stage) { s.down = true },
		"escalated asked handover loans tel:+15": func(s *stage) { s.host.Handover.To = "tel:+15" },
		"escalated asked end  ": func(s *stage) {
			s.host.Dialer, s.host.Handover = colleague{s, ""}, conversation.Target{To: "tel:+15", Bridge: true, Timeout: time.Minute}
		},
	} {
		t.Run(want, func(t *testing.T) {
			onStage(t, func(s *stage) {
				var e phone.Ending
				s.handBack = func(ending phone.Ending) { e = ending }
				s.answer = s.exits(dialog.Exit{Kind: dialog.Handover, Target: "loans", Reason: "asked"})
				prepare(s)
				s.dial()
				s.say("a person", time.Second)
				<-s.done
				if got := strings.Join([]string{e.Outcome, e.Reason, e.Exit, e.Target, e.Address}, " "); got != want || e.Context["conversation"] != s.record.ID || len(s.referred) > 0 {
					t.Errorf("got %+v, and referred %v", e, s.referred)
				}
			})
		})
	}
}

func TestWithEveryProviderDownTheCallerHearsAnApologyAndReachesAPerson(t *testing.T) {
	for _, fromTheStart := range []bool{true, false} {
		t.Run(fmt.Sprint(fromTheStart), func(t *testing.T) {
			onStage(t, func(s *stage) {
				s.host.Handover.To, s.down = "sip:desk@pbx.example", fromTheStart
				s.dial()
				s.locked(func() { s.down = true })
				s.say("hello", time.Second)
				<-s.done
				if heard := total(s.line.sounds()); heard < time.Second || len(s.referred) != 1 {
					t.Errorf("heard %v, referred %v", heard, s.referred)
				}
				s.expectOutcome(conversation.Escalated, "speech_failed")
			})
		})
	}
}

func TestAPanicEndsOnlyItsConversation(t *testing.T) {
	onStage(t, func(s *stage) {
		s.answer = func(context.Context, dialog.Turn) (dialog.Result, error) { panic("a fault") }
		s.dial()
		s.say("hello", time.Second)
		<-s.done
		s.expectOutcome(conversation.Errored, "error")
	})
}

func TestASecureEntryIsNeitherStoredNorRecorded(t *testing.T) {
	onStage(t, func(s *stage) {
		db, err := store.OpenSQLite(s.t.Context(), t.TempDir(), slog.New(slog.DiscardHandler))
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		s.host.Recording.Enabled, s.host.Recordings = true, db.Recordings
		s.answer = func(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
			result, err := s.says("your pin")(ctx, turn)
			if turn.Input.Kind == dialog.Text {
				result.Listen = &dialog.Listen{Secure: new(true)}
			}
			return result, err
		}
		s.dial()
		time.Sleep(time.Second)
		s.say("pay", time.Second)
		time.Sleep(2 * time.Second)
		s.line.press("49")
		s.say("four nine", 2*time.Second)
		s.line.press("21#")
		time.Sleep(2 * time.Second)
		s.end()
		if !s.hasSaid("will be recorded") || s.inputs[len(s.inputs)-1].Text != "4921" || strings.Contains(s.turns[2].Heard+string(s.turns[2].Explanation), "4921") {
			t.Errorf("said %q, inputs %+v, stored %+v", s.spoken, s.inputs, s.turns)
		}
		file, err := db.Recordings.Open(s.record)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		data, _ := io.ReadAll(file)
		pcm, _, err := media.DecodeWAV(data)
		var sounding time.Duration
		for frame := range slices.Chunk(pcm, 160) {
			if slices.Max(frame) > 50 {
				sounding += media.FrameTime
			}
		}
		if err != nil || sounding < time.Second || sounding > 1600*ms { // the welcome and "pay"
			t.Errorf("the recording holds %v of sound: %v", sounding, err)
		}
	})
}

func TestALineLeftOnARadioGetsAGoodbye(t *testing.T) {
	for name, target := range map[string]string{"no target": "", "a busy target": "sip:desk@pbx.example"} {
		t.Run(name, func(t *testing.T) {
			onStage(t, func(s *stage) {
				s.host.Handover.To, s.refer = target, phone.Busy
				s.answer = func(ctx context.Context, turn dialog.Turn) (dialog.Result, error) {
					if turn.Input.Text == "opening hours" {
						return s.says("nine")(ctx, turn)
					}
					result, err := s.says("pardon")(ctx, turn)
					result.Explain.Intent = dialog.FallbackResponse
					if turn.State.Turn%3 == 0 {
						result.Exit = &dialog.Exit{Kind: dialog.Handover}
					}
					return result, err
				}
				s.dial()
				speak := func(words string, times int) {
					for range times {
						s.say(words, time.Second)
						time.Sleep(5 * time.Second)
					}
				}
				speak("and now the weather", 3)
				speak("opening hours", 1) // which starts the count again
				speak("and now the weather", 3)
				if s.hasSaid("goodbye") {
					t.Errorf("the call ended early: %q", s.spoken)
				}
				speak("and now the news", 3)
				s.expectOutcome(conversation.Abandoned, "not_understood")
				if last := s.turns[len(s.turns)-1].Said; !strings.Contains(last, "goodbye") || strings.Contains(last, "pardon") {
					t.Errorf("the last words are %q", last)
				}
			})
		})
	}
}

func TestRecordingConsentIsAskedInTheCallsLanguage(t *testing.T) {
	onStage(t, func(s *stage) {
		s.profile.Language, s.host.Recording = "es", conversation.Recording{Enabled: true, AcceptKey: "*"}
		s.dial()
		time.Sleep(5 * time.Second)
		if !s.hasSaid("grab") || !s.hasSaid("asterisco") || s.hasSaid("record") {
			t.Errorf("said %q", s.spoken)
		}
	})
}

func TestACardSpokenInPartsLeavesNoPartInTheRecords(t *testing.T) {
	onStage(t, func(s *stage) {
		s.dial()
		for _, words := range []string{"order 555", "it is 4012 8888", "then 8888", "and 1881"} {
			s.say(words, time.Second)
			time.Sleep(4 * time.Second)
		}
		s.expectTurns("order 555 > you said", "it is [card] > you said", "then [card] > you said", "and [card] > you said")
	})
}

// doubter is a recogniser that gives an alternative for whatever another hears, if alternatives are expected.
type doubter struct {
	stt.Recognizer
	stt.Stream
	wanted atomic.Bool
}

func (d *doubter) Open(ctx context.Context, options stt.Options, report func(stt.Result)) (_ stt.Stream, err error) {
	d.Stream, err = d.Recognizer.Open(ctx, options, func(r stt.Result) {
		if d.wanted.Load() {
			r.Alternatives[0] = "or " + r.Text
		}
		report(r)
	})
	return d, err
}

func (d *doubter) Begin(utterance int, expect stt.Expect) {
	d.wanted.Store(expect.Alternatives)
	d.Stream.Begin(utterance, expect)
}

func TestAlternativesReachAnAgentThatExpectsThemUnlessACardWasSaid(t *testing.T) {
	onStage(t, func(s *stage) {
		s.host.Voice.Recognizer = stt.NewChain(s.host.Log, stt.Provider{Name: "cloud", Recognizer: &doubter{Recognizer: stt.Batch(s, 60*ms)}})
		s.answer = func(_ context.Context, turn dialog.Turn) (dialog.Result, error) {
			turn.Emit(dialog.Reply{Text: "Next."})
			turn.State.Expect.Alternatives = true
			return dialog.Result{State: turn.State}, nil
		}
		s.dial()
		var got []string
		for _, words := range []string{"hello", "Smith", "4111 1111 1111 1111"} {
			s.say(words, time.Second)
			time.Sleep(4 * time.Second)
			s.locked(func() { got = append(got, strings.Join(s.inputs[len(s.inputs)-1].Alternatives, "|")) })
		}
		if !slices.Equal(got, []string{"", "or Smith", ""}) {
			t.Errorf("got %q", got)
		}
	})
}
