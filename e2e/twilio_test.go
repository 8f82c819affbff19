package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"trunkline/internal/sim"
)

func TestAnUnsignedTwilioStreamHasAVisitorsLimits(t *testing.T) {
	t.Parallel()
	model := sim.NewOpenAI(t)
	model.Script(sim.Step{Text: "Turn it down.", Forever: true})
	s := serve(t, speechFor(t, "adviser.yaml")+fmt.Sprintf(`
llm: [{provider: openai, url: %q, api_key: %s, model: m}]
limits: {answers_per_day: 1}`, model.URL, sim.Key), "adviser.yaml", adviserAgent+"\npublic: true")
	s.stranger().turns("adviser", "how can I save energy")

	stream, _, err := websocket.DefaultDialer.Dial("ws://"+s.http+"/v1/agents/adviser/twilio", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Close()
	send := func(message string) { _ = stream.WriteMessage(websocket.TextMessage, []byte(message)) } // a closed stream shows as no answer
	send(`{"event":"start","start":{"streamSid":"MZ1","callSid":"CA1","mediaFormat":{"encoding":"audio/x-mulaw","sampleRate":8000,"channels":1}}}`)
	if _, _, err := stream.ReadMessage(); err != nil { // the welcome has begun
		t.Fatal(err)
	}
	send(`{"event":"dtmf","dtmf":{"digit":"1"}}`)
	send(`{"event":"dtmf","dtmf":{"digit":"#"}}`)
	admin := s.signIn("administrator")
	eventually(t, "an answer or a handover", func() bool {
		return len(model.Chats()) > 1 || strings.Contains(admin.do("GET", "/v1/conversations?channel=twilio&handover=true", nil), "adviser")
	})
	if asked := len(model.Chats()); asked != 1 {
		t.Errorf("the model was asked %d times, and the limit is 1", asked)
	}
}
