package e2e

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/voice"
)

// footprint is what a gateway holds once it is idle.
type footprint struct{ heap, goroutines, files, resident float64 }

func (s *server) footprint() footprint {
	s.get("/debug/pprof/heap?gc=1")
	s.get("/debug/pprof/heap?gc=1") // the second empties the pools
	return footprint{
		s.metric("go_memstats_heap_alloc_bytes") / 1e6, s.metric("go_goroutines"), s.metric("process_open_fds"), s.metric("process_resident_memory_bytes") / 1e6,
	}
}

// churn has callers come, talk and go for a time, while each provider in turn fails in some way.
func churn(s *server, callers *crowd, providers []*sim.Service, length time.Duration) {
	end := time.Now().Add(length)
	var all sync.WaitGroup
	for range must(strconv.Atoi(cmp.Or(os.Getenv("TRUNKLINE_SOAK_CALLS"), "12"))) {
		all.Go(func() {
			for time.Now().Before(end) {
				call := callers.dial(s.uri([]string{"radio", "helper"}[rand.IntN(2)]))
				time.Sleep(rand.N(time.Second))
				call.say(voice.Sorry.Audio(media.ULaw)[:8000+rand.IntN(8000)])
				time.Sleep(min(rand.N(8*time.Second), time.Until(end)))
				_ = call.end()
			}
		})
	}
	all.Go(func() {
		for ; time.Now().Before(end); time.Sleep(time.Second) {
			if socket, _, err := websocket.DefaultDialer.Dial("ws://"+s.http+"/v1/agents/radio/chat", nil); err == nil {
				_ = socket.WriteJSON(map[string]string{"type": "message", "text": "what time do we open"})
				_ = socket.WriteJSON(map[string]string{"type": "end"})
				time.Sleep(200 * time.Millisecond)
				socket.Close()
			}
		}
	})
	for time.Now().Before(end) {
		for _, provider := range providers {
			provider.Fail([]sim.Fault{sim.None, sim.None, sim.None, sim.Refuse, sim.Stall, sim.Empty, sim.Cut}[rand.IntN(7)])
		}
		time.Sleep(min(length/8, 5*time.Second))
	}
	all.Wait()
	eventually(s.t, "the conversations to end", func() bool { return s.metric("trunkline_calls")+s.metric("trunkline_chats") == 0 })
}

// TRUNKLINE_SOAK sets the length, such as 20m. The first quarter fills the caches and pools.
func TestASoakLeavesNothingBehind(t *testing.T) {
	heavy(t)
	t.Parallel()
	length := must(time.ParseDuration(cmp.Or(os.Getenv("TRUNKLINE_SOAK"), "12s")))
	ears, spare, first, second := sim.NewDeepgram(t, sim.DeepgramRules{}), sim.NewDeepgram(t, sim.DeepgramRules{}), sim.NewOpenAI(t), sim.NewOpenAI(t)
	for _, model := range []*sim.OpenAI{first, second} {
		model.Script(sim.Step{Text: "Thank you. We open today.", Forever: true})
	}
	list := func(kind string, a, b string) string {
		return fmt.Sprintf("[{provider: %s, url: %q, api_key: %s, model: m}, {provider: %[1]s, url: %[4]q, api_key: %[3]s, model: m}]\n", kind, a, sim.Key, b)
	}
	openAI := list("openai", first.URL, second.URL)
	s := serve(t, "agents: [agents]\nrecording: {enabled: true, prompt: Hello.}\nstt: "+list("deepgram", ears.URL, spare.URL)+"tts: "+openAI+"llm: "+openAI+newInbox(t).settings,
		"agents/radio.yaml", radio, "agents/helper.yaml", "id: helper\nkind: autonomous\nwelcome: Hello.\ngoal: Help the caller.\n")
	callers, providers := newCrowd(t), []*sim.Service{&ears.Service, &spare.Service, &first.Service, &second.Service}

	churn(s, callers, providers, length/4)
	before := s.footprint()
	churn(s, callers, providers, length-length/4)
	// The slack is for idle connections and SIP transactions, which last a while. It is less than one for each call.
	flat := func(after footprint) bool {
		return after.heap < before.heap*1.2+4 && after.goroutines < before.goroutines+25 && after.files < before.files+15
	}
	var after footprint
	defer func() {
		t.Logf("%.0f conversations, %.0f turns, %.0f provider failures; before %+v, after %+v", s.metric("trunkline_conversations_total"),
			s.metric("trunkline_turns_total"), s.metric("trunkline_provider_failures_total"), before, after)
	}()
	eventually(t, "the footprint to be flat", func() bool { after = s.footprint(); return flat(after) })
	if s.metric("trunkline_provider_failures_total") == 0 || s.metric("trunkline_records_lost_total") > 0 || strings.Contains(s.output.String(), "panic") {
		t.Error("no provider failed, or records were lost, or there was a panic")
	}
}
