package realtime_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"trunkline/doctor/conformance"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/voice/realtime"
)

// obey is a model that does what the cases ask: it calls a tool when told to, and otherwise repeats the last item.
func obey(items []sim.Item) sim.Step {
	last := items[len(items)-1]
	if strings.HasPrefix(last.Text, "Use the tool") {
		return sim.Step{Calls: []sim.Call{{Name: "weather", Arguments: `{"city":"Zürich"}`}}}
	}
	return sim.Step{Text: last.Text}
}

func TestConformance(t *testing.T) {
	openAI := sim.NewOpenAI(t)
	openAI.Conversations.Set(sim.Talk{Answer: obey})
	model := conformance.SpeechModel{
		Config: realtime.Config{Provider: "openai", URL: openAI.URL, APIKey: sim.Key, Timeout: time.Minute},
		Speak: func(_ context.Context, format media.Format, text string) ([]byte, error) {
			return sim.Speak(format, text), nil
		},
		Hear: func(_ context.Context, format media.Format, audio []byte, text string) error {
			if heard := sim.Hear(format, audio); heard != text {
				return fmt.Errorf("it says %q", heard)
			}
			return nil
		},
	}
	for _, c := range model.Cases() {
		if err := c.Run(t.Context()); err != nil {
			t.Errorf("%s: %v", c.Name, err)
		}
	}
	model.Config.APIKey = "wrong"
	if err := model.Cases()[0].Run(t.Context()); err == nil || !strings.Contains(err.Error(), "401") {
		t.Errorf("a wrong key gave %v", err)
	}
}
