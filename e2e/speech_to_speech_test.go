package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"trunkline/internal/models/modelstest"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/moonshine"
)

// speakingShop is an agent with speech: realtime. The simulator writes down what it hears with the embedded recogniser.
type speakingShop struct {
	*server
	openAI *sim.OpenAI
	orders atomic.Int32
}

// serveSpeakingShop has the model take the step whose key is in the caller's last words, or in a tool's result.
func serveSpeakingShop(t *testing.T, talk sim.Talk, steps map[string]sim.Step) *speakingShop {
	shop := &speakingShop{openAI: sim.NewOpenAI(t)}
	recognizer := must(moonshine.New(t.Context(), modelstest.Open(t)))
	if err := recognizer.Prepare(t.Context()); err != nil {
		t.Fatal(err)
	}
	talk.Transcribe = func(pcm []int16, rate int) string {
		words, _ := recognizer.Transcribe(t.Context(), media.Linear16k.FromPCM(pcm, rate), stt.Options{Format: media.Linear16k, Language: "en-US"}, stt.Expect{})
		return words // none, if the test is over
	}
	talk.Answer = func(items []sim.Item) sim.Step {
		last := items[len(items)-1].Text
		for i := len(items) - 2; i >= 0 && items[i].Role == "user" && items[i+1].Role == "user"; i-- { // each pause ends an item
			last = items[i].Text + " " + last
		}
		for key, step := range steps {
			if strings.Contains(strings.ToLower(last), key) {
				return step
			}
		}
		return sim.Step{Text: "Good morning."}
	}
	shop.openAI.Conversations.Set(talk)
	till := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { shop.orders.Add(1) }))
	t.Cleanup(till.Close)
	provider := fmt.Sprintf("provider: openai, url: %q, api_key: %s, timeout: 1m", shop.openAI.URL, sim.Key)
	shop.server = serve(t, fmt.Sprintf("agents: [shop.yaml]\nrealtime: {%s}\nllm: [{%[1]s, model: chat}]\n%s", provider, withDesk), "shop.yaml", `
id: shop
kind: autonomous
speech: realtime
welcome: Hello.
goal: Sell tea.
listen: {secure: true}
tools:
  order: {description: Orders tea., confirm: "Shall I order it?", http: {url: "`+till.URL+`", method: POST}}
`)
	t.Cleanup(func() {
		if refusals := shop.openAI.Conversations.Refusals(); len(refusals) > 0 {
			t.Errorf("the service refused %v", refusals)
		}
	})
	return shop
}

const longReply = "We have green tea and black tea and white tea. We have mint tea and red tea and many more kinds."

func TestASpeechToSpeechCall(t *testing.T) {
	t.Parallel()
	s := serveSpeakingShop(t, sim.Talk{}, map[string]sim.Step{
		"kinds":    {Text: longReply},
		"order":    {Calls: []sim.Call{{Name: "order", Arguments: "{}"}}},
		`"data"`:   {Text: "It is placed."},
		"[secure]": {Calls: []sim.Call{{Name: "escalate_to_human_agent", Arguments: "{}"}}},
	})
	printed := run(t, "", "call", s.uri("shop"), "--say", "what kinds do you have", "--interrupt", "I want to order", "--say", "yes please", "--press", "73915#")
	expectInOrder(t, printed, "transferred to sip:desk")
	s.expectCall("escalated", "kinds", "We have", "(interrupted)", "Shall I order it?", "yes", "It is placed.", "keys: [secure]")

	asked := s.openAI.Conversations.Asked()
	cut := slices.IndexFunc(asked[len(asked)-1], func(item sim.Item) bool {
		return item.Role == "assistant" && item.Audio > 0 && strings.HasPrefix(longReply, item.Text+" ")
	})
	leaked := strings.Contains(fmt.Sprint(asked), "73915")
	if s.orders.Load() != 1 || cut < 0 || leaked || len(s.openAI.Chats()) > 0 {
		t.Errorf("%d orders and %d chat requests after %v", s.orders.Load(), len(s.openAI.Chats()), asked[len(asked)-1])
	}
}

func TestACallGoesOnWhenItsSessionDiesInAReply(t *testing.T) {
	t.Parallel()
	s := serveSpeakingShop(t, sim.Talk{Pace: 50 * time.Millisecond}, map[string]sim.Step{"kinds": {Text: "We have green tea. We also", Fault: sim.Cut}})
	s.openAI.Script(sim.Step{Text: "There is black tea too.", Forever: true})
	run(t, "", "call", s.uri("shop"), "--say", "what kinds do you have", "--say", "anything else")
	_, transcript := s.ended()
	expectInOrder(t, transcript, "kinds", "We have green tea. There is black tea too.", "anything else", "black tea")
	chats := s.openAI.Chats()
	expectInOrder(t, chats[len(chats)-1].Raw, "Hello.", "kinds", "green tea", "anything else")
}
