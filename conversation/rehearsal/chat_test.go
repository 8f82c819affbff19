package rehearsal

import (
	"testing"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/cases"
)

func TestTestCasesFollowACallerToTheNextAgent(t *testing.T) {
	agents := map[string]*dialog.Agent{}
	for _, source := range []string{
		"id: billing\nunderstanding: {engine: lexical}\nintents: {total: {utterances: [what do I owe], response: Ten., exit: end}}",
		"id: front\nunderstanding: {engine: lexical}\nintents: {bill: {utterances: [about my bill], exit: {agent: billing}}}",
	} {
		def, err := agentfile.Parse("agent.yaml", []byte(source), nil)
		if err != nil {
			t.Fatal(err)
		}
		agents[def.ID], err = agentfile.Build(t.Context(), def, agentfile.Services{})
		if err != nil {
			t.Fatal(err)
		}
	}
	rows, err := cases.Read("cases.csv", []byte("message,reset_context,expected_intent,expected_exit\nabout my bill,,bill,agent\nwhat do I owe,no,total,end\nwhat do I owe,no,total,"))
	if err != nil {
		t.Fatal(err)
	}
	report := cases.Run(t.Context(), agents["front"], ForCases(agents["front"], agents), rows)
	if report.Passed != 2 || report.Cases[2].Status != cases.Failed {
		t.Errorf("got %+v", report.Cases)
	}
}
