package main

import (
	"fmt"
	"path/filepath"
	"time"

	"trunkline/bench/rig"
)

var stallRows = []row{
	{"Reply delay, median / 90th / 99th percentile, ms", "%.0f", "reply_ms_p50 reply_ms_p90 reply_ms_p99"},
	{"Turns", "%.0f", "turns"},
	{"Replies that began with a comfort statement, %", "%.1f", "filler_pct"},
	lostRow,
	// Without hedging this says little, since a breaker then sends whole stretches of requests to the second model.
	{"Extra requests to the model / the voice, %", "%.1f", "llm_extra tts_extra"},
}

const stallSettings = `agents: [%[1]q]
stt: [{provider: deepgram, url: "ws://%[2]s", api_key: x}]
tts:
  - {provider: openai, url: "http://%[2]s/stalls", model: tts-1}
  - {provider: openai, url: "http://%[2]s/spare", model: tts-1, hedge: %[3]v}
llm:
  - {provider: openai, url: "http://%[2]s/stalls", model: gpt-6-luna}
  - {provider: openai, url: "http://%[2]s/spare", model: gpt-6-luna, hedge: %[3]v}
`

// stalledCalls measures whole conversations whose first model and first voice each stall one request in twenty for 3 s.
func stalledCalls(hedge bool) measure {
	return func(t *trial, calls int) (rig.Figures, error) {
		agent, err := filepath.Abs("bench/agents/bench.yaml")
		if err != nil {
			return nil, err
		}
		file, err := t.deployment(fmt.Sprintf(stallSettings, agent, providersAddress, hedge))
		if err != nil {
			return nil, err
		}
		return t.call("trunkline", file, rig.Options{
			To: sipAddress("bench"), Mode: rig.Load, Brisk: true, OneClip: true, Calls: calls, Ramp: 6 * time.Second, Time: 6 * t.Time,
		})
	}
}
