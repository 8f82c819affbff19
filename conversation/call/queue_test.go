package call_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/call"
	"trunkline/conversation/command"
	"trunkline/conversation/phone"
	"trunkline/desk"
	"trunkline/desk/desktest"
	"trunkline/dialog"
	"trunkline/internal/refusal"
	"trunkline/queue"
)

var (
	ada  = command.Person{ID: "ada", Name: "Ada"}
	bob  = command.Person{ID: "bob", Name: "Bob"}
	boss = command.Person{ID: "boss", Name: "Boss", Supervisor: true}
)

// office is a stage with a queue, whose agent hands over at the caller's first key. Browsers and phones are lines.
type office struct {
	*stage
	*desktest.Node

	legMu   sync.Mutex
	legs    map[string]*farEnd // by the URI that was dialled, or "browser"
	answers map[string]bool    // the URIs that pick up
}

type farEnd struct {
	*line
	ctx    context.Context
	hangUp context.CancelCauseFunc
	held   chan bool
}

func inOffice(t *testing.T, change func(*queue.Queue), test func(*office)) {
	onStage(t, func(s *stage) {
		q, o := queue.NewQueue("support"), &office{stage: s, legs: map[string]*farEnd{}, answers: map[string]bool{}}
		if change != nil {
			change(&q)
		}
		s.host.Queues = []queue.Queue{q}
		o.Node = desktest.Start(s.t, s.host, desktest.Options{Browsers: o})
		defer o.Stop()
		s.calls, s.host.Dialer, s.answer = o.Cluster.Calls, o, s.exits(dialog.Exit{Kind: dialog.Handover, Reason: "asked"})
		test(o)
		s.end()
	})
}

func (s *stage) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (o *office) serve(ctx context.Context, name string, serve phone.Serve) {
	end := &farEnd{line: newLine(o.t), held: make(chan bool)}
	end.ctx, end.hangUp = context.WithCancelCause(ctx)
	defer end.hangUp(nil)
	o.legMu.Lock()
	o.legs[name] = end
	o.legMu.Unlock()
	serve(end.ctx, phone.Call{Line: end.line, Held: end.held})
}

func (o *office) Answer(_ phone.Description, _ string, admit phone.Admit) (phone.Description, error) {
	serve, err := admit(phone.Offer{})
	go o.serve(o.t.Context(), "browser", serve)
	return phone.Description{}, err
}

func (o *office) Dial(ctx context.Context, to phone.Transfer, serve phone.Serve) phone.Outcome {
	if !o.answers[to.To] {
		return phone.Busy
	}
	o.serve(ctx, to.To, serve)
	return phone.Answered
}

func (o *office) far(name string) *farEnd {
	o.t.Helper()
	time.Sleep(100 * ms)
	o.legMu.Lock()
	defer o.legMu.Unlock()
	if o.legs[name] == nil {
		o.t.Fatalf("%s has no leg", name)
	}
	return o.legs[name]
}

func (o *office) sit(who command.Person) {
	go o.Watch(o.t.Context(), who, func(desk.Event) error { return nil }) //nolint:errcheck // it ends with the test
	o.must(o.SetPresence(o.t.Context(), who, queue.Available))
	time.Sleep(100 * ms)
}

func (o *office) id() (id string) {
	o.locked(func() { id = o.record.ID })
	return id
}

func (o *office) askForAPerson() {
	o.dial()
	o.line.press("5#")
	time.Sleep(3 * time.Second)
}

// connect is for Talk and Listen.
func (o *office) connect(open func(context.Context, command.Person, string, phone.Description) (phone.Description, error), who command.Person, id string) error {
	_, err := open(o.t.Context(), who, id, phone.Description{})
	return err
}

func (o *office) takeCall(who command.Person, id string) *farEnd {
	o.t.Helper()
	o.must(o.Accept(o.t.Context(), who, id))
	o.must(o.connect(o.Talk, who, id))
	return o.far("browser")
}

// hears plays a loud tone into one line, and reports whether it comes out of another. No music is as loud.
func hears(to, from *line) bool {
	tone := make([]int16, 4000)
	for i := range tone {
		tone[i] = int16(20000 * math.Sin(float64(i)))
	}
	from.send(tone)
	time.Sleep(400 * ms)
	defer time.Sleep(400 * ms)
	to.mu.Lock()
	defer to.mu.Unlock()
	return slices.Max(to.out[len(to.out)-1]) > 15000
}

func (o *office) expectJoined(a, b *line) {
	o.t.Helper()
	if !hears(a, b) || !hears(b, a) {
		o.t.Fatal("the two do not hear each other")
	}
}

func TestACallerWaitsIsHeldAndOutlastsADrop(t *testing.T) {
	inOffice(t, nil, func(o *office) {
		o.sit(ada)
		o.sit(bob)
		o.askForAPerson()
		o.line.sounds()
		if time.Sleep(12 * time.Second); !o.hasSaid("next in line") || total(o.line.sounds()) < 11*time.Second {
			t.Errorf("no music, or no position in %q", o.spoken)
		}
		if got := o.connect(o.Talk, bob, o.id()); !errors.Is(got, refusal.NotYours) {
			t.Errorf("an operator who has no offer got %v", got)
		}
		first := o.takeCall(ada, o.id())
		o.expectJoined(o.line, first.line)
		o.must(o.Hold(o.t.Context(), ada, o.id(), true))
		if hears(o.line, first.line) || hears(first.line, o.line) {
			t.Error("a held caller and the operator hear each other")
		}
		o.must(o.Hold(o.t.Context(), ada, o.id(), false))
		o.expectJoined(o.line, first.line)

		first.hangUp(nil)
		time.Sleep(time.Second)
		second := o.takeCall(bob, o.id())
		o.expectJoined(o.line, second.line)
		o.must(o.End(o.t.Context(), bob, o.id()))
		<-second.ctx.Done()
		o.expectOutcome(conversation.Escalated, "operator_ended")
		if r := o.record; !o.hasSaid("lost the connection") || r.Operator != "Bob" || r.QueueWait < 12*time.Second {
			t.Errorf("got %+v", r)
		}
	})
}

func TestASupervisorListensUnheardAndTakesOver(t *testing.T) {
	inOffice(t, nil, func(o *office) {
		o.dial()
		if !errors.Is(o.connect(o.Listen, ada, o.id()), refusal.NotYours) || o.connect(o.Listen, boss, o.id()) != nil {
			t.Fatal("only a supervisor may listen")
		}
		ear := o.far("browser")
		o.must(o.TakeOver(o.t.Context(), ada, o.id()))
		o.must(o.connect(o.Talk, ada, o.id()))
		operator := o.far("browser")
		o.expectJoined(o.line, operator.line)
		if !hears(ear.line, o.line) || !hears(ear.line, operator.line) || hears(o.line, ear.line) || hears(operator.line, ear.line) {
			t.Error("the supervisor misses a side, or is heard")
		}
		o.answer = o.says("back again")
		o.must(o.Transfer(o.t.Context(), ada, o.id(), command.Destination{Agent: true}))
		if time.Sleep(2 * time.Second); !o.hasSaid("How can I help") || operator.ctx.Err() == nil {
			t.Errorf("said %q", o.spoken)
		}
	})
}

func TestPhonesRingInTurnAndADropIsNotAHangUp(t *testing.T) {
	inOffice(t, nil, func(o *office) {
		for _, name := range []string{"busy", "lost", "last"} {
			o.answers["sip:"+name] = name != "busy"
			o.must(o.SaveOperator(o.t.Context(), queue.Operator{ID: name, Name: name, Capacity: 1, Phone: "sip:" + name, AutoAccept: true}))
			time.Sleep(ms)
		}
		o.askForAPerson()
		o.expectJoined(o.line, o.far("sip:lost").line)
		o.far("sip:lost").hangUp(phone.ErrDropped)
		time.Sleep(time.Second)
		o.expectJoined(o.line, o.far("sip:last").line)
		o.far("sip:last").hangUp(nil)
		<-o.done
		o.expectOutcome(conversation.Escalated, "asked")
	})
}

func TestAnOperatorsVoicemailDoesNotTakeTheCall(t *testing.T) {
	inOffice(t, nil, func(o *office) {
		for _, name := range []string{"voicemail", "person"} {
			o.answers["sip:"+name] = true
			o.must(o.SaveOperator(o.t.Context(), queue.Operator{ID: name, Name: name, Capacity: 1, Phone: "sip:" + name}))
			time.Sleep(ms)
		}
		o.askForAPerson()
		if hears(o.line, o.far("sip:voicemail").line) && hears(o.far("sip:voicemail").line, o.line) || !o.hasSaid("Press one to take the call.") {
			t.Fatalf("the voicemail has the caller, after %q", o.spoken)
		}
		for asked := false; !asked; {
			time.Sleep(time.Second)
			o.legMu.Lock()
			asked = o.legs["sip:person"] != nil
			o.legMu.Unlock()
		}
		time.Sleep(time.Second)
		o.far("sip:person").press("1")
		time.Sleep(time.Second)
		o.expectJoined(o.line, o.far("sip:person").line)
	})
}

func TestACallbackKeepsTheCallersPlace(t *testing.T) {
	inOffice(t, nil, func(o *office) {
		o.answers["tel:+15550123"] = true
		o.askForAPerson()
		o.line.press("1")
		<-o.done
		id := o.id()
		o.expectOutcome(conversation.Escalated, "callback")
		leads, err := o.Leads.List(o.t.Context(), time.Time{}, 10)
		if err != nil || len(leads) != 1 || leads[0].Phone != "+15550123" || !o.hasSaid("nobody is available") {
			t.Fatalf("got %+v, %v", leads, err)
		}
		time.Sleep(time.Minute)
		o.sit(ada)
		operator := o.takeCall(ada, call.CallbackID(id))
		o.expectJoined(o.far("tel:+15550123").line, operator.line)
		o.far("tel:+15550123").hangUp(nil)
		<-operator.ctx.Done()
		if time.Sleep(5 * time.Second); o.Figures().Operators[0].Calls != 0 || o.end().Channel != "callback" {
			t.Errorf("got %+v", o.Figures())
		}
	})
}

func TestARefusedCallOverflowsOrReturnsToTheAgent(t *testing.T) {
	inOffice(t, func(q *queue.Queue) { q.Overflow = "sip:night@pbx.example" }, func(o *office) {
		o.refer = phone.Busy
		o.askForAPerson()
		if time.Sleep(12 * time.Second); !o.hasSaid("nobody is available") || !o.hasSaid("How can I help") || len(o.referred) != 1 {
			t.Fatalf("referred %+v, said %q", o.referred, o.spoken)
		}
		o.refer = phone.Answered
		o.line.press("5#")
		<-o.done
		o.expectOutcome(conversation.Escalated, "asked")
	})
}

func TestAnOverflowIsATransferForAFarEndThatTakesItsCallerBack(t *testing.T) {
	inOffice(t, func(q *queue.Queue) { q.Overflow = "sip:night@pbx.example" }, func(o *office) {
		var ending phone.Ending
		o.handBack = func(e phone.Ending) { ending = e }
		o.askForAPerson()
		if <-o.done; ending.Exit != "transfer" || ending.Address != "sip:night@pbx.example" {
			t.Errorf("got %+v", ending)
		}
	})
}

func TestACallGoesOnWhileTheDatabaseIsAway(t *testing.T) {
	inOffice(t, func(q *queue.Queue) { q.Modes = map[string]queue.Mode{"voice": queue.NoAI} }, func(o *office) {
		o.sit(ada)
		o.dial()
		operator := o.takeCall(ada, o.id())
		o.must(o.Store.Close())
		time.Sleep(10 * time.Second)
		o.expectJoined(o.line, operator.line)
		if err := o.Transfer(o.t.Context(), ada, o.id(), command.Destination{Queue: "support"}); err == nil || errors.Is(err, refusal.Invalid) {
			t.Errorf("got %v", err)
		}
		o.must(o.End(o.t.Context(), ada, o.id()))
		if o.expectOutcome(conversation.Escalated, "operator_ended"); o.hasSaid("Hello") {
			t.Error("the agent spoke")
		}
	})
}

func TestAQueuePromptWithAVariableIsNotCached(t *testing.T) {
	inOffice(t, nil, func(o *office) {
		o.profile.Responses = map[string]dialog.Response{"queue_next": dialog.Plain("You are next, caller ${caller}.")}
		o.sit(ada)
		o.askForAPerson()
		time.Sleep(10 * time.Second)
		o.end()
		if cached := strings.Join(o.cached, " "); !o.hasSaid("You are next") || strings.Contains(cached, "caller") || !strings.Contains(cached, "press") {
			t.Errorf("of %q, the cache may keep %q", o.spoken, cached)
		}
	})
}

func TestACommandDuringWhichTheCallPanicsIsAnswered(t *testing.T) {
	inOffice(t, nil, func(o *office) {
		o.dial()
		o.locked(func() { o.faulty = true })
		if err := o.TakeOver(o.t.Context(), boss, o.id()); !errors.Is(err, refusal.NotFound) {
			t.Errorf("got %v", err)
		}
		o.expectOutcome(conversation.Errored, "error")
	})
}
