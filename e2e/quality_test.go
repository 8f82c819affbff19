package e2e

import (
	"net/http"
	"strings"
	"testing"

	"trunkline/internal/sim"
)

const scoredAgent = `
public: true
intents:
  balance: {utterances: [what is my balance], response: Your balance is ten pounds.}
  verify: {utterances: [my password is marmalade], response: You are verified.}
scorecard:
  checks:
    - {name: Verified first, must: {said: [you are verified]}, before: {said: [your balance is]}}
    - {name: No promises, never: {said: [guarantee]}}
    - {name: Offered more help, ask: "Did the agent offer more help?", if: {intent: verify}}
`

func TestASupervisorSearchesTranscriptsAndOverrulesAModel(t *testing.T) {
	t.Parallel()
	model := sim.NewOpenAI(t)
	model.Script(sim.Step{Text: `{"answers": [{"question": 1, "reason": "It gave the <b>balance</b> and stopped.", "turn": 2, "answer": "no"}]}`})
	s := serve(t, simulated(t)+servedBy(model, "llm"))
	admin := s.signIn("administrator")
	admin.draft("scored", scoredAgent)
	admin.do("POST", "/v1/agents/scored/versions", object{})
	s.stranger().turns("scored", "my password is marmalade", "what is my balance")
	s.stranger().turns("scored", "what is my balance")
	eventually(t, "the index and the verdicts", func() bool {
		return strings.Count(admin.do("POST", "/v1/conversations/search", object{"words": "balance"}), `"id"`) == 2 &&
			strings.Count(admin.do("GET", "/v1/scorecards/scored", nil), `"fail":1`) == 2
	})
	if status, _ := admin.request("POST", "/v1/conversations/search", object{"words": "?!"}); status != http.StatusUnprocessableEntity {
		t.Errorf("a search without words gave %d", status)
	}

	b := admin.browse("conversations")
	b.fill("Search what was said", "MARMALADE balance")
	b.click("Search")
	b.until("one conversation", `document.querySelectorAll("tbody tr").length === 1`)
	b.shoot("search")

	b.visit("scorecards/scored")
	b.see("50%")
	b.shoot("scorecards")
	b.click("Offered more help Model")
	b.see("Model's verdict")
	b.shoot("scorecard-failures")
	b.eval(`document.querySelector("tbody a").click()`)
	b.see("It gave the <b>balance</b> and stopped.")
	b.shoot("verdicts")
	b.click("Mark as passed")
	b.see("Overruled by")

	b.visit("curation/scored/scorecard")
	b.see("what is my balance")
	b.visit("agents/scored/scorecard")
	b.see("Most conversations a day")
	b.shoot("scorecard-editor")

	changes := admin.do("GET", "/v1/changes?limit=500", nil)
	expectInOrder(t, changes, "Overruled the model on “Offered more help”", "Searched transcripts")
	if strings.Contains(strings.ToLower(changes+s.output.String()), "marmalade") || len(s.filesWith("MARMALADE")) > 0 {
		t.Error("a search's words were logged or stored")
	}
	if open := admin.do("GET", "/v1/curation", nil); !strings.Contains(open, `"reason":"scorecard","open":1`) {
		t.Errorf("only the rule's failure should be left in curation: %s", open)
	}
}
