package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"trunkline/internal/sim"
)

func TestTheDoctorRunsEachProvidersCases(t *testing.T) {
	t.Parallel()
	claude, other := sim.NewAnthropic(t), sim.NewOpenAI(t)
	claude.Obey()
	s := &server{t: t, dir: t.TempDir()}
	s.configure(simulated(t) + fmt.Sprintf(`llm:
  - {provider: anthropic, url: %q, api_key: %s, model: claude-haiku-5-5, timeout: 1m}
  - {provider: openai, url: %q, api_key: a-wrong-key, model: m}`, claude.URL, sim.Key, other.URL))
	stdout, _, err := try(t, "", "doctor", "--providers", "--config", s.file())
	expectInOrder(t, stdout, "ok    tts[0] openai", "first sound after", "ok    stt[0] deepgram", "settled words after",
		"ok    llm[0] anthropic", "from its cache", "first words after", "FAIL  llm[1] openai", "401", "not run", "This cost about $0.0")
	if err == nil || strings.Count(stdout, "FAIL") != 2 || strings.Contains(stdout, "a-wrong-key") {
		t.Errorf("got %v:\n%s", err, stdout)
	}
}

func TestClaudeTakesOverALateModelsTurn(t *testing.T) {
	t.Parallel()
	late, claude := sim.NewOpenAI(t), sim.NewAnthropic(t)
	late.Fail(sim.Stall)
	claude.Script(sim.Step{Text: "Good morning.", Forever: true})
	s := serve(t, speechFor(t, "helper.yaml")+fmt.Sprintf(`llm:
  - {provider: openai, url: %q, api_key: %s, model: m, timeout: 16s}
  - {provider: anthropic, url: %q, api_key: %[2]s, model: claude-haiku-5-5, timeout: 1m}`, late.URL, sim.Key, claude.URL),
		"helper.yaml", "{id: helper, kind: autonomous, public: true, goal: Help.}")
	eventually(t, "both models to be connected", func() bool { return late.Connections() == 1 && claude.Connections() == 1 })
	response := must(http.Post("http://"+s.http+"/v1/agents/helper/turns", "application/json", strings.NewReader(`{"text": "Hello"}`)))
	defer response.Body.Close()
	expectInOrder(t, string(must(io.ReadAll(response.Body))), "Good morning.")
	won := s.metric(`trunkline_provider_hedges_won_total{place="2",provider="anthropic",service="llm"}`)
	if won != 1 || s.metric("trunkline_provider_failures_total") != 0 {
		t.Errorf("%v hedges were won:\n%s", won, s.output.String())
	}
}
