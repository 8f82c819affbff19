package e2e

import (
	"fmt"
	"math"
	"math/cmplx"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"trunkline/internal/sim"
)

// shopLines are what callers say to the shop. Each is the same recorded speech over a faint hum of its own,
// by which the simulator knows it however the gateway has cut it up.
var shopLines = []string{"what kinds do you have", "I want to order", "yes please"}

const (
	shopSpeech = "/usr/share/asterisk/sounds/en_US_f_Allison/hello-world.wav"
	humLevel   = 400
)

func humPhase(line, sample, rate int) float64 {
	return 2 * math.Pi * float64((2900+100*line)*sample) / float64(rate)
}

// shopLine returns the path of a recording.
func shopLine(t *testing.T, text string) string {
	pcm := readWAV(shopSpeech)
	for i := range pcm {
		pcm[i] += int16(humLevel * math.Sin(humPhase(slices.Index(shopLines, text), i, 8000)))
	}
	return writeWAV(t, pcm)
}

// lineOf measures frame by frame, since a late packet shifts the hum's phase.
func lineOf(pcm []int16, rate int) string {
	votes := make([]int, len(shopLines))
	for frame := range slices.Chunk(pcm, rate/50) {
		for line := range votes {
			var sum complex128
			for i, sample := range frame {
				sum += cmplx.Rect(float64(sample), humPhase(line, i, rate))
			}
			if level := 2 * cmplx.Abs(sum) / float64(rate/50); math.Abs(level-humLevel) < humLevel/4 {
				votes[line]++
			}
		}
	}
	if slices.Max(votes) < 3 {
		return ""
	}
	return shopLines[slices.Index(votes, slices.Max(votes))]
}

// speakingShop is an agent with speech: realtime.
type speakingShop struct {
	*server
	openAI *sim.OpenAI
	orders atomic.Int32
}

// serveSpeakingShop has the model take the step whose key is in the caller's last words, or in a tool's result.
func serveSpeakingShop(t *testing.T, talk sim.Talk, steps map[string]sim.Step) *speakingShop {
	shop := &speakingShop{openAI: sim.NewOpenAI(t)}
	talk.Transcribe = lineOf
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
	printed := run(t, "", "call", s.uri("shop"), "--play", shopLine(t, "what kinds do you have"),
		"--interrupt", shopLine(t, "I want to order"), "--play", shopLine(t, "yes please"), "--press", "73915#")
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
	run(t, "", "call", s.uri("shop"), "--play", shopLine(t, "what kinds do you have"), "--play", shopSpeech) // which the embedded recogniser hears
	_, transcript := s.ended()
	expectInOrder(t, transcript, "kinds", "We have green tea. There is black tea too.", "text: ", "black tea")
	chats := s.openAI.Chats()
	expectInOrder(t, chats[len(chats)-1].Raw, "Hello.", "kinds", "green tea", `"user"`)
}
