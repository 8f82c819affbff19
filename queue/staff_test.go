package queue_test

import (
	"strings"
	"testing"
	"time"

	"trunkline/queue"
)

func TestTheNextOpeningSkipsHolidaysAndFollowsTheClocks(t *testing.T) {
	hours := &queue.Hours{
		TimeZone: "Europe/London", Holidays: []string{"2027-03-26", "12-27"},
		Days: map[string][]string{"mon": {"13:30-17:00", "09:00-12:30"}, "fri": {"22:00-06:00"}},
	}
	for now, want := range map[string]string{
		"2027-03-22T08:59:00Z": "2027-03-22T09:00:00Z",
		"2027-03-22T12:30:00Z": "2027-03-22T13:30:00Z",
		"2027-03-16T10:00:00Z": "2027-03-19T22:00:00Z",
		"2027-03-22T17:00:00Z": "2027-03-29T09:00:00+01:00",
		"2027-12-26T10:00:00Z": "2027-12-31T22:00:00Z",
	} {
		at, _ := time.Parse(time.RFC3339, now)
		if next, _ := hours.NextOpening(at); next.Format(time.RFC3339) != want {
			t.Errorf("after %s: got %v, want %s", now, next, want)
		}
	}
	if next, ok := (&queue.Hours{Days: map[string][]string{"mon": {}}}).NextOpening(time.Now()); ok {
		t.Errorf("a queue with no spans opens at %v", next)
	}
}

func TestANewQueueTakesNoOtherQueuesHandovers(t *testing.T) {
	b := queue.NewBoard()
	for _, c := range []struct {
		queue   queue.Queue
		refusal string
	}{
		{queue.Queue{ID: "support"}, ""},
		{queue.Queue{ID: "loans", Agents: []string{"bank"}}, ""},
		{queue.Queue{ID: "billing"}, "handovers that go to support"},
		{queue.Queue{ID: "cards", Agents: []string{"bank"}}, "queue loans already"},
		{queue.Queue{ID: "billing", TransfersOnly: true}, ""},
		{queue.Queue{ID: "support", Priority: 1}, ""},
	} {
		err := b.SaveQueue(c.queue)
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("saving %s: got %v, want %q", c.queue.ID, err, c.refusal)
		}
	}
	if q, _ := b.QueueFor("shop"); q.ID != "support" {
		t.Errorf("other agents hand over to %q", q.ID)
	}
}

func TestABarredOperatorLosesTheirCallAndKeepsTheirSkills(t *testing.T) {
	b, now := queue.NewBoard(), time.Now()
	q, ada := queue.NewQueue("support"), queue.NewOperator("ada", "Ada")
	q.Skills, ada.Skills, ada.Phone = []string{"French"}, []string{"french"}, "sip:1@pbx"
	b.Configure([]queue.Queue{q}, []queue.Operator{ada}, now)
	b.Join(queue.Ticket{ID: "call", Queue: "support", Call: true}, now)
	expect := func(operator string) {
		t.Helper()
		now = now.Add(15 * time.Second)
		b.Step(now)
		if ticket, _ := b.Ticket("call"); ticket.Operator != operator {
			t.Fatalf("the call is with %q, want %q", ticket.Operator, operator)
		}
	}
	expect("ada")
	b.Bar("ada", true)
	b.Configure([]queue.Queue{q}, []queue.Operator{ada}, now)
	expect("")
	b.Bar("ada", false)
	expect("ada")
}
