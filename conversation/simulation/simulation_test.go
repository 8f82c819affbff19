package simulation

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/cases"
	"trunkline/dialog/llm"
	"trunkline/internal/sim"
)

// payments returns an agent whose server fails the test if it is ever reached.
func payments(t *testing.T, body string) *dialog.Agent {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a simulation sent a request") }))
	t.Cleanup(server.Close)
	def, err := agentfile.Parse("a.yaml", []byte(`
id: shop
actions:
  take: {url: "`+server.URL+`", body: {amount: "${amount}", pin: "${pin}"}, pick: {reference: ref}}
intents:
  pay:
    utterances: [pay my bill]
    slots:
      amount: {entity: money, prompt: "How much?"}
      pin: {entity: digits, prompt: "Your PIN?", listen: {secure: true}}
    action: take
    `+body), nil)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
	if err != nil {
		t.Fatal(err)
	}
	return agent
}

// lines is a model that says each of them in turn.
type lines []string

func (l lines) Stream(_ context.Context, request llm.Request, output llm.Output) (llm.Response, error) {
	if !strings.Contains(request.Messages[0].Text, "PIN: 0042") || !strings.Contains(request.Messages[0].Text, "You ramble") {
		return llm.Response{}, errors.New("the prompt lacks the caller's facts or manner")
	}
	output.Write(l[min(len(request.Messages)/2, len(l))-1])
	return llm.Response{Usage: dialog.Usage{Output: 1}}, nil
}

const scenarios = `
runs: 6
mocks: {take: [{when: pin == "0042", result: {ref: R1}}, {status: 403}]}
scenarios:
  - name: Pays
    goal: Pay fifty dollars.
    facts: {PIN: 0042}
    manner: Rambling
    max_turns: 5
    expect: [{action: take, inputs: {amount: 50}, says: R1}, {never_says: PIN is, exit: none}]
`

func simulate(t *testing.T, agent *dialog.Agent, model Model) (Report, error) {
	t.Helper()
	file, source := Parse("s.yaml", []byte(scenarios), []string{"take"})
	if err := source.Err(); err != nil {
		t.Fatal(err)
	}
	return (&Simulation{Agent: agent, Model: model, AtOnce: 3}).Run(t.Context(), file.Scenarios)
}

func written(report Report, format string) string {
	var text strings.Builder
	_ = report.Write(&text, format)
	return text.String()
}

func TestAFailureBecomesACaseThatPassesOnceTheAgentIsMended(t *testing.T) {
	model := lines{`Customer: "pay my bill"`, "fifty dollars\nAgent: Your PIN?", "[KEYS 0042]", "[END]"}
	broken, mended := payments(t, "response: Paid. Your PIN is ${pin}."), payments(t, "response: Paid, ${reference}.")
	report, err := simulate(t, mended, model)
	if got := written(report, "text"); err != nil || got != "Pays: 6 of 6 passed (100%)\nIn all: 6 of 6 passed (100%), with 24 tokens\n" {
		t.Fatal(got, err)
	}
	report, _ = simulate(t, broken, model)
	for format, want := range map[string]string{
		"text":  "the agent never said \"R1\"\n    the agent says \"PIN is\", and must not\n",
		"junit": `tests="6" failures="6"`,
		"json":  `"failed":6,"errored":0,"unchecked":0,"pass_rate":0`,
	} {
		if got := written(report, format); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s:\n%s", format, want, got)
		}
	}
	var file strings.Builder
	if err := cases.WriteRows(&file, report.Results[0].Case); err != nil {
		t.Fatal(err)
	}
	fixed, err := cases.Read("fixed.csv", []byte(file.String()))
	if err != nil {
		t.Fatal(err)
	}
	for agent, failures := range map[*dialog.Agent]int{broken: 2, mended: 0} {
		if got := cases.Run(t.Context(), agent, rehearsal.ForCases(agent, nil), fixed); got.Failed != failures {
			t.Errorf("%d rows failed, not %d: %+v", got.Failed, failures, got.Cases)
		}
	}
}

func TestAFixedCasePassesIfTheMendedAgentEndsSooner(t *testing.T) {
	rows := []cases.Row{{"message": "pay my bill", "mocks": "{take: {result: {ref: R1}}}"}}
	for _, message := range []string{"fifty dollars", "0042", "hello?"} {
		rows = append(rows, cases.Row{"message": message, "reset_context": "no"})
	}
	fixed, err := cases.FromRows(append(rows, cases.Row{"input": "review", "reset_context": "no", "expected_exit": "end"}))
	agent := payments(t, "exit: end")
	if got := cases.Run(t.Context(), agent, rehearsal.ForCases(agent, nil), fixed); err != nil || got.Passed != 5 {
		t.Errorf("%+v, %v", got.Cases, err)
	}
}

func TestNoKindOfToolReachesItsServer(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a simulation sent a request") }))
	defer server.Close()
	def, err := agentfile.Parse("a.yaml", []byte(strings.ReplaceAll(`
id: a
goal: Help.
welcome: Hello.
tools:
  plain: {description: d, http: {url: SERVER}}
  mocked: {description: d, changes: false, mcp: {url: SERVER}}
  peer: {description: d, changes: false, a2a: {url: SERVER}}
`, "SERVER", server.URL)), nil)
	if err != nil {
		t.Fatal(err)
	}
	provider := sim.NewOpenAI(t)
	provider.Script(sim.Step{Calls: []sim.Call{{Name: "plain", Arguments: "{}"}, {Name: "mocked", Arguments: `{"town": "Hull"}`}, {Name: "peer", Arguments: `{"message": "hi"}`}}}, sim.Step{Text: "Done."})
	chain := llm.NewChain(slog.New(slog.DiscardHandler), llm.Config{Provider: "openai", URL: provider.URL, APIKey: sim.Key, Model: "m", Timeout: time.Minute})
	var services agentfile.Services
	services.LLM = chain
	agent, err := agentfile.Build(t.Context(), def, services)
	if err != nil {
		t.Fatal(err)
	}
	file, _ := Parse("s.yaml", []byte(`scenarios: {goal: g, runs: 1, facts: {PIN: 0042}, manner: rambling, mocks: {mocked: {result: {a: b}}}, expect: [{action: mocked, inputs: {town: Hull}}, {not_called: plain}]}`), nil)
	report, _ := (&Simulation{Agent: agent, Model: lines{"hello", "[END]"}}).Run(t.Context(), file.Scenarios)
	if got := report.Results[0].Problems; len(got) != 1 || got[0] != "the action plain was called, and must not be" {
		t.Error(written(report, "text"))
	}
}

func TestACallerWhoNeverFinishesIsStopped(t *testing.T) {
	report, _ := simulate(t, payments(t, "response: Paid."), lines{"lovely weather"})
	if got := written(report, "text"); !strings.Contains(got, "had not finished after 5 turns") || !strings.Contains(got, "3 more runs of Pays") {
		t.Error(got)
	}
}

func TestAFailingModelIsNotBlamedOnTheAgent(t *testing.T) {
	report, err := simulate(t, payments(t, "response: Paid."), lines{" "})
	if totals := Count(report.Results...); err == nil || totals.Errored != mostErrors || totals.Failed != 0 || len(report.Cases()) != 0 {
		t.Errorf("%+v, %v", totals, err)
	}
}

func TestAModelsReplyIsReadAsOneMove(t *testing.T) {
	for reply, want := range map[string]Move{
		"Yes please. [END]": {dialog.Text, "Yes please."}, "**[end]**": {}, "[KEYS: 12 34#]": {dialog.Keys, "1234#"},
		"[SILENCE]": {Kind: dialog.NoInput}, "**Caller:** At 10:30": {dialog.Text, "At 10:30"}, "👍": {dialog.Text, "👍"},
	} {
		if got := readMove(reply); got != want {
			t.Errorf("%q is %+v", reply, got)
		}
	}
}

func TestAFileOfScenariosIsCheckedLineByLine(t *testing.T) {
	_, source := Parse("s.yaml", []byte(`runs: 5000
mocks: {refund: {status: 200}}
scenarios:
  - {goal: Pay, expect: {not_called: tak, exit: hangup}, now: 03/04/2027}
  - {name: Pay, expect: {inputs: {a: b}}}
  - {goal: Ask, manners: rude}
`), []string{"take"})
	for _, want := range []string{
		":1: runs: must be from 1 to 1000", `:2: mocks.refund: the agent has no action or tool named "refund"`, "from 300 to 599", `did you mean "take"`, "exit: ",
		":4: scenarios[0].now", ":5: scenarios[1].name", ":5: scenarios[1].goal", "inputs: name the action", `did you mean "manner"`, ":6: scenarios[2].expect",
	} {
		if !strings.Contains(source.Err().Error(), want) {
			t.Errorf("no %s in:\n%v", want, source.Err())
		}
	}
}

func TestAModelsWordsCannotSteerTheTerminal(t *testing.T) {
	const clearScreen = "\x1b[2J"
	failed := Result{Name: "pay", Status: Failed, Problems: []string{clearScreen}, Transcript: []Entry{{Text: clearScreen}}}
	for _, walk := range []bool{false, true} {
		var out strings.Builder
		if err := (Report{Walk: walk, Results: []Result{failed}}).Write(&out, "text"); err != nil || strings.Contains(out.String(), clearScreen) {
			t.Errorf("got %q and %v", &out, err)
		}
	}
}
