package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"trunkline/conversation/phone"
	"trunkline/internal/dataset"
	"trunkline/internal/peers"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/sip"
	"trunkline/store/storetest"
)

const (
	calleeNumber = "+12025550143"
	anyHour      = `hours: {days: {mon: &day ["00:00-24:00"], tue: *day, wed: *day, thu: *day, fri: *day, sat: *day, sun: *day}}`
	// cita speaks Spanish, which is understood without the embedded model.
	cita = "{id: cita, language: es, understanding: {engine: lexical}, welcome: Su cita es hoy., intents: {hora: {utterances: [a qué hora], response: Hoy.}}}"
)

type outboundCall struct {
	ID, State, Outcome, Reason string
	Attempts                   []struct {
		Outcome, Conversation string
		Status                int `json:"sip_status"`
	}
}

// callingThrough returns settings for calls to the United States through a trunk. more goes into the outbound block.
func callingThrough(address, more string) string {
	return fmt.Sprintf(`sip: {listen: "127.0.0.1:0", trunks: [{name: carrier, server: "sip:%s", number: "+12025550100", login: {username: acme, password: secret}}]}
outbound: {allow: [US], calls_per_minute: 600, %s, %s}
`, address, anyHour, more)
}

// dialler returns a user who may place calls, and do little else.
func (s *server) dialler() *user {
	u := s.signIn("operator")
	s.signIn("administrator").do("PUT", "/v1/users/"+u.id, object{"role": "operator", "calls": true})
	return u
}

// askForCall sends a request under an idempotency key.
func (u *user) askForCall(key string, request object, status int) (call outboundCall) {
	u.t.Helper()
	keyed := *u
	keyed.client = &http.Client{Jar: u.client.Jar, Transport: withHeader{"Idempotency-Key", key}}
	got, text := keyed.request("POST", "/v1/calls", request)
	if got != status || json.Unmarshal([]byte(text), &call) != nil {
		u.t.Fatalf("got %d %s", got, text)
	}
	return call
}

func (u *user) awaitCall(id, state string) (call outboundCall) {
	u.t.Helper()
	eventually(u.t, "the call to be "+state, func() bool {
		u.do("GET", "/v1/calls/"+id, nil, &call)
		return call.State == state
	})
	return call
}

// callEvents returns settings for a webhook, and a function that waits until it has had some counts of "state outcome".
func callEvents(t *testing.T) (settings string, await func(map[string]int)) {
	var events sync.Map // by id, since a webhook may come twice
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var event struct{ Data outboundCall }
		_ = json.NewDecoder(r.Body).Decode(&event) // a bad one is counted under no name
		events.Store(r.Header.Get("Webhook-Id"), event.Data.State+" "+event.Data.Outcome)
	}))
	t.Cleanup(server.Close)
	return fmt.Sprintf("webhooks: [{url: %q, secret: whsec_%s, events: [call]}]\n", server.URL, strings.Repeat("abcd", 8)), func(want map[string]int) {
		t.Helper()
		eventually(t, fmt.Sprint("the webhooks ", want), func() bool {
			got := map[string]int{}
			for _, event := range events.Range {
				got[event.(string)]++
			}
			return maps.Equal(got, want)
		})
	}
}

func TestABusyNumberIsTriedAgainAcrossACrash(t *testing.T) {
	t.Parallel()
	carrier := peers.SIPp{Scenario: "testdata/busy.xml", Args: []string{"-m", "2"}}.Start(t)
	webhook, awaitEvents := callEvents(t)
	s := serve(t, simulatedSpeech(t)+webhook+"agents: [cita.yaml]\n"+callingThrough(carrier.Addr, "retry: {busy: [3s]}"), "cita.yaml", cita)
	request, admin, u := object{"to": "+1 (202) 555-0143", "agent": "cita"}, s.signIn("administrator"), s.dialler()
	admin.refused("POST", "/v1/calls", request, http.StatusForbidden)
	u.refused("POST", "/v1/calls", object{"to": "+18765550143", "agent": "cita"}, http.StatusUnprocessableEntity, "JM", "outbound.allow")
	u.refused("POST", "/v1/calls", object{"to": "sip:100@" + carrier.Addr, "agent": "cita"}, http.StatusUnprocessableEntity, "not a telephone number")
	u.refused("POST", "/v1/calls", object{"to": calleeNumber, "agent": "nobody"}, http.StatusUnprocessableEntity, "No agent")

	call := u.askForCall("first", request, http.StatusCreated)
	u.askForCall("first", object{"to": "+12025550144", "agent": "cita"}, http.StatusConflict)
	eventually(t, "an attempt", func() bool {
		u.do("GET", "/v1/calls/"+call.ID, nil, &call)
		return call.Outcome == "busy"
	})
	s.kill()
	s.start()
	if again := u.askForCall("first", request, http.StatusOK); again.ID != call.ID {
		t.Errorf("the key gave another call: %+v", again)
	}
	call = u.awaitCall(call.ID, "done")
	if call.Reason == "node_lost" {
		t.Skip("the machine stalled, so that the crash came during the second attempt")
	}
	if len(call.Attempts) != 2 || call.Outcome != "busy" || call.Attempts[1].Status != 486 {
		t.Errorf("got %+v", call)
	}
	carrier.Wait()
	awaitEvents(map[string]int{"scheduled busy": 1, "done busy": 1})

	request["at"] = time.Now().Add(time.Hour)
	later := u.askForCall("later", request, http.StatusCreated)
	u.do("POST", "/v1/do-not-call", object{"numbers": []string{"+1 202 555 0143"}})
	u.refused("POST", "/v1/calls", request, http.StatusUnprocessableEntity, "do-not-call list")
	admin.do("POST", "/v1/erasures", object{"caller": calleeNumber})
	u.refused("GET", "/v1/calls/"+later.ID, nil, http.StatusNotFound)
	expectInOrder(t, u.do("GET", "/v1/calls", nil)+u.do("POST", "/v1/do-not-call/check", object{"numbers": []string{calleeNumber}}), "[]", `"listed":true`)
}

func TestTwoNodesPlaceEachCallOnceThoughOneDies(t *testing.T) {
	t.Parallel()
	proxy := peers.StartKamailio(t, "secret", 300)
	var answered atomic.Int64
	hangUp := make(chan struct{})
	config := sip.DefaultConfig()
	config.Listen = "127.0.0.1:0"
	config.Trunks = []sip.Trunk{{Name: "carrier", Server: "sip:" + proxy.Addr, Login: sip.Credentials{Username: calleeNumber, Password: "secret"}, Register: true}}
	startCrowd(t, config, func(phone.Offer) (phone.Serve, error) {
		return func(ctx context.Context, _ phone.Call) {
			answered.Add(1)
			select {
			case <-hangUp:
			case <-ctx.Done():
			}
		}, nil
	})
	eventually(t, "the callee to register", func() bool { return strings.Contains(proxy.Log(), "registered "+calleeNumber) })
	const all, atOnce = 10, 4
	webhook, awaitEvents := callEvents(t)
	settings := simulatedSpeech(t) + webhook + sharedKey + callingThrough(proxy.Addr, fmt.Sprint("max_calls: ", atOnce)) +
		"agents: [cita.yaml]\ndatabase: " + storetest.StartPostgres(t).URL
	a := serve(t, settings, "cita.yaml", cita)
	u := a.dialler()
	b := serve(t, settings, "cita.yaml", cita)
	for i := range all {
		u.server = []*server{a, b}[i%2]
		u.askForCall(fmt.Sprint(i), object{"to": calleeNumber, "agent": "cita"}, http.StatusCreated)
	}
	eventually(t, "the first calls", func() bool { return answered.Load() >= atOnce })
	if a.metric("trunkline_outbound_calls") == 0 {
		a, b = b, a
	}
	lost := int(a.metric("trunkline_outbound_calls"))
	if kept := int(b.metric("trunkline_outbound_calls")); lost+kept != atOnce {
		t.Errorf("the nodes have %d and %d calls", lost, kept)
	}
	a.kill()
	close(hangUp)
	awaitEvents(map[string]int{"done answered": all - lost, "done failed": lost})
	if answered.Load() != all {
		t.Errorf("the callee had %d calls", answered.Load())
	}
}

func TestASpeechToSpeechAgentHeedsTheWordsBeforeAHangUp(t *testing.T) {
	t.Parallel()
	callee, openAI := &leg{}, sim.NewOpenAI(t)
	talking, hangUp := context.WithCancel(t.Context())
	defer hangUp()
	openAI.Conversations.Set(sim.Talk{
		TranscriptDelay: time.Second,
		Answer:          func([]sim.Item) sim.Step { return sim.Step{Text: "Good morning."} },
		Transcribe: func([]int16, int) string {
			if talking.Err() != nil {
				return ""
			}
			hangUp()
			return "no me llame más"
		},
	})
	config := sip.DefaultConfig()
	config.Listen, config.Codecs = "127.0.0.1:0", []string{"PCMU"}
	carrier := startCrowd(t, config, func(phone.Offer) (phone.Serve, error) {
		return func(_ context.Context, call phone.Call) {
			call.Line.Attach(callee)
			<-talking.Done()
		}, nil
	})
	settings := fmt.Sprintf("agents: [cita.yaml]\nrealtime: {provider: openai, url: %q, api_key: %s, timeout: 1m}\n", openAI.URL, sim.Key)
	s := serve(t, simulatedSpeech(t)+servedBy(openAI, "llm")+settings+callingThrough(carrier.endpoint.Addr(), ""),
		"cita.yaml", "{id: cita, kind: autonomous, speech: realtime, language: es, welcome: Hola., goal: Recuerde la cita.}")
	u := s.dialler()
	call := u.askForCall("first", object{"to": calleeNumber, "agent": "cita"}, http.StatusCreated)
	s.awaitWelcome("outbound")
	callee.say(media.ULaw.Encode(nil, readWAV("/usr/share/asterisk/sounds/en_US_f_Allison/hello-world.wav")))
	if call = u.awaitCall(call.ID, "done"); call.Reason != "do_not_call" {
		t.Errorf("got %+v", call)
	}
}

// This has the embedded recogniser, understanding and voice, so it runs with the public recordings.
func TestASoftphoneAnswersAsAPersonAndAsAMailbox(t *testing.T) {
	person := readWAV(filepath.Join(dataset.Dir(t, "short-words-an4"), "audio/an340-mmdg-b.wav"))
	prompt := func(name string) []int16 {
		return readWAV("/usr/share/asterisk/sounds/en_US_f_Allison/" + name + ".wav")
	}
	proxy := peers.StartKamailio(t, "secret", 300)
	s := serve(t, callingThrough(proxy.Addr, "")+fmt.Sprintf("agents: [%q]", must(filepath.Abs("testdata/reminder.yaml"))))
	u := s.dialler()
	for i, c := range []struct {
		sounds     [][]int16
		want       string
		transcript []string
	}{
		{[][]int16{prompt("vm-nobodyavail"), prompt("vm-intro"), prompt("beep")}, "machine message_left", []string{"available", "automated call", "call us back"}},
		{[][]int16{person, pause(25 * time.Second), spoken(t, "Would you people please quit ringing this number.")}, "answered do_not_call",
			[]string{"automated call", "Priya", "not call you again"}},
	} {
		number := fmt.Sprint("+1202555015", i)
		phone := peers.Baresip{URI: "sip:" + number + "@" + proxy.Addr, Microphone: writeWAV(t, slices.Concat(c.sounds...), pause(2*time.Minute))}.Answer(t, "secret")
		request := object{"to": number, "agent": "reminder", "context": object{"name": "Priya", "when": "Tuesday at ten"}}
		call := u.awaitCall(u.askForCall(number, request, http.StatusCreated).ID, "done")
		_, transcript := s.ended()
		t.Logf("%s\nThe phone heard: %s", transcript, run(t, "", "transcribe", phone.Wait()))
		if call.Outcome+" "+call.Reason != c.want {
			t.Errorf("got %+v", call)
		}
		expectInOrder(t, transcript, c.transcript...)
	}
	u.refused("POST", "/v1/calls", object{"to": "+12025550151", "agent": "reminder"}, http.StatusUnprocessableEntity, "do-not-call list")
}
