package conversation

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/dialog"
	"trunkline/store"
)

// switchOn gives a host a switchboard on a new database, until the returned function is called.
func switchOn(t *testing.T, host *Host, wiring Wiring) (stop func()) {
	db, err := store.OpenSQLite(context.Background(), t.TempDir(), host.Log)
	if err != nil {
		t.Fatal(err)
	}
	lifeline := db.Nodes.NewLifeline()
	if err := lifeline.Hold(t.Context()); err != nil {
		t.Fatal(err)
	}
	wiring.Store, wiring.Node, wiring.Log, wiring.Host = db, lifeline.Node(), host.Log, func() *Host { return host }
	if host.Switchboard, err = NewSwitchboard(t.Context(), wiring, host.Settings); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { _ = host.Switchboard.Run(ctx) })
	return func() {
		cancel()
		running.Wait()
		lifeline.Close()
		db.Close()
	}
}

// parlour is one chat in virtual time. Its agent takes 10 ms to understand "my balance" and "hours", and offers a button.
type parlour struct {
	t    *testing.T
	host *Host
	link *Link

	mu     sync.Mutex
	resume string
	said   []string
}

func inParlour(t *testing.T, kind string, gap time.Duration, test func(*parlour)) {
	synctest.Test(t, func(t *testing.T) {
		p, profile := &parlour{t: t}, dialog.DefaultProfile()
		profile.ID, profile.Kind = "test", kind
		p.host = &Host{Agents: map[string]*dialog.Agent{"test": dialog.NewAgent(profile, p)}, Log: slog.New(slog.DiscardHandler), Settings: DefaultSettings()}
		p.host.Limits.AnswerGap = gap
		defer switchOn(t, p.host, Wiring{})()
		p.host.Records = p.host.Switchboard.Store.Records
		p.connect()
		test(p)
	})
}

// connect opens the chat, or resumes it from its start, and returns the words that come.
func (p *parlour) connect() string {
	entry := Entry{Opening{Agent: "test", Channel: "web", Visitor: Visitor{"web", "a"}}, p.resume}
	var err error
	if p.link, err = p.host.Connect(p.t.Context(), entry, new(0), p); err != nil {
		p.t.Fatal(err)
	}
	return p.after(time.Second)
}

// after returns the words that have come once some time has passed.
func (p *parlour) after(wait time.Duration) string {
	time.Sleep(wait)
	p.mu.Lock()
	defer p.mu.Unlock()
	said := strings.Join(p.said, "|")
	p.said = nil
	return said
}

func (p *parlour) expect(wait time.Duration, want string, messages ...string) {
	p.t.Helper()
	for _, text := range messages {
		p.link.Send(Message{Text: text})
	}
	if got := p.after(wait); got != want {
		p.t.Errorf("%q: got %q, want %q", messages, got, want)
	}
}

func (p *parlour) Send(frames ...*Frame) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, f := range frames {
		if f.Type == "open" {
			p.resume = f.Resume
		} else if f.Text != "" {
			p.said = append(p.said, f.Text)
		}
	}
}

func (p *parlour) Close() {}

func (p *parlour) Judge(dialog.State, string) dialog.Completeness { return dialog.Unsure }

func (p *parlour) Turn(_ context.Context, turn dialog.Turn) (dialog.Result, error) {
	time.Sleep(10 * ms)
	result := dialog.Result{State: turn.State}
	reply := Reply{Type: dialog.TextReply}
	switch text := strings.ReplaceAll(turn.Input.Text, "\n", " "); {
	case turn.Input.Kind == dialog.Start:
		reply = Reply{Type: "quick_reply", Text: "Hello.", Choices: []dialog.Choice{{Title: "Opening hours", Payload: "hours"}}}
	case text == "my balance":
		reply.Text = "Forty."
	case text == "hours":
		reply.Text = "Nine to five."
	case text == "my card":
		reply.Text = "It is 4012 8888 8888 1881."
	case text == "pin 4921":
		reply.Text, result.Heard = "Unlocked.", dialog.Hidden
	default:
		reply.Text, result.Explain.Intent = "Sorry?", dialog.FallbackResponse
	}
	turn.Emit(reply)
	return result, nil
}

func TestAScriptedAgentReadsABurstAsAWhole(t *testing.T) {
	inParlour(t, dialog.Scripted, 0, func(p *parlour) {
		p.expect(time.Second, "Forty.", "my", "balance")
		p.expect(time.Second, "Nine to five.|Forty.", "hours", "my balance")
		p.expect(time.Second, "Forty.", "hi", "er", "my", "balance")
		p.expect(time.Second, "Sorry?", "hi", "er", "well")
		p.expect(time.Second, "Unlocked.", "pin", "4921")
		if got := p.connect(); !strings.HasPrefix(got, "Hello.|my|balance|Forty.|") || strings.Contains(got, "4921") {
			p.t.Errorf("the replay is %q", got)
		}
	})
}

func TestAChatsFramesKeepNoCardNumber(t *testing.T) {
	inParlour(t, dialog.Scripted, 0, func(p *parlour) {
		p.expect(time.Second, "It is 4012 8888 8888 1881.", "my card")
		p.expect(time.Second, "Sorry?", "4012 8888")
		p.expect(time.Second, "Sorry?", "8888", "1881")
		if got := p.connect(); got != "Hello.|my card|It is [card].|4012 8888|Sorry?|8888|[card]|Sorry?" {
			p.t.Errorf("the replay is %q", got)
		}
	})
}

func TestAChatsStateKeepsNoCardNumber(t *testing.T) {
	inParlour(t, dialog.Autonomous, 8*time.Second, func(p *parlour) {
		p.expect(4*time.Second, "It is 4012 8888 8888 1881.", "my card")
		p.expect(time.Second, "", "no, 4111 1111 1111 1111") // it waits for the gap
		row, err := p.host.Switchboard.Store.Chats.Claim(p.t.Context(), p.link.s.record.ID, 0)
		if state := string(row.State); err != nil || !strings.Contains(state, "no, [card]") || strings.Contains(state, "8888 ") || strings.Contains(state, "1111 ") {
			p.t.Errorf("the state is %s, %v", state, err)
		}
	})
}

func TestAShortGapIsWaitedOutAndALongOneHandsOver(t *testing.T) {
	inParlour(t, dialog.Autonomous, 8*time.Second, func(p *parlour) {
		p.expect(4*time.Second, "Nine to five.", "hours")
		p.expect(3*time.Second, "", "my", "balance")
		p.expect(2*time.Second, "Forty.")
		p.link.Send(Message{Text: "hours"})
		if got := p.after(time.Second); !strings.Contains(got, "can't answer any more") {
			p.t.Errorf("got %q", got)
		}
		p.expect(7*time.Second, "")
		p.expect(time.Second, "Nine to five.", "hours")
	})
}

func TestAnOldButtonIsKnownByItsTitle(t *testing.T) {
	inParlour(t, dialog.Scripted, 0, func(p *parlour) {
		p.link.Ack(1)
		p.expect(time.Second, "Forty.", "my balance")
		p.link.Close(false)
		time.Sleep(2 * parkTime) // so that the chat is read back from the database
		p.connect()
		p.link.Send(Message{Payload: "hours"})
		p.expect(time.Second, "Nine to five.")
		if got := p.connect(); got != "Hello.|my balance|Forty.|Opening hours|Nine to five." {
			p.t.Errorf("the replay is %q", got)
		}
	})
}
