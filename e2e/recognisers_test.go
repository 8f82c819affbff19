package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/voice"
)

// voiced returns simulated words over a real voice. The voice detector needs the one, and the simulators hear only the other.
func voiced(text string) []byte {
	var speech []int16
	for frame := range slices.Chunk(media.ULaw.Decode(nil, voice.Sorry.Audio(media.ULaw)), media.ULaw.FrameSamples()) {
		if media.Level(frame) > -35 { // a pause in the voice would cut the words
			speech = append(speech, frame...)
		}
	}
	const lead, ceiling = 2400, sim.Level/4 - 200
	pcm := slices.Concat(make([]int16, lead), media.ULaw.Decode(nil, sim.Speak(media.ULaw, text)))
	for i := range pcm {
		pcm[i] += min(max(speech[i]/4, -ceiling), ceiling)
	}
	return media.ULaw.Encode(nil, pcm)
}

func TestACallGoesThroughEachStreamingRecogniserAsTheOneBeforeFails(t *testing.T) {
	t.Parallel()
	untilIntact(t, func() bool { return callThroughFailingRecognisers(t) })
}

// callThroughFailingRecognisers asks one question of each of four recognisers, and reports whether every word was heard.
func callThroughFailingRecognisers(t *testing.T) bool {
	azure, openAI, flux, nova := sim.NewAzureSpeech(t, sim.AzureSpeechRules{}), sim.NewOpenAI(t), sim.NewDeepgram(t, sim.DeepgramRules{}), sim.NewDeepgram(t, sim.DeepgramRules{})
	entry := func(provider, url, model string) string {
		return fmt.Sprintf("- {provider: %s, url: %q, api_key: %s, model: %q, price: 0.01, timeout: 30s}\n", provider, url, sim.Key, model)
	}
	s := serve(t, "agents: [agents]\nstt:\n"+entry("azure", azure.URL, "")+entry("openai", openAI.SocketURL(), "")+entry("deepgram", flux.URL, "flux")+entry("deepgram", nova.URL, "")+
		"tts:\n"+fmt.Sprintf("- {provider: openai, url: %q, api_key: %s, timeout: 1m}\n", sim.NewOpenAI(t).URL, sim.Key),
		"agents/shop.yaml", "id: shop\nunderstanding: {engine: lexical}\nwelcome: Hello people.\nintents: {hours: {utterances: [what time do we open], response: We open today.}}\n")
	eventually(t, "OpenAI's sessions to open before any call", func() bool { return openAI.Connections() >= 2 })

	call := newCrowd(t).connect(s.uri("shop"))
	defer call.hangUp()
	for i, failing := range []*sim.Service{nil, &azure.Service, &openAI.Service, &flux.Service} {
		eventually(t, "the agent to finish", func() bool { return strings.Count(s.transcript(), "\n") > i })
		if failing != nil {
			failing.Fail(sim.Cut) // at its first word
		}
		call.say(voiced("what time do we open"))
	}
	eventually(t, "the last answer", func() bool { return strings.Count(s.transcript(), "\n") > 4 })
	if transcript := s.transcript(); strings.Count(transcript, ": what time do we open [hours]") != 4 {
		t.Logf("the transcript is\n%s", transcript)
		return false
	}
	if s.metric("trunkline_stt_cost_total") == 0 || s.metric("trunkline_provider_failures_total") < 3 {
		t.Error("the cost or the failures were not counted")
	}
	return true
}
