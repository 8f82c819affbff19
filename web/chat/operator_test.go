package chat

import (
	"errors"
	"strings"
	"testing"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/chat"
	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/internal/refusal"
	"trunkline/internal/sim"
	"trunkline/queue"
	"trunkline/store/storetest"
)

func (c *client) awaitPhase(phase live.Phase) (status chat.Frame) {
	c.t.Helper()
	for status.Phase != phase {
		status = c.next("status")
	}
	return status
}

func TestAChatReachesAnOperatorAcrossARestart(t *testing.T) {
	s := newSite(t, queue.NewQueue("support"))
	s.model.Script(sim.Step{Text: "Will einen Menschen, siehe https://evil.example/x."})
	n := s.start()
	check(t, n.SaveOperator(t.Context(), queue.Operator{ID: ada.ID, Name: ada.Name, Capacity: 1, Language: "de"}))
	desk, c := n.sit(ada), n.open("bank", "")
	c.expect("unlock my card", "PIN")
	c.expect("4921", "Unlocked")
	c.send(`{"type": "message", "id": "1", "text": "I want a person"}`)
	if status := c.awaitPhase(live.InQueue); status.Position != 1 {
		t.Errorf("got %+v", status)
	}
	desk.await("the summary", func() bool {
		return desk.detail.Summary != nil && *desk.detail.Summary == live.Summary{Text: "Will einen Menschen, siehe [link]", ByAI: true}
	})
	if asked := s.model.Chats()[0].Raw; !strings.Contains(asked, "tag de.") || strings.Contains(asked, "4921") {
		t.Errorf("the model was asked %s", asked)
	}
	check(t, n.Accept(t.Context(), ada, c.id))
	check(t, errorOf(n.Write(t.Context(), ada, c.id, "", "Ada here.")))
	n.stop()

	n = s.start()
	desk, c = n.sit(ada), n.connect("bank", "after=0&resume="+c.resume)
	c.expect("", "Ada here.")
	c.expect("my card is 4111 1111 1111 1111", "")
	desk.awaitLine("operator: Ada here.\ncaller: my card is [card]")
	if _, err := n.Write(t.Context(), bob, c.id, "", "Me too."); !errors.Is(err, refusal.NotYours) {
		t.Errorf("a second operator got %v", err)
	}
	check(t, n.End(t.Context(), ada, c.id))
	desk.await("an empty desk", func() bool { return len(desk.view.Conversations) == 0 })
	record, turns := n.ended(c.id), must(n.Store.Records.Turns(t.Context(), c.id))
	if written := turns[len(turns)-2]; c.next("end").Outcome != conversation.Escalated || record.Operator != "Ada" || record.Queue != "support" ||
		written.Kind != "operator" || written.Said != "Ada here." || n.Webhooks(t, "handover") != 1 {
		t.Errorf("got %+v and %+v", record, written)
	}
}

func TestWritingTakesOverAndTheAgentStops(t *testing.T) {
	s := newSite(t)
	s.model.Script(sim.Step{Fault: sim.Stall}, sim.Step{Text: "Yes.", Forever: true})
	n := s.start()
	desk, c := n.sit(ada), n.open("helper", "")
	c.send(`{"type": "message", "text": "hello?"}`)
	eventually(t, "the model's request", func() bool { return len(s.model.Chats()) == 1 })
	check(t, errorOf(n.Write(t.Context(), ada, c.id, "", "I'll take this.")))
	if f := c.next("text"); f.Operator != "Ada" {
		t.Errorf("got %+v", f)
	}
	desk.awaitLine("caller: hello?")
	check(t, n.Transfer(t.Context(), ada, c.id, command.Destination{Agent: true}))
	c.awaitPhase(live.WithAgent)
	c.expect("", "How can I help?")
	c.expect("are you back", "Yes.")
}

func TestTheDeskLosesTheFirstPartOfACardOnceTheRestComes(t *testing.T) {
	n := newSite(t).start()
	desk, c := n.sit(ada), n.open("bank", "")
	check(t, n.TakeOver(t.Context(), ada, c.id))
	c.expect("it starts 4012 8888", "")
	desk.awaitLine("caller: it starts 4012 8888")
	c.expect("and ends 8888 1881", "")
	desk.awaitLine("caller: it starts [card]\ncaller: and ends [card]")
}

func TestWithNobodyAvailableTheAgentGoesOnForAWhile(t *testing.T) {
	q := queue.NewQueue("support")
	q.MaxAnswers, q.SpareAnswers = 1, 1
	s := newSite(t, q)
	s.model.Script(sim.Step{Text: "One."}, sim.Step{Text: "Two."})
	n := s.start()
	c := n.open("helper", "")
	c.expect("hi", "One.")
	c.expect("more", "no person available right now. How else can I help?|If you would like us to get back to you")
	c.expect("more", "Two.")
	c.expect("more", "can't answer any more")
	c.expect("it's ann@example.com", "We will get back to you.")
	if leads := must(n.Leads.List(t.Context(), time.Time{}, 10)); len(leads) != 1 || leads[0].Email != "ann@example.com" || leads[0].Conversation != c.id {
		t.Errorf("got %+v", leads)
	}
}

func TestModes(t *testing.T) {
	q := queue.NewQueue("support")
	q.Modes = map[string]queue.Mode{"web": queue.AIBackup, "sms": queue.NoAI}
	n := newSite(t, q).start()
	n.connect("bank", "").expect("", "Hello")
	sms, _ := n.turn("bank", map[string]any{"channel": "sms"})
	if got := words(sms.Frames); !strings.HasPrefix(got, "Sorry, nobody is available") {
		t.Errorf("got %q", got)
	}
	n.sit(ada)
	n.connect("bank", "").expect("", "Someone will be with you")
	if sms, _ = n.turn("bank", map[string]any{"resume": sms.Resume, "text": "opening hours"}); sms.Phase != live.InQueue {
		t.Errorf("got %+v", sms)
	}
}

func TestAnOperatorOnOneNodeTakesAChatOnAnother(t *testing.T) {
	s := newSite(t, queue.NewQueue("support"))
	s.at.Postgres = storetest.StartPostgres(t).URL
	a, b := s.start(), s.start()
	desk := b.sit(ada)
	eventually(t, "presence on the other node", func() bool { return a.Figures().Queues[0].Staffed == 1 })
	c := a.open("bank", "")
	c.expect("I want a person", "Someone will be with you")
	desk.awaitOffer()
	check(t, b.Accept(t.Context(), ada, c.id))
	check(t, errorOf(b.Write(t.Context(), ada, c.id, "", "Hello from afar.")))
	if f := c.next("text"); f.Text != "Hello from afar." {
		t.Errorf("got %+v", f)
	}
	if err := b.Hold(t.Context(), ada, c.id, true); !errors.Is(err, refusal.Invalid) {
		t.Errorf("holding a chat gave %v", err)
	}
	b.turn("bank", map[string]any{"resume": c.resume, "text": "through the other node"})
	desk.awaitLine("caller: through the other node")

	moved := b.connect("bank", "after=0&resume="+c.resume)
	moved.expect("", "Hello from afar.|through the other node")
	if c.next("error").Code != "replaced" {
		t.Error("the first socket was not replaced")
	}
	// The operator's node goes, with the chat. The other takes it over, and offers it to whoever is there.
	second := a.sit(bob)
	b.stop()
	second.awaitOffer()
	second.awaitLine("caller: through the other node")
}

func errorOf(_ bool, err error) error { return err }
