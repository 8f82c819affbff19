package chat

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/conversation"
	"trunkline/conversation/phone"
	"trunkline/internal/refusal"
	"trunkline/internal/sim"
	"trunkline/store"
	"trunkline/store/storetest"
	"trunkline/web/access"
)

func (n *node) ended(id string) (record store.Conversation) {
	n.t.Helper()
	eventually(n.t, "the record", func() bool {
		for _, c := range must(n.Store.Records.Latest(n.t.Context(), 100)) {
			if c.ID == id {
				record = c
			}
		}
		return record.Outcome != ""
	})
	return record
}

func TestTheSimplestClient(t *testing.T) {
	n := newSite(t).start()
	c := n.open("bank", "")
	for frame, code := range map[string]string{
		`hello`: "bad_frame", `{"type": "shout"}`: "bad_frame", `{"type": "message", "text": " "}`: "empty", `{"type": "vote"}`: "bad_frame",
		`{"type": "message", "text": "` + strings.Repeat("é", 2001) + `"}`: "too_long", strings.Repeat("x", 1<<20): "too_long",
	} {
		if c.send(frame); c.next("error").Code != code {
			t.Errorf("%.40s is not %s", frame, code)
		}
	}
	c.expect("I want a person", "no person available")
	for range 20 { // no limit holds back a scripted agent
		c.expect("opening hours", "Nine to five.")
	}
	c.send(`{"type": "vote", "seq": 5, "value": "down"}`)
	check(t, c.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")))
	if record := n.ended(c.id); record.Outcome != "handled" || must(n.Store.Records.Turns(t.Context(), c.id))[2].Vote != -1 {
		t.Errorf("got %+v", record)
	}
}

func TestAChatResumesAfterARestartWithNothingLostOrDoubled(t *testing.T) {
	s := newSite(t)
	n := s.start()
	c := n.open("bank", "")
	const unlock = `{"type": "message", "id": "m1", "text": "unlock my card"}`
	if c.send(unlock); c.next("ack").Seq != 2 {
		t.Fatal("the message is not the second frame")
	}
	n.stop()

	n = s.start()
	again := n.connect("bank", "after=1&resume="+c.resume)
	again.expect("", "unlock my card|Your PIN?")
	if again.send(unlock); again.next("ack").Seq != 2 {
		t.Fatal("the message was taken twice")
	}
	again.expect("4921", "Unlocked.")

	third := n.connect("bank", "after=0&resume="+c.resume)
	third.expect("", "Hello .|unlock my card|Your PIN?|[secure]|Unlocked.")
	third.send(`{"type": "end"}`)
	if again.next("error").Code != "replaced" || third.next("end").Outcome != conversation.Handled {
		t.Error("the earlier socket was not replaced, or the chat did not end")
	}
	if n.connect("bank", "resume="+c.resume).next("end").Outcome != conversation.Handled {
		t.Error("an ended chat does not say so")
	}
	for agent, key := range map[string]string{"bank": c.id + ".guess", "helper": c.resume} {
		if n.connect(agent, "resume="+key).next("error").Code != "unknown_chat" {
			t.Errorf("%s opened with %s", agent, key)
		}
	}
}

func TestAnIdleChatEnds(t *testing.T) {
	s := newSite(t)
	s.settings.Chats.Idle = time.Second
	n := s.start()
	result, _ := n.turn("bank", nil)
	n.stop()
	if record := s.start().ended(result.Conversation); record.Outcome != "abandoned" || record.Reason != "idle" {
		t.Errorf("got %+v", record)
	}
}

func signedQuery(expires time.Duration, key string) string {
	at, context := fmt.Sprint(time.Now().Add(expires).Unix()), `{"caller":"+15550123"}`
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(at + "." + context))
	return url.Values{"context": {context}, "expires": {at}, "signature": {fmt.Sprintf("%x", mac.Sum(nil))}}.Encode()
}

func TestContextIsBelievedOnlyWhenSigned(t *testing.T) {
	n := newSite(t).start()
	for q, caller := range map[string]string{signedQuery(time.Hour, token): "+15550123", `visitor=ann&context={"caller":"%2B15550123"}`: ""} {
		c := n.open("bank", q)
		if c.send(`{"type": "end"}`); n.ended(c.id).Caller != caller {
			t.Errorf("%s: the caller is not %q", q, caller)
		}
	}
	for _, q := range []string{signedQuery(-time.Hour, token), signedQuery(time.Hour, "guess"), "channel=sms"} {
		if _, status := n.dial("bank", q); status != http.StatusForbidden {
			t.Errorf("%s: got %d", q, status)
		}
	}
}

func TestTheTurnEndpoint(t *testing.T) {
	n := newSite(t).start()
	first, _ := n.turn("bank", map[string]any{"channel": "sms", "context": map[string]string{"caller": "+15550123"}, "id": "1", "text": "opening hours"})
	retry, _ := n.turn("bank", map[string]any{"resume": first.Resume, "id": "1", "text": "opening hours", "after": 0})
	if got := words(first.Frames); got != "Hello +15550123.|Nine to five." || words(retry.Frames) != got {
		t.Errorf("got %q, and %q for the retry", got, words(retry.Frames))
	}
	if named, _ := n.turn("bank", map[string]any{"visitor": "ann", "end": true}); n.ended(named.Conversation).Caller != "ann" {
		t.Error("a connector's visitor is not the caller")
	}
	for want, body := range map[int]map[string]any{
		404: {"resume": "x.y"}, 422: {"text": strings.Repeat("x", 2001)}, 413: {"text": strings.Repeat("x", 1<<18)},
	} {
		if _, status := n.turn("bank", body); status != want {
			t.Errorf("got %d, want %d", status, want)
		}
	}
	last, _ := n.turn("bank", map[string]any{"resume": first.Resume, "text": "when are you open", "end": true})
	if words(last.Frames) != "Nine to five." || last.Outcome != conversation.Handled {
		t.Errorf("got %+v", last)
	}
}

func TestOnlyAnEmailMayBeLong(t *testing.T) {
	n, long := newSite(t).start(), strings.Repeat("opening hours ", 1000)
	for channel, want := range map[string]int{"email": 200, "sms": 422} {
		first, _ := n.turn("bank", map[string]any{"channel": channel, "subject": "opening hours", "text": ""})
		if _, status := n.turn("bank", map[string]any{"resume": first.Resume, "text": long}); status != want || !strings.HasSuffix(words(first.Frames), "Nine to five.") {
			t.Errorf("%s: the subject got %q, and the long text %d", channel, words(first.Frames), status)
		}
	}
}

func TestQuickMessagesAreAnsweredTogether(t *testing.T) {
	s := newSite(t)
	s.model.Script(sim.Step{Fault: sim.Stall}, sim.Step{Text: "Both are noted."})
	c := s.start().open("helper", "")
	c.send(`{"type": "message", "text": "my card is lost"}`)
	eventually(t, "the first request", func() bool { return len(s.model.Chats()) == 1 })
	c.expect("and my phone too", "Both are noted.")
	if asked := s.model.Chats()[1].Raw; !strings.Contains(asked, `my card is lost\nand my phone too`) {
		t.Errorf("the model was asked %s", asked)
	}
}

func TestLimitsAreCheckedBeforeTheModel(t *testing.T) {
	s := newSite(t)
	s.settings.Limits.AnswersPerDay, s.settings.Limits.TotalPerDay = 2, 3
	s.model.Script(sim.Step{Text: "One."}, sim.Step{Text: "Two."}, sim.Step{Text: "Three."})
	n := s.start()
	greedy := n.open("helper", "address=1")
	greedy.expect("hi", "One.")
	greedy.expect("more", "Two.")
	for range 3 { // and what is refused takes nothing from the others
		n.open("helper", "address=1").expect("more", "can't answer any more")
	}
	other := n.open("helper", "address=2")
	other.expect("hi", "Three.")
	other.expect("more", "can't answer any more")
	if got := len(s.model.Chats()); got != 3 {
		t.Errorf("the model was asked %d times", got)
	}
}

func TestLeadsAreLimited(t *testing.T) {
	s := newSite(t)
	n := s.start()
	const message = "I am Ann of Acme, ann@example.com, about loans"
	lead := sim.Step{Calls: []sim.Call{{Name: "lead", Arguments: `{"name": "Ann", "company": "Acme", "email": "ann@example.com", "interest": "loans", "team": "loans"}`}}}
	for i := range 4 {
		s.model.Script(lead, sim.Step{Text: "Noted."})
		n.open("helper", fmt.Sprint("address=", i)).expect(message, "Noted.")
	}
	leads := must(n.Leads.List(t.Context(), time.Time{}, 10))
	if len(leads) != 3 || leads[0].Email != "ann@example.com" || leads[0].Company != "Acme" || leads[0].Team != "loans" || leads[0].Verified || n.Webhooks(t, "lead") != 3 {
		t.Errorf("got %+v", leads)
	}
	if last := s.model.Chats()[7].Raw; !strings.Contains(last, "no more leads") {
		t.Errorf("the model was told %s", last)
	}
}

func TestAReaderThatFallsBehindIsDropped(t *testing.T) {
	n := newSite(t).start()
	deaf, other := n.open("bank", ""), n.open("bank", "")
	eventually(t, "the drop", func() bool {
		for range 1000 {
			if deaf.conn.WriteMessage(websocket.TextMessage, []byte("?")) != nil {
				return true
			}
		}
		return false
	})
	other.expect("opening hours", "Nine to five.")
}

func TestAChatWaitsForTheDatabase(t *testing.T) {
	s, server := newSite(t), storetest.StartPostgres(t)
	s.at.Postgres = server.URL
	c := s.start().open("bank", "")
	server.Stop()
	c.send(`{"type": "message", "id": "1", "text": "opening hours"}`)
	if frames := c.until("error"); len(frames) != 1 || frames[0].Code != "delayed" {
		t.Fatalf("got %+v", frames)
	}
	server.Start()
	c.next("ack")
	c.expect("", "Nine to five.")
}

func TestALongChatIsReplayedWhole(t *testing.T) {
	const turns = 1100 // more frames than a reader may fall behind, in several reads of the database
	n := newSite(t).start()
	c := n.open("bank", "")
	for range turns {
		c.expect("opening hours", "Nine to five.")
	}
	again := n.connect("bank", "after=0&resume="+c.resume)
	frames := again.until("status")
	for i, f := range frames[1 : len(frames)-1] {
		if f.Seq != i+1 {
			t.Fatalf("frame %d has the number %d", i+1, f.Seq)
		}
	}
	fetched, _ := n.turn("bank", map[string]any{"resume": c.resume, "after": 0})
	if len(frames) != 2*turns+3 || len(fetched.Frames) != turns+1 {
		t.Errorf("the socket got %d frames, and a request %d", len(frames), len(fetched.Frames))
	}
	again.next("done")
	again.expect("opening hours", "Nine to five.")
}

func TestOpenChatsAreLimitedForAnAddressAndInAll(t *testing.T) {
	s := newSite(t)
	s.settings.Chats.MaxPerAddress, s.settings.Chats.MaxOpen = 2, 6
	n := s.start()
	expect := func(address string, body map[string]any, want int) string {
		t.Helper()
		result, status := n.post("bank/turns?address="+address, http.Header{}, body)
		if status != want {
			t.Fatalf("address %s got %d, want %d", address, status, want)
		}
		return result.Resume
	}
	for range 3 { // chats that have sockets are bounded by the limit on connections
		n.open("bank", "address=1")
	}
	first := expect("1", nil, http.StatusOK)
	expect("1", nil, http.StatusOK)
	expect("1", nil, http.StatusTooManyRequests)
	expect("2", nil, http.StatusOK)
	expect("3", nil, http.StatusServiceUnavailable)
	if got := n.Cluster.Chats.Count(); got != 6 {
		t.Errorf("%d chats are counted", got)
	}
	expect("1", map[string]any{"resume": first, "end": true}, http.StatusOK)
	eventually(t, "the ended chat to leave", func() bool { return n.Cluster.Chats.Count() == 5 })
	expect("1", nil, http.StatusOK)
}

func TestASignedContextNamesTheCallerOfABrowserCall(t *testing.T) {
	host := newSite(t).start().Cluster.Host()
	identify := func(query string) (phone.Offer, error) {
		visit := access.Visit{Request: httptest.NewRequest(http.MethodPost, "/?"+query, nil), Host: host, Agent: "bank"}
		return visit.Identify(phone.Offer{From: "claimed"})
	}
	for query, caller := range map[string]string{signedQuery(time.Hour, token): "+15550123", signedQuery(-time.Hour, token): "", `context={"caller":"ann"}`: ""} {
		if offer, err := identify(query); err != nil || offer.From != caller {
			t.Errorf("%s: got %+v, %v", query, offer, err)
		}
	}
	if _, err := identify(signedQuery(time.Hour, "guess")); !errors.Is(err, refusal.Forbidden) {
		t.Errorf("a wrong signature gave %v", err)
	}
}
