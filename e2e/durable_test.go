package e2e

import (
	"context"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/config"
	"trunkline/internal/sim"
	"trunkline/store"
	"trunkline/store/storetest"
	"trunkline/webhook"
)

// readUntil returns a chat's frames up to the first that holds a text, and the key that resumes the chat.
func readUntil(t *testing.T, socket *websocket.Conn, text string) (frames, resume string) {
	t.Helper()
	for _ = socket.SetReadDeadline(time.Now().Add(2 * time.Minute)); !strings.Contains(frames, text); {
		var frame struct{ Type, ID, Text, Resume string }
		if err := socket.ReadJSON(&frame); err != nil {
			t.Fatalf("%v, waiting for %q after:\n%s", err, text, frames)
		}
		frames, resume = frames+fmt.Sprintln(frame.Type, frame.ID, frame.Text), resume+frame.Resume
	}
	return frames, resume
}

func TestWhatWasAcknowledgedSurvivesAKill(t *testing.T) {
	t.Parallel()
	connect := func(t *testing.T, s *server, query string) (socket *websocket.Conn) {
		eventually(t, "the published agent to answer", func() bool {
			socket, _, _ = websocket.DefaultDialer.Dial("ws://"+s.http+"/v1/agents/shop/chat?"+query, nil)
			return socket != nil
		})
		t.Cleanup(func() { socket.Close() })
		return socket
	}
	test := func(t *testing.T, s *server, next func() *server) {
		admin := s.signIn("administrator")
		admin.do("POST", "/v1/agents", map[string]any{
			"source": "id: shop\npublic: true\nwelcome: Hello.\nunderstanding: {engine: lexical}\nintents: {hours: {utterances: [when do you open], response: At nine.}}\n",
		})
		admin.do("POST", "/v1/agents/shop/versions", map[string]any{})
		socket := connect(t, s, "")
		_, resume := readUntil(t, socket, "Hello.")
		_ = socket.WriteJSON(map[string]string{"type": "message", "id": "m1", "text": "when do you open"})
		readUntil(t, socket, "ack m1")
		s.kill()
		frames, _ := readUntil(t, connect(t, next(), "after=0&resume="+url.QueryEscape(resume)), "At nine.")
		expectInOrder(t, frames, "Hello.", "message m1 when do you open", "At nine.")
	}
	t.Run("after a restart", func(t *testing.T) {
		s := serve(t, simulated(t))
		test(t, s, func() *server { s.start(); return s })
	})
	t.Run("on another node", func(t *testing.T) {
		settings := simulated(t) + sharedKey + "database: " + storetest.StartPostgres(t).URL
		other := serve(t, settings)
		test(t, serve(t, settings), func() *server { return other })
	})
}

// shopAgent takes an order slowly enough that the caller's message is acknowledged before it is answered.
const shopAgent = `id: shop
public: true
welcome: Hello.
understanding: {engine: lexical}
actions: {order: {url: "%s"}}
intents:
  hours: {utterances: [when do you open], response: At nine.}
  order: {utterances: [place my order], action: order, response: Placed.}
  person: {utterances: [I want a person], exit: handover}
`

// acknowledged is what a gateway has told the clients of many chats.
type acknowledged struct {
	mu       sync.Mutex
	messages map[string]int // how many, by conversation
	ended    []string
	leads    int
}

// chat goes through one chat until it ends or the gateway dies. It leaves contact details, since nobody is in the queue.
func (a *acknowledged) chat(address string, n int64) {
	socket, _, err := websocket.DefaultDialer.Dial("ws://"+address+"/v1/agents/shop/chat", http.Header{"X-Forwarded-For": {fmt.Sprintf("10.0.%d.%d", n/250%250, n%250)}})
	if err != nil {
		time.Sleep(10 * time.Millisecond)
		return
	}
	defer socket.Close()
	script := []string{"when do you open", "I want a person", fmt.Sprintf("it is ann%d@example.com", n), "when do you open"}
	if n%4 == 0 {
		script = append(script, "place my order")
	}
	for id, sent := "", 0; ; {
		var frame struct{ Type, Text, Conversation string }
		if socket.ReadJSON(&frame) != nil {
			return
		}
		id += frame.Conversation
		a.note(id, frame.Type, frame.Text)
		switch {
		case frame.Type == "done" && sent < len(script):
			_ = socket.WriteJSON(map[string]string{"type": "message", "id": fmt.Sprint(sent), "text": script[sent]})
			sent++
		case frame.Type == "done":
			_ = socket.WriteJSON(map[string]string{"type": "end"})
		}
	}
}

func (a *acknowledged) note(id, kind, text string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case kind == "ack":
		a.messages[id]++
	case kind == "end":
		a.ended = append(a.ended, id)
	case strings.Contains(text, "We will get back to you"):
		a.leads++
	}
}

func (a *acknowledged) endings() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.ended)
}

func TestKillsAmongBusyChatsLoseNothingThatWasAcknowledged(t *testing.T) {
	heavy(t)
	t.Parallel()
	slow := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { time.Sleep(400 * time.Millisecond) }))
	defer slow.Close()
	in, told := newInbox(t), &acknowledged{messages: map[string]int{}}
	settings := speechFor(t, "shop.yaml") + in.settings + "queues: [{id: support}]\nlimits: {trusted_proxies: [127.0.0.1]}"
	s := serve(t, settings, "shop.yaml", fmt.Sprintf(shopAgent, slow.URL))
	var opened atomic.Int64
	for range 3 {
		var clients sync.WaitGroup
		var killed atomic.Bool
		for range 20 {
			clients.Go(func() {
				for !killed.Load() && t.Context().Err() == nil {
					told.chat(s.http, opened.Add(1))
				}
			})
		}
		before := told.endings()
		eventually(t, "busy chats", func() bool { return told.endings() >= before+60 })
		s.kill()
		killed.Store(true)
		clients.Wait()
		s.start()
	}

	db, total := s.stored(), 0
	for id, count := range told.messages {
		total += count
		eventually(t, fmt.Sprint(count, " messages in the transcript of ", id), func() bool {
			turns := must(db.Records.Turns(t.Context(), id))
			return len(slices.DeleteFunc(turns, func(turn store.Turn) bool { return turn.Heard == "" })) >= count
		})
	}
	records := must(db.Records.Latest(t.Context(), 100_000))
	for _, record := range records {
		if record.Outcome == "" && slices.Contains(told.ended, record.ID) {
			t.Errorf("the chat %s was said to have ended, and is in progress", record.ID)
		}
	}
	leads := len(must(db.Leads.List(t.Context(), time.Now().Add(time.Hour), 100_000)))
	t.Logf("%d messages, %d endings and %d leads were acknowledged", total, len(told.ended), told.leads)
	if told.leads == 0 || leads < told.leads {
		t.Errorf("%d leads are stored", leads)
	}
	// A delivery that a killed gateway had claimed waits half a minute for its next try, so those are read from the outbox.
	s.stop()
	sender := webhook.NewSender(db.Outbox, nil)
	sender.Configure(must(config.Load(s.file())).Webhooks)
	endpoint := sender.Deliveries(webhook.Started, "", nil)[0].Endpoint
	in.mu.Lock()
	events := maps.Clone(in.seen)
	in.mu.Unlock()
	for _, waiting := range must(db.Outbox.Claim(t.Context(), endpoint, 100_000, time.Now().Add(time.Hour), time.Now())) {
		events[waiting.ID] = true
	}
	for _, record := range records {
		if !events["started_"+record.ID] || record.Outcome != "" && !events["ended_"+record.ID] {
			t.Errorf("a webhook of the chat %s is lost", record.ID)
		}
	}
	for _, lead := range must(db.Leads.List(t.Context(), time.Now().Add(time.Hour), 100_000)) {
		if !events["lead_"+lead.Conversation] {
			t.Errorf("the webhook of the lead %s is lost", lead.Conversation)
		}
	}
}

func TestAChatTriedWhileTheDatabaseIsDownDoesNotStayInProgress(t *testing.T) {
	t.Parallel()
	postgres := storetest.StartPostgres(t)
	s := serve(t, simulated(t)+"database: "+postgres.URL)
	postgres.Stop()
	socket, _, err := websocket.DefaultDialer.Dial("ws://"+s.http+"/v1/agents/radio/chat", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	readUntil(t, socket, "error")
	s.stop()
	postgres.Start()
	s.start()
	if records := must(s.stored().Records.Latest(t.Context(), 10)); len(records) > 0 {
		t.Errorf("a chat that was never stored has the record %+v", records[0])
	}
}

// silenceable forwards connections to a local address until silence is called. From then on it takes all bytes and sends none.
func silenceable(t *testing.T, to string) (address string, silence func()) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	context.AfterFunc(t.Context(), func() { listener.Close() })
	var silent atomic.Bool
	forward := func(from, to net.Conn) {
		context.AfterFunc(t.Context(), func() { from.Close() })
		for buffer := make([]byte, 32<<10); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			if !silent.Load() {
				_, _ = to.Write(buffer[:n])
			}
		}
	}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			if server, err := net.Dial("tcp", to); err == nil {
				go forward(client, server)
				go forward(server, client)
			}
		}
	}()
	return listener.Addr().String(), func() { silent.Store(true) }
}

func TestAStopDoesNotWaitForADatabaseThatHasGoneSilent(t *testing.T) {
	t.Parallel()
	direct := storetest.StartPostgres(t).URL
	server := must(url.Parse(direct)).Host
	proxy, silence := silenceable(t, server)
	settings := simulated(t) + newInbox(t).settings + "database: "
	s := serve(t, settings+strings.Replace(direct, server, proxy, 1))
	socket, _, err := websocket.DefaultDialer.Dial("ws://"+s.http+"/v1/agents/radio/chat", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	readUntil(t, socket, "done")
	call := newCrowd(t).connect(s.uri("radio"))
	silence()
	_ = socket.WriteJSON(map[string]string{"type": "message", "text": "what time do we open"})
	_ = call.end()
	began := time.Now()
	s.stop()
	t.Log("the stop took", time.Since(began))
	expectInOrder(t, s.output.String(), "stopping without it", "in the data folder until the next start")

	s.configure(settings + direct)
	s.start()
	s.awaitReasons(map[string]int{"": 1, "caller_left": 1})
}

func TestADrainWaitsForAToolInTheBackground(t *testing.T) {
	t.Parallel()
	finish := make(chan struct{})
	tool := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-finish:
			fmt.Fprint(w, `{"left": 3}`)
		case <-r.Context().Done():
		}
	}))
	defer tool.Close()
	model := sim.NewOpenAI(t)
	model.Script(sim.Step{Calls: []sim.Call{{Name: "stock", Arguments: "{}"}}}, sim.Step{Text: "I am checking."}, sim.Step{Text: "Three are left."})
	settings := speechFor(t, "a.yaml") + servedBy(model, "llm")
	s := serve(t, settings, "a.yaml", fmt.Sprintf("id: a\npublic: true\nwelcome: Hello.\ngoal: Help.\n"+
		"tools: {stock: {description: Count the stock, background: Started., http: {url: %q, timeout: 2m}}}", tool.URL))
	socket, _, err := websocket.DefaultDialer.Dial("ws://"+s.http+"/v1/agents/a/chat", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	_ = socket.WriteJSON(map[string]string{"type": "message", "text": "any left?"})
	readUntil(t, socket, "I am checking.")
	s.signal(syscall.SIGTERM)
	s.awaitLog("waiting for tools")
	close(finish)
	readUntil(t, socket, "Three are left.")
	<-s.exited
}
