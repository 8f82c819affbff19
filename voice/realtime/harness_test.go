package realtime

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/autonomous"
	"trunkline/dialog/llm"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/stt"
)

const shop = `
id: shop
kind: autonomous
speech: realtime
welcome: Hello.
goal: Help the caller. Never mention the secret discount to anybody.
tools:
  hours:
    description: Gives the opening hours.
    code: "def run(inputs, context): return {'open': 9}"
  order:
    description: Orders water.
    changes: true
    confirm: Order water?
    code: "def run(inputs, context): return {'ordered': True}"
`

// call is a real agent and session, with the simulator behind them and no audio clock.
type call struct {
	t       *testing.T
	openAI  *sim.OpenAI
	service *Service
	session *Session
	agent   *dialog.Agent
	format  media.Format

	listener   *stt.Listener
	results    chan stt.Result
	utterances int
	flushes    int
	state      dialog.State
}

func dial(t *testing.T, format media.Format, settings string, talk sim.Talk) *call {
	t.Parallel()
	log, openAI := slog.New(slog.DiscardHandler), sim.NewOpenAI(t)
	openAI.Conversations.Set(talk)
	def, err := agentfile.Parse("shop.yaml", []byte(shop+settings), nil)
	if err != nil {
		t.Fatal(err)
	}
	var services agentfile.Services
	services.Realtime, services.LLM = true, llm.NewChain(log, llm.Config{Provider: "openai", URL: openAI.URL, APIKey: sim.Key, Model: "chat", Timeout: time.Minute})
	agent, err := agentfile.Build(t.Context(), def, services)
	if err != nil {
		t.Fatal(err)
	}
	prices := Prices{Text: Price{Input: 4, Cached: new(0.4), Output: 24}, Audio: Price{Input: 32, Cached: new(0.5), Output: 64}, TranscriptionMinute: 0.06}
	service := New(log, Config{Provider: "openai", URL: openAI.URL, APIKey: sim.Key, Timeout: time.Minute, Prices: prices})
	c := &call{t: t, openAI: openAI, service: service, agent: agent, format: format, results: make(chan stt.Result, 100)}
	c.session = service.Open(t.Context(), agent, format)
	chain := stt.NewChain(log, stt.Provider{Name: "realtime", Recognizer: &c.session.ear, Timeout: time.Minute})
	c.listener = chain.Listen(t.Context(), stt.Options{Format: format, Language: "en-US"}, func(r stt.Result) { c.results <- r })
	t.Cleanup(func() {
		c.listener.Close()
		c.session.Close()
		service.spares.Close()
		if refusals := openAI.Conversations.Refusals(); len(refusals) > 0 {
			t.Errorf("the server refused %v", refusals)
		}
	})
	c.state.Channel = dialog.Voice
	c.keep(c.run(t.Context(), dialog.Input{Kind: dialog.Start}, nil))
	return c
}

// answers is a model that looks up the last item of its conversation.
func answers(steps map[string]sim.Step) sim.Talk {
	return sim.Talk{Answer: func(items []sim.Item) sim.Step {
		last := items[len(items)-1]
		if step, ok := steps[last.Text]; ok {
			return step
		}
		return sim.Step{Text: "Good morning people."}
	}}
}

// begin starts an utterance.
func (c *call) begin() {
	c.utterances, c.flushes = c.utterances+1, 0
	c.listener.Begin(c.utterances, stt.Expect{})
}

// pause adds words to the utterance, and returns once the session has them.
func (c *call) pause(words string) {
	c.flushes++
	c.listener.Write(sim.Speak(c.format, words))
	c.listener.Flush(time.Second)
	<-c.session.Paused()
}

// words waits for the transcript of the utterance so far.
func (c *call) words() string {
	for r := range c.results {
		if r.Err != nil {
			c.t.Fatal(r.Err)
		}
		if r.Utterance == c.utterances && r.Flushes == c.flushes {
			return r.Text
		}
	}
	return ""
}

// say makes a whole utterance, and returns its transcript.
func (c *call) say(words string) string {
	c.begin()
	c.pause(words)
	return c.words()
}

// turn is a dialog turn that has run.
type turn struct {
	dialog.Result
	model   *Turn
	replies []dialog.Reply
	sound   *recorder // of its last response
}

// recorder is a Relay of which played has been heard.
type recorder struct {
	audio            []byte
	ended, withdrawn bool
	played           string
}

func (r *recorder) Write(audio []byte) { r.audio = append(r.audio, audio...) }
func (r *recorder) End()               { r.ended = true }
func (r *recorder) Withdraw()          { r.withdrawn = true }

func (r *recorder) Cut() (time.Duration, string, bool) {
	return time.Duration(len(strings.Fields(r.played))) * (sim.WordTime + sim.GapTime), r.played, r.played != ""
}

// run runs a turn without keeping it. during, which may be nil, is called at each of its replies.
func (c *call) run(ctx context.Context, input dialog.Input, during func(*turn)) *turn {
	t := new(turn)
	t.model = c.session.NewTurn(func() Relay {
		t.sound = new(recorder)
		return t.sound
	})
	if input.Kind == dialog.Text {
		t.model.Hear(input.Text, nil)
	}
	return c.runWith(ctx, t, input, during)
}

func (c *call) runWith(ctx context.Context, t *turn, input dialog.Input, during func(*turn)) *turn {
	var err error
	t.Result, err = c.agent.Turn(autonomous.WithSpeechModel(ctx, t.model), dialog.Turn{State: c.state, Input: input, Emit: func(reply dialog.Reply) {
		t.replies = append(t.replies, reply)
		if during != nil {
			during(t)
		}
	}})
	if err != nil && ctx.Err() == nil {
		c.t.Fatal(err)
	}
	return t
}

func (c *call) keep(t *turn) *turn {
	c.state = t.State
	return t
}

func text(words string) dialog.Input { return dialog.Input{Kind: dialog.Text, Text: words} }

// ask says words, and keeps the turn that answers them.
func (c *call) ask(words string) *turn { return c.keep(c.run(c.t.Context(), text(c.say(words)), nil)) }

// headStart runs the turn that does not wait for the transcript.
func (c *call) headStart() {
	ctx, cancel := context.WithCancel(c.t.Context())
	defer cancel()
	ctx = autonomous.WithSpeechModel(ctx, c.session.NewHeadStart(nil, cancel))
	_, _ = c.agent.Turn(ctx, dialog.Turn{State: c.state, Input: text(Unheard), Emit: func(dialog.Reply) {}})
}

// expectConversation compares what the model was last asked, without the note for the turn.
func (c *call) expectConversation(want ...string) {
	c.t.Helper()
	asked := c.openAI.Conversations.Asked()
	var got []string
	notes := 0
	for _, item := range asked[len(asked)-1] {
		if item.Role == "system" {
			notes++
		} else {
			got = append(got, item.String())
		}
	}
	if !slices.Equal(got, want) || notes != 1 {
		c.t.Errorf("the model has %d notes and\n%s\nwant\n%s", notes, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
