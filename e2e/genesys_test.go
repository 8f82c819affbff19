package e2e

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"trunkline/internal/sim/genesys"
	"trunkline/internal/wake"
)

var withGenesys = fmt.Sprintf("audiohook: {credentials: {api_key: %s, client_secret: %s}}\n", genesys.APIKey, genesys.ClientSecret)

const switchboard = `id: board
public: true
understanding: {engine: lexical}
start: note
flows:
  note: {steps: [{set: {level: context.tier}}]}
intents:
  advice: {utterances: [advise me], key: "1", response: Hello., exit: handover}
  fraud: {utterances: [report fraud], key: "2", response: Hello., exit: {transfer: fraud}}
  done: {utterances: [that is all], key: "3", response: Thank you., exit: end}
`

// callFromGenesys makes a call whose caller is silent, and returns once they hear the agent or the session is over.
func (s *server) callFromGenesys(path string) *genesys.Call {
	s.t.Helper()
	options := genesys.Options{URL: "ws://" + s.http + "/v1/agents/" + path, Open: object{"inputVariables": object{"tier": "gold"}}}
	call, heard := must(genesys.Dial(options)), make(chan struct{}, 1)
	go call.Listen(func([]byte) { wake.Up(heard) })
	select {
	case <-call.Done():
	case <-heard:
	case <-time.After(patience):
		s.t.Fatal("the agent said nothing")
	}
	return call
}

func TestGenesysLendsCallersAndTakesThemBack(t *testing.T) {
	t.Parallel()
	agent := write(t, t.TempDir(), "board.yaml", switchboard+"welcome: "+strings.Repeat("Good morning people, what music do we open today? ", 50))
	s := serve(t, speechFor(t, strconv.Quote(agent))+withGenesys+
		"transfers: {fraud: {to: \"tel:+18005550199\"}}\nadmission: {max_calls: 2}")
	expect := func(call *genesys.Call, want ...string) {
		t.Helper()
		result, err := call.Wait()
		if err != nil || result.Unplayed > 0 {
			t.Errorf("%v; %+v", err, result)
		}
		expectInOrder(t, fmt.Sprintf("%+v", result), want...)
	}
	if status, _ := s.get("/v1/agents/board/audiohook"); status != http.StatusUnauthorized || s.metric("trunkline_audiohook_refused_total") != 1 {
		t.Errorf("a public agent answers an unsigned request with %d", status)
	}

	advice, fraud := s.callFromGenesys("board/audiohook/main"), s.callFromGenesys("board/audiohook")
	expect(s.callFromGenesys("board/audiohook"), "Reason:error Info:not taking calls now")
	advice.Press("1")
	fraud.Press("2")
	expect(advice, "Reason:completed", "address: conversation:", "exit:handover intent:advice level:gold outcome:escalated")
	if result, _ := advice.Wait(); result.BargeIns == 0 {
		t.Error("the key did not stop the welcome")
	}
	expect(fraud, "Reason:completed", "address:tel:+18005550199", "exit:transfer", "outcome:escalated", "target:fraud")
	eventually(t, "the count", func() bool { return s.metric(`trunkline_conversations_total{agent="board",channel="audiohook"`) == 2 })
	if record, _ := s.ended(); record.Caller != "+12025550143" || record.Called != "+18005550100" || !record.IsCall() {
		t.Errorf("the record is %+v", record)
	}
	admin := s.signIn("administrator")
	expectInOrder(t, admin.do("POST", "/v1/erasures", object{"caller": "202-555-0143"}), `{"conversations":2}`)

	// A drain lets one call finish, and the second signal sends the other down its flow's failure path.
	finished, cut := s.callFromGenesys("board/audiohook"), s.callFromGenesys("board/audiohook")
	s.signal(syscall.SIGTERM)
	s.awaitLog("waiting for calls")
	finished.Press("3")
	expect(finished, "Reason:completed", "exit:end", "outcome:handled")
	expect(s.callFromGenesys("board/audiohook"), "Reason:error Info:not taking calls now")
	s.stop()
	expect(cut, "Reason:error Info:shutdown")
}
