package e2e

import (
	"fmt"
	"strings"
	"testing"

	"trunkline/internal/sim"
)

func TestACallIsSpokenThroughTheRealtimeAPI(t *testing.T) {
	t.Parallel()
	voice := sim.NewOpenAI(t)
	settings, _, _ := strings.Cut(simulated(t), "tts:")
	s := serve(t, settings+fmt.Sprintf("tts: [{provider: openai, url: %q, api_key: %s, voice: nova, timeout: 1m}]\n", voice.SocketURL(), sim.Key))
	call := newCrowd(t).connect(s.uri("radio"))
	defer func() { _ = call.end() }()
	if events := strings.Join(voice.RealtimeEvents(), ""); !strings.Contains(events, "audio/pcmu") || !strings.Contains(events, "Good morning people") {
		t.Errorf("the voice was sent %.500s", events)
	}
}
