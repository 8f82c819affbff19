package realtime

import (
	"bytes"
	"context"
	"log/slog"
	"math"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/internal/sim"
	"trunkline/media"
)

const welcome = "assistant: Hello."

func TestTheModelHearsAndAnswersInEachFormat(t *testing.T) {
	for name, format := range map[string]media.Format{"mu-law": media.ULaw, "A-law": media.ALaw, "wideband": media.Linear16k} {
		t.Run(name, func(t *testing.T) {
			c := dial(t, format, "", answers(nil))
			got := c.ask("what time")
			c.expectConversation(welcome, "user (audio): what time")
			if said := dialog.Transcript(got.replies); said != "Good morning people." || !got.replies[0].Voiced || !got.sound.ended {
				t.Errorf("the replies are %+v", got.replies)
			}
			if heard := sim.Hear(format, got.sound.audio); heard != "good morning people" {
				t.Errorf("the caller hears %q", heard)
			}
			if format != media.Linear16k && !bytes.Equal(got.sound.audio, sim.Speak(format, "good morning people")) {
				t.Error("G.711 was changed on its way")
			}
			c.ask("thank you")
			c.expectConversation(welcome, "user (audio): what time", "assistant (audio): Good morning people.", "user (audio): thank you")
		})
	}
}

func TestCostCountsTextAudioAndTranscription(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(nil))
	usage := c.ask("what time").Explain.Usage
	const text, audio, second = 40*4 + 10*0.4 + 2*24, 20*32 + 30*0.5 + 8*64, 0.06 / 60
	if want := (text+audio)/1e6 + second; math.Abs(usage.Cost-want) > 1e-9 || usage.Input != sim.InputTokens || usage.Cached != sim.CachedTokens {
		t.Errorf("the usage is %+v, want a cost of %v", usage, want)
	}
}

func TestTheReplyThatAPauseStartedIsTakenOver(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(nil))
	c.begin()
	c.pause("what time")
	c.headStart()
	got := c.run(t.Context(), text(c.words()), nil)
	// The note holds the time, so a minute that ends between the two turns costs a second request.
	asked := c.openAI.Conversations.Asked()
	if len(asked) != 1 && asked[0][1].Text == asked[1][1].Text || sim.Hear(c.format, got.sound.audio) != "good morning people" {
		t.Errorf("the model was asked %v, and the caller hears %q", asked, sim.Hear(c.format, got.sound.audio))
	}
	c.expectConversation(welcome, "user (audio): what time")
}

func TestWhatWasStartedOnAPauseInASentenceLeavesNoTrace(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(map[string]sim.Step{
		"what":  {Text: "Hello people.", Calls: []sim.Call{{Name: "order", Arguments: "{}"}}, Fault: sim.Stall},
		"time":  {Text: "Water."},
		"today": {Text: "Thank you."},
	}))
	c.begin()
	c.pause("what")
	c.headStart()
	c.pause("time")
	c.run(t.Context(), text(c.words()), nil) // a guess that is thrown away
	c.pause("today")
	got := c.run(t.Context(), text(c.words()), nil)
	c.expectConversation(welcome, "user (audio): what", "user (audio): time", "user (audio): today")
	if said := dialog.Transcript(got.replies); said != "Thank you." || len(got.Explain.Tools) > 0 {
		t.Errorf("it said %q and ran %v", said, got.Explain.Tools)
	}
}

func TestSpeechThatGoesOnAfterItsTurnWasTakenStaysAudio(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(nil))
	undone := c.run(t.Context(), text(c.say("what time")), nil)
	whole := "what time " + c.say("do we open")
	next := &turn{model: c.session.NewTurn(func() Relay { return new(recorder) })}
	next.model.Hear(whole, undone.model)
	c.runWith(t.Context(), next, text(whole), nil)
	c.expectConversation(welcome, "user (audio): what time", "user (audio): do we open")
}

func TestABackchannelLeavesTheHistory(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(nil))
	c.ask("yes")
	c.say("yes")
	c.ask("yes")
	c.expectConversation(welcome, "user (audio): yes", "assistant (audio): Good morning people.", "user (audio): yes")
}

func TestAnInterruptionTruncatesToWhatWasPlayed(t *testing.T) {
	for name, fault := range map[string]sim.Fault{"once it is whole": sim.None, "while it is being made": sim.Stall} {
		t.Run(name, func(t *testing.T) {
			c := dial(t, media.ULaw, "", answers(map[string]sim.Step{"hello": {Text: "Good morning people. We open today.", Fault: fault}}))
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			c.keep(c.run(ctx, text(c.say("hello")), func(running *turn) {
				if ctx.Err() == nil && (fault == sim.Stall || running.sound.ended) {
					cancel()
					running.sound.played = "Good morning"
					running.model.Interrupt()
				}
			}))
			c.run(t.Context(), dialog.Input{Kind: dialog.Text, Text: c.say("no"), Interrupted: true, Played: "Good morning"}, nil)
			c.expectConversation(welcome, "user (audio): hello", "assistant (audio): Good morning", "user (audio): no")
		})
	}
}

func TestAToolsResultGoesBackToTheModel(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(map[string]sim.Step{"what time": {Text: "Um.", Calls: []sim.Call{{Name: "hours", Arguments: "{}"}}}}))
	if said := dialog.Transcript(c.ask("what time").replies); said != "Um. Good morning people." {
		t.Errorf("it said %q", said)
	}
	c.expectConversation(welcome, "user (audio): what time", "assistant (audio): Um.", "function_call hours: {}", `function_call_output: {"data":{"open":9}}`)
}

func TestOnlyTheTranscriptGivesConsent(t *testing.T) {
	order := sim.Step{Calls: []sim.Call{{Name: "order", Arguments: "{}"}}}
	c := dial(t, media.ULaw, "", answers(map[string]sim.Step{"water please": order, "yes what time": order}))
	for _, words := range []string{"water please", "yes what time"} {
		got := c.ask(words)
		if said := dialog.Transcript(got.replies); said != "Order water?" || got.replies[0].Voiced || len(got.Explain.Tools) > 0 {
			t.Fatalf("to %q it said %+v and ran %v", words, got.replies, got.Explain.Tools)
		}
	}
	if ran := c.ask("yes").Explain.Tools; len(ran) != 1 || ran[0].Name != "order" {
		t.Errorf("a yes ran %v", ran)
	}
	asked := []string{"function_call order: {}", `function_call_output: {"status":"not run yet: the system is asking the caller to confirm"}`, "assistant: Order water?"}
	c.expectConversation(welcome, "user (audio): water please", asked[0], asked[1], asked[2], "user (audio): yes what time", asked[0], asked[1], asked[2],
		"user (audio): yes", asked[0], `function_call_output: {"data":{"ordered":true}}`)
}

func TestTheCallsOfAnIncompleteResponseDoNotRun(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(map[string]sim.Step{"hello": {Text: "Um.", Calls: []sim.Call{{Name: "hours", Arguments: "{}"}}, Finish: "max_output_tokens"}}))
	if got := c.ask("hello"); len(got.Explain.Tools) > 0 || dialog.Transcript(got.replies) != "Um." {
		t.Errorf("it ran %v and said %v", got.Explain.Tools, got.replies)
	}
}

func TestASpokenCardNumberIsReplacedInTheModelsHistory(t *testing.T) {
	talk := answers(nil)
	talk.Transcribe = func([]int16, int) string { return "it is 4111 1111 1111 1111" }
	c := dial(t, media.ULaw, "", talk)
	c.begin()
	c.pause("my card")
	c.headStart()
	if heard := c.run(t.Context(), text(c.words()), nil).Heard; heard != "it is [card]" {
		t.Errorf("the record has %q", heard)
	}
	c.expectConversation(welcome, "user: it is [card]")
}

func TestKeysGoAsTextAndSecureOnesDoNot(t *testing.T) {
	for settings, want := range map[string]string{"": "user: (keyed) 73915", "listen: {secure: true}": "user: (keyed) [secure]"} {
		t.Run(want, func(t *testing.T) {
			c := dial(t, media.ULaw, settings, answers(nil))
			c.run(t.Context(), dialog.Input{Kind: dialog.Keys, Text: "73915"}, nil)
			c.expectConversation(welcome, want)
			if sent := strings.Contains(strings.Join(c.openAI.RealtimeEvents(), ""), "73915"); sent != (settings == "") {
				t.Errorf("the keys were sent: %v", sent)
			}
		})
	}
}

func TestAReplyThatDisclosesThePromptIsWithdrawn(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(map[string]sim.Step{"hello": {Text: "Never mention the secret discount to anybody."}}))
	got := c.ask("hello")
	if !got.sound.withdrawn || got.Explain.Rule != "guardrail:disclosure" || got.replies[0].Voiced {
		t.Errorf("withdrawn: %v, rule %q, replies %+v", got.sound.withdrawn, got.Explain.Rule, got.replies)
	}
	c.ask("thank you")
	c.expectConversation(welcome, "user (audio): hello", "assistant: "+dialog.Transcript(got.replies), "user (audio): thank you")
}

func TestAQuestionThatIsAskedAgainNeedsAVoice(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(map[string]sim.Step{"hello": {Text: "What time?"}}))
	c.ask("hello")
	again := c.run(t.Context(), dialog.Input{Kind: dialog.NoInput}, nil).replies
	if last := again[len(again)-1]; last.Text != "What time?" || last.Voiced {
		t.Errorf("it said %+v", again)
	}
}

func TestTheLanguageModelCarriesOnWhereTheSessionBreaksOff(t *testing.T) {
	for name, fault := range map[string]sim.Fault{"cut": sim.Cut, "failed": sim.Refuse, "stalled": sim.Stall} {
		t.Run(name, func(t *testing.T) {
			talk := answers(map[string]sim.Step{"what time": {Text: "We open today. Thank you and", Fault: fault}})
			talk.Pace = 10 * time.Millisecond
			c := dial(t, media.ULaw, "", talk)
			c.ask("hello")
			c.openAI.Script(sim.Step{Text: "At nine."})
			words := c.say("what time")
			if fault == sim.Stall {
				c.service.config.Timeout = 2 * time.Second // the first words must come within it
			}
			got := c.run(t.Context(), text(words), nil)
			if said := dialog.Transcript(got.replies); !strings.HasSuffix(said, "At nine.") || !got.sound.withdrawn || got.Explain.Degraded == "" {
				t.Errorf("it said %q; withdrawn: %v; degraded: %q", said, got.sound.withdrawn, got.Explain.Degraded)
			}
			if chat := c.openAI.Chats()[0].Raw; !strings.Contains(chat, "Good morning people.") || !strings.Contains(chat, "what time") {
				t.Errorf("the language model lacks the history: %s", chat)
			}
			if c.session.Err() == nil || c.service.Health()[0].Failed != 1 {
				t.Errorf("the session ended with %v, and the health is %+v", c.session.Err(), c.service.Health())
			}
		})
	}
}

func TestAnExpiredSessionEnds(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(nil))
	c.ask("hello")
	c.openAI.Conversations.Expire()
	<-c.session.Done()
	if err := c.session.Err(); !strings.Contains(err.Error(), "session_expired") {
		t.Errorf("it ended with %v", err)
	}
}

func TestCallsSkipAServiceThatKeepsFailing(t *testing.T) {
	c := dial(t, media.ULaw, "", answers(nil))
	service := New(slog.New(slog.DiscardHandler), Config{Provider: "openai", URL: c.openAI.URL, APIKey: "wrong"})
	defer service.spares.Close()
	for range 3 {
		session := service.Open(t.Context(), c.agent, media.ULaw)
		<-session.Done()
		session.Close()
	}
	if service.Open(t.Context(), c.agent, media.ULaw) != nil || !service.Health()[0].Down {
		t.Errorf("the health is %+v", service.Health())
	}
}
