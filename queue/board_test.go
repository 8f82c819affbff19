package queue

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"
)

// monday is noon UTC.
var monday = time.Date(2027, 3, 8, 12, 0, 0, 0, time.UTC)

// floor is a board with a clock.
type floor struct {
	*Board
	t   *testing.T
	now time.Time
}

func newFloor(t *testing.T, queues ...Queue) *floor {
	f := &floor{NewBoard(), t, monday}
	f.Configure(queues, nil, f.now)
	return f
}

func (f *floor) pass(d time.Duration) {
	f.now = f.now.Add(d)
	f.Step(f.now)
}

func (f *floor) sit(id string, capacity int, skills ...string) {
	f.seat(Operator{ID: id, Name: id, Capacity: capacity, Skills: skills}, f.now)
	f.SetDesk(id, 1, true, f.now)
	_ = f.Choose(id, Available, f.now)
	f.pass(time.Millisecond)
}

func (f *floor) join(id, queue string, call bool) {
	f.Join(Ticket{ID: id, Node: 1, Queue: queue, Call: call}, f.now)
	f.pass(time.Millisecond)
}

// expect compares the tickets, in the order in which they are served.
func (f *floor) expect(want ...string) {
	f.t.Helper()
	var got []string
	for _, t := range f.Tickets() {
		got = append(got, fmt.Sprint(t.ID, " ", t.State, " ", t.Operator+t.Overflow))
	}
	if !slices.Equal(got, want) {
		f.t.Fatalf("\n got %q\nwant %q", got, want)
	}
}

func TestTheLongestIdleOperatorWithTheSkillsIsOffered(t *testing.T) {
	q := NewQueue("q")
	q.Skills = []string{"loans"}
	f := newFloor(t, q)
	f.sit("unskilled", 1)
	f.sit("zoe", 1, "loans")
	f.sit("ada", 1, "loans")
	f.join("a", "q", true)
	f.expect("a offered zoe")
	f.pass(20 * time.Second)
	f.pass(time.Second)
	f.expect("a offered ada")
	if f.Accept("a", "zoe", f.now) == nil || f.Release("a", "ada", f.now) != nil {
		t.Fatal("a lapsed offer was accepted, or a live one could not be declined")
	}
	f.pass(time.Second)
	f.expect("a waiting ")
	f.pass(passTime)
	f.expect("a offered zoe")
}

func TestPriorityAndTheHeadOfTheQueue(t *testing.T) {
	urgent := NewQueue("urgent")
	urgent.Priority = 1
	f := newFloor(t, NewQueue("q"), urgent)
	f.sit("ada", 1)
	f.join("first", "q", false)
	f.join("second", "q", false)
	f.sit("bob", 1)
	_ = f.Accept("second", "bob", f.now)
	f.join("vip", "urgent", false)
	f.SetDesk("bob", 1, false, f.now)
	f.pass(reloadTime - time.Second)
	f.expect("vip waiting ", "first offered ada", "second assigned bob")
	f.pass(time.Second)
	f.expect("vip waiting ", "second waiting ", "first offered ada")
	if got := f.Positions(); !reflect.DeepEqual(got, map[string]int{"vip": 1, "second": 1, "first": 2}) {
		t.Errorf("got %v", got)
	}
}

func TestLaterChatsDoNotStarveACall(t *testing.T) {
	f := newFloor(t, NewQueue("q"))
	f.sit("ada", 3)
	f.join("chat", "q", false)
	f.join("call", "q", true)
	f.join("later", "q", false)
	f.expect("chat offered ada", "call waiting ", "later waiting ")
	f.Leave("chat", f.now)
	f.pass(0)
	f.expect("call offered ada", "later waiting ")
}

func TestOverflow(t *testing.T) {
	first, second := NewQueue("first"), NewQueue("second")
	first.MaxWaiting, first.Overflow, first.MaxWait = 1, "second", Duration(time.Minute)
	second.Skills, second.Overflow = []string{"rare"}, "sip:night@pbx.example"
	f := newFloor(t, first, second)
	f.sit("ada", 1)
	_ = f.Take(Ticket{ID: "busy", Call: true}, "ada", false, f.now)
	f.join("call", "first", true)
	f.join("chat", "first", false)
	f.expect("busy assigned ada", "call waiting ", "chat refused ")
	f.pass(time.Minute)
	f.expect("busy assigned ada", "call refused sip:night@pbx.example", "chat refused ")
}

func TestHours(t *testing.T) {
	h := &Hours{TimeZone: "America/New_York", Holidays: []string{"12-24", "2027-03-22"}, Days: map[string][]string{
		"mon": {"09:00-12:00", "13:00-24:00"}, "fri": {"22:00-06:00"},
	}}
	h.Check(func(path, problem string) { t.Error(path, problem) })
	for at, want := range map[string]bool{
		"2027-03-08 13:59": false, "2027-03-08 14:00": true, "2027-03-08 17:00": false, "2027-03-09 04:59": true, "2027-03-09 05:00": false,
		"2027-03-15 13:00": true,                            // summer time has begun
		"2027-03-13 10:59": true, "2027-03-13 11:00": false, // Friday's night shift
		"2027-03-22 14:00": false, "2027-12-25 04:00": false, // holidays
	} {
		if now, _ := time.Parse("2006-01-02 15:04", at); h.Open(now) != want {
			t.Errorf("at %s UTC, open should be %v", at, want)
		}
	}
}

// TestNoTicketIsLostOrDoublyAssigned has two nodes make random changes, each through the entries that the other wrote.
// Apart from the board it notes who has been told that a ticket is theirs.
func TestNoTicketIsLostOrDoublyAssigned(t *testing.T) {
	for seed := range uint64(20) {
		w := newWorld(t, seed)
		for range 300 {
			w.share(w.act)
			w.verify()
		}
		w.drain()
	}
}

type world struct {
	*floor
	random  *rand.Rand
	seed    uint64
	nodes   [2]*Board
	stale   [2]map[string]bool // the entries that each node has yet to read
	entries map[string][]byte
	open    map[string]string // each conversation, and who believes that they have it
	made    int
}

var staff = []string{"ada", "bob", "cy", "di"}

func newWorld(t *testing.T, seed uint64) *world {
	w := &world{
		floor: newFloor(t), random: rand.New(rand.NewPCG(seed, 0)), seed: seed, nodes: [2]*Board{NewBoard(), NewBoard()},
		stale: [2]map[string]bool{{}, {}}, entries: map[string][]byte{}, open: map[string]string{},
	}
	a, b := NewQueue("a"), NewQueue("b")
	a.Overflow, a.MaxWaiting, b.Overflow, b.Skills, b.Priority = "b", 5, "a", []string{"b"}, 1
	w.share(func() { w.Configure([]Queue{a, b}, nil, w.now) })
	return w
}

func (w *world) share(change func()) {
	node, entries := w.random.IntN(2), map[string][]byte{}
	for key, body := range w.entries {
		if entries[key] = nil; w.stale[node][key] {
			entries[key] = body
		}
	}
	clear(w.stale[node])
	w.Board = w.nodes[node].clone()
	w.load(entries)
	change()
	w.Step(w.now)
	for key, body := range w.changes() {
		if w.entries[key], w.stale[1-node][key] = body, true; body == nil {
			delete(w.entries, key)
		}
	}
	w.nodes[node] = w.Board
}

func (w *world) act() {
	r := w.random
	who, queue, call := staff[r.IntN(len(staff))], []string{"a", "b"}[r.IntN(2)], r.IntN(3) == 0
	id := fmt.Sprint(w.made - r.IntN(6))
	t, there := w.Ticket(id)
	if t.Operator != "" && r.IntN(4) > 0 {
		who = t.Operator
	}
	switch r.IntN(14) {
	case 0, 1, 2:
		w.made++
		w.open[fmt.Sprint(w.made)] = ""
		w.join(fmt.Sprint(w.made), queue, call)
	case 3, 4:
		w.claim(id, who, w.Accept(id, who, w.now))
	case 5:
		if there {
			w.claim(id, who, w.Take(t, who, false, w.now))
		}
	case 6:
		_ = w.Release(id, who, w.now)
	case 7:
		w.Leave(id, w.now)
		delete(w.open, id)
	case 8:
		w.sit(who, 2, queue)
	case 9:
		_ = w.Choose(who, Away, w.now)
	case 10:
		w.SetDesk(who, 1, false, w.now)
	case 11:
		_, _ = w.Move(id, queue, w.now), w.Pass(fmt.Sprint(w.made), who, w.now)
	case 12:
		_ = w.DeleteOperator(who)
	default:
		w.now = w.now.Add(time.Duration(r.IntN(40)) * time.Second)
	}
}

func (w *world) claim(id, who string, err error) {
	if holder := w.open[id]; err == nil && holder != "" && holder != who {
		w.t.Fatalf("seed %d: %s has %s, and %s got it too", w.seed, holder, id, who)
	} else if err == nil {
		w.open[id] = who
	}
}

func (w *world) verify() {
	if len(w.Tickets()) != len(w.open) {
		w.t.Fatalf("seed %d: %d conversations have %d tickets", w.seed, len(w.open), len(w.Tickets()))
	}
	for id, holder := range w.open {
		t, ok := w.Ticket(id)
		if !ok || (t.Operator != "") != (t.State == Offered || t.State == Assigned) || t.State == Assigned && t.Operator != holder {
			w.t.Fatalf("seed %d: %q has %s, which is %+v", w.seed, holder, id, t)
		}
		if t.State != Assigned {
			w.open[id] = "" // their desk shows that it has gone
		}
	}
	for operator, l := range w.loads() {
		if l.calls > 1 {
			w.t.Fatalf("seed %d: %s has %d calls", w.seed, operator, l.calls)
		}
	}
}

// drain shows that each ticket is served or refused in the end, once somebody works.
func (w *world) drain() {
	for range 1000 {
		w.share(func() {
			w.now = w.now.Add(5 * time.Second)
			w.sit("ada", 2, "b")
			for _, t := range w.Select(func(t *Ticket) bool { return t.State != Waiting }) {
				w.Leave(t.ID, w.now)
			}
		})
		if len(w.Tickets()) == 0 {
			return
		}
	}
	w.t.Fatalf("seed %d: these never left: %+v", w.seed, w.Tickets())
}

func BenchmarkStep(b *testing.B) {
	f := newFloor(nil, NewQueue("q"))
	for i := range 200 {
		f.sit(fmt.Sprint("operator", i), 1)
	}
	for i := range 2000 {
		f.Join(Ticket{ID: fmt.Sprint(i), Queue: "q"}, f.now)
	}
	f.pass(0)
	for b.Loop() {
		f.clone().Step(f.now)
	}
}
